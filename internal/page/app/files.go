package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/pack/scan"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/internal/page/store"
)

// file is a file on its way into the page.
type file struct {
	Name    string `json:"name"` // "" for pasted text
	Data    []byte `json:"data"`
	End     []byte `json:"end,omitempty"` // the end world that came with a Karel world
	Editing bool   `json:"editing"`       // the editor is showing
}

// opened says what came of a file.
type opened struct {
	Edit    bool   `json:"edit"` // it is in the editor now
	Message string `json:"message"`
	Job     int    `json:"job,omitempty"` // nothing has happened yet; see jobNeeded
}

// download is a file on its way out.
type download struct {
	Name  string `json:"name"`
	Text  string `json:"text"`
	Job   int    `json:"job,omitempty"`   // likewise
	About string `json:"about,omitempty"` // whom it is for, where that matters
}

// addFiles adds the functions that open and write packs and saved work.
func (a *App) addFiles() {
	a.Add(bridge.Table{
		"checkFileSize": checkFileSize,
		"groupFiles":    learn.Together,
		"openFile":      a.openFile,
		"draftFile":     a.draftFile,
	})
}

func (f file) pack() (pack.Pack, error) {
	if f.End != nil {
		return learn.KarelPack(f.Name, f.Data, f.End)
	}
	p, err := games.ReadPack(f.Name, f.Data)
	p.File = f.Name
	return p, languages.Misplaced(f.Name, err)
}

// checkFileSize refuses a huge file before the page reads it.
func checkFileSize(name string, size int64) error {
	if err := pack.CheckFileSize(size); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (a *App) openFile(f file) (opened, error) {
	if a.code.Rehearsing() {
		return opened{}, errors.New("nothing is kept while you try your exercises as a pupil, so go back to the editor first")
	}
	f.Data = scan.UTF8(f.Data)
	if store.IsExport(f.Data) {
		return a.importSaves(f)
	}
	if handin.Is(f.Data) {
		return a.restoreHandIn(f)
	}
	p, err := f.pack()
	if err != nil {
		return opened{}, err
	}
	var result opened
	result.Edit, err = a.openPack(p, f.Editing)
	result.Job, err = jobOf(err)
	if err != nil && f.Name != "" {
		err = fmt.Errorf("%s: %w", f.Name, err)
	}
	return result, err
}

// openPack adds a lone level to the open pack, and makes anything more a pack of its own.
// Exercises alone go to the code panel, unless the editor is showing. It reports whether the editor has the pack.
func (a *App) openPack(p pack.Pack, editing bool) (bool, error) {
	isLoose := p.ID == "" && p.Title == "" && len(p.Units) == 0
	if editing && isLoose && onlyExercises(p) {
		return true, a.addExercises(p.Exercises)
	}
	d, err := editor.Open(p)
	if err != nil {
		return false, err
	}
	first, err := a.keepExercises(p)
	_, flaw := jobOf(err)
	switch {
	case flaw != nil && p.ID != "": // as the editor saves a pack, whose exercises may be unfinished
	case err != nil:
		return false, err
	case onlyExercises(p) && !editing:
		a.hasNewExercises = first != ""
		return false, nil
	case isLoose && p.Len() == 1 && d.Rest.Len() == 0:
		a.desk.Write(false)
		return true, a.editor().Add(d.Board())
	}
	a.addDraft(d)
	a.desk.Write(flaw != nil || onlyExercises(p))
	return true, nil
}

// keepExercises lists a pack's exercises in the code panel, which shares them by link and so must not have their answers.
func (a *App) keepExercises(p pack.Pack) (first string, err error) {
	p, err = a.forClass(p)
	if err != nil {
		return "", err
	}
	return a.code.KeepPack(p)
}

// addExercises puts exercises in the open pack, each in the place of any with its id.
func (a *App) addExercises(sources []json.RawMessage) error {
	added, err := learn.ParseAll(sources)
	if err != nil {
		return err
	}
	p := a.editor().Draft().Rest
	p.Exercises = sources
	if _, err := a.keepExercises(p); err != nil {
		return err
	}
	a.desk.Take(added)
	return nil
}

// draftFile writes the draft as "json", "txt", or "html": the JSON for a class page's pack.
// As "csv" it writes the current level alone.
func (a *App) draftFile(format string) (out download, err error) {
	d := a.editor().Draft()
	p, name := d.Pack(), fileName(d.Rest.Title, "pack")
	var text []byte
	switch format {
	case "txt":
		text = p.Text()
	case "csv":
		name = fileName(d.Board().Name, "level")
		text, err = editor.Draft{Boards: d.Boards[d.Current : d.Current+1]}.Playable().CSV()
	case "html":
		p, err = a.desk.ForClass(a.copyForClass)
		text = []byte(game.JSON(p)) // which escapes "<", so that no name can end the script
	default:
		text = p.JSON()
	}
	if err != nil {
		out.Job, err = jobOf(err)
		return out, err
	}
	if err := pack.CheckFileSize(int64(len(text))); err != nil {
		return out, fmt.Errorf("nothing is saved, because the file could not be opened again: %w", err)
	}
	out = download{Name: name + "." + format, Text: string(text)}
	switch hasExercises := len(p.Exercises) > 0; {
	case hasExercises && format == "html":
		out.Name = name + "-for-the-class.html"
		out.About = strings.TrimSpace(fmt.Sprintf("Downloaded “%s”. Give this page to the class: it has no answers. %s", out.Name, a.desk.Warning()))
	case hasExercises && format != "csv":
		out.Name = name + "-teacher-with-answers." + format
		out.About = fmt.Sprintf("Downloaded “%s”. Keep this file to yourself: it has your answers, and you mark with it.", out.Name)
	case format == "html":
		out.Name = "index.html"
	}
	return out, nil
}

func fileName(title, otherwise string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return otherwise
	}
	return fmt.Sprintf("%.60s", strings.Join(words, "-"))
}
