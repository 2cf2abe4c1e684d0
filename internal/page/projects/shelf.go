// Package projects keeps the games and pictures that a learner writes in the studio.
//
// Its records are project/ID, project.file/HASH for each file that a project names, and
// project.kept/ID for what a game keeps between runs. Each change is saved at once.
package projects

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/coding"
	"example.com/kindling/internal/page/store"
)

const (
	projectFolder = "project/"
	fileFolder    = "project.file/"
	keptFolder    = "project.kept/"
	// openRecord names the project that was open last: in this tab, and in any.
	openRecord = "setting/project"

	version     = 1
	longestName = 60 // characters
)

// project is a stored record.
type project struct {
	Version  int               `json:"version"`
	Name     string            `json:"name"`
	Language string            `json:"language"`
	Source   string            `json:"source"`
	Files    map[string]string `json:"files,omitempty"` // the hash of each, by its name
	Deleted  bool              `json:"deleted,omitempty"`
}

// Shelf holds a learner's projects, of which one is open.
type Shelf struct {
	store, tab *store.Store
	offered    []string // the languages of this page; none for all
	key        string   // the name of the open project's record, which a starter gets at its first change
	open       project
}

// View is what the studio shows of the Shelf.
type View struct {
	Key     string  `json:"key"`
	Game    Game    `json:"game"`
	Entries []Entry `json:"entries"`
}

// Entry is a project in the list.
type Entry struct {
	Key     string `json:"key"`
	Label   string `json:"label"`
	Deleted bool   `json:"deleted"`
}

// UseStorage gives the Shelf its stores.
func (s *Shelf) UseStorage(shared, tab *store.Store) {
	s.store, s.tab = shared, tab
	shared.OnImport(strings.TrimSuffix(keptFolder, "/"), store.KeepMine)
}

// Calls returns the functions of the page that act on the Shelf.
func (s *Shelf) Calls() bridge.Table {
	return bridge.Table{
		"studio.limitLanguages": func(ids []string) { s.offered = ids },
		"studio.view":           s.view,
		"studio.choose":         s.choose,
		"studio.prefer":         s.prefer,
		"studio.starters":       s.starters,
		"studio.create":         s.create,
		"studio.edit":           s.edit,
		"studio.rename":         s.rename,
		"studio.delete":         s.delete,
		"studio.destroy":        s.destroy,
		"studio.addFile":        s.addFile,
		"studio.removeFile":     s.removeFile,
		"studio.share":          s.share,
		"studio.readShared":     s.readShared,
		"studio.adopt":          s.adopt,
		"studio.importProgram":  s.importProgram,
		"studio.kept":           s.kept,
		"studio.keep":           func(id, text string) { s.store.Put(keptFolder+id, text) },
	}
}

// IsEmpty reports whether no project has been saved.
func (s *Shelf) IsEmpty() bool { return len(s.store.Names(projectFolder)) == 0 }

// view opens a project if none is open, and takes in what another tab has done to it.
func (s *Shelf) view() (View, error) {
	if s.key == "" || s.store.Changed(s.key) && !s.load(s.key) {
		if err := s.openAny(); err != nil {
			return View{}, err
		}
	}
	return View{Key: s.key, Game: s.game(), Entries: s.entries()}, nil
}

func (s *Shelf) openAny() error {
	var here, anywhere string
	s.tab.Get(openRecord, &here)
	s.store.Get(openRecord, &anywhere)
	for _, key := range append([]string{here, anywhere}, s.store.Names(projectFolder)...) {
		if key != "" && s.load(key) {
			return nil
		}
	}
	if chosen := coding.ChosenLanguage(s.store); s.canWrite(chosen) {
		return s.begin(starters[0].ID, chosen)
	}
	return s.begin(starters[0].ID, "")
}

// load opens a project, unless it is gone, deleted, or in a language that this page lacks.
func (s *Shelf) load(key string) bool {
	var p project
	if !s.store.Get(key, &p) || p.Deleted || p.Version > version || !s.offers(p.Language) {
		return false
	}
	s.key, s.open = key, p
	s.tab.Put(openRecord, key)
	return true
}

func (s *Shelf) offers(language string) bool {
	return len(s.offered) == 0 || slices.Contains(s.offered, language)
}

func (s *Shelf) entries() []Entry {
	var entries []Entry
	keys := append(s.store.Names(projectFolder), s.key)
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		p := s.open
		if key != s.key {
			p = s.peek(key)
		}
		label := p.Name
		if origin := store.VersionOf(key).Label(); origin != "" {
			label += " (" + origin + ")"
		}
		if label != "" {
			entries = append(entries, Entry{key, label, p.Deleted})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)) })
	return entries
}

// choose opens a project, and brings it back if it was deleted.
func (s *Shelf) choose(key string) error {
	var p project
	switch {
	case key == s.key:
		return nil
	case !strings.HasPrefix(key, projectFolder) || !s.store.Get(key, &p):
		return errors.New("that project is no longer here")
	case p.Version > version:
		return fmt.Errorf("%s was saved by a newer Kindling; open it there", p.Name)
	case !s.offers(p.Language):
		return fmt.Errorf("%s is written in %s, which this page lacks. Open it in the whole Kindling page", p.Name, p.Language)
	}
	s.key, s.open = key, p
	s.noteOpen()
	if p.Deleted {
		s.open.Deleted = false
		s.save()
	}
	return nil
}

// prefer opens a project in a language: the open one, another, or else the first starter.
func (s *Shelf) prefer(language string) error {
	if _, err := s.view(); err != nil || s.open.Language == language {
		return err
	}
	for _, key := range s.store.Names(projectFolder) {
		if s.peek(key).Language == language && s.load(key) {
			return nil
		}
	}
	return s.begin(starters[0].ID, language)
}

// peek reads a project without opening it.
func (s *Shelf) peek(key string) (p project) {
	s.store.Peek(key, &p)
	return p
}

// start makes a new project the open one, without saving it.
func (s *Shelf) start(name, language, source string) {
	name = s.freeName(name)
	s.key = projectFolder + strconv.FormatUint(rand.Uint64(), 36)
	s.open = project{Version: version, Name: name, Language: language, Source: source}
}

// freeName numbers a name that a saved project has already.
func (s *Shelf) freeName(name string) string {
	var taken []string
	for _, key := range s.store.Names(projectFolder) {
		taken = append(taken, s.peek(key).Name)
	}
	free := name
	for n := 2; slices.Contains(taken, free); n++ {
		free = name + " " + strconv.Itoa(n)
	}
	return free
}

func (s *Shelf) save() {
	s.store.Keep(s.key, s.open)
	s.noteOpen()
}

func (s *Shelf) noteOpen() {
	s.store.Put(openRecord, s.key)
	s.tab.Put(openRecord, s.key)
}

func (s *Shelf) edit(source string) {
	s.open.Source = source
	s.save()
}

func tidyName(typed string) string {
	return fmt.Sprintf("%.*s", longestName, strings.Join(strings.Fields(typed), " "))
}

func (s *Shelf) rename(typed string) error {
	name := tidyName(typed)
	switch name {
	case "":
		return errors.New("a project needs a name")
	case s.open.Name:
		return nil
	}
	s.open.Name = s.freeName(name)
	s.save()
	return nil
}

// delete only marks the open project, so that choose can bring it back.
func (s *Shelf) delete() {
	s.open.Deleted = true
	s.save()
	s.key = ""
}

// destroy frees the room of a project that was deleted.
func (s *Shelf) destroy(key string) {
	var p project
	if s.store.Get(key, &p) && p.Deleted {
		s.store.Delete(key)
		s.dropUnusedFiles()
	}
}

func (s *Shelf) kept(id string) (text string) {
	s.store.Get(keptFolder+id, &text)
	return text
}
