package projects

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/page/link"
)

// Game is a project with its files: what the studio runs, and what a link or a page carries.
type Game struct {
	Version  int    `json:"version"`
	ID       string `json:"id"` // under which it keeps its best score
	Name     string `json:"name"`
	Language string `json:"language"`
	Source   string `json:"source"`
	Files    []File `json:"files"`
}

// Shared is the open project, ready to hand on.
type Shared struct {
	JSON     string `json:"json"`     // safe in a script element
	Fragment string `json:"fragment"` // "" if the game is too large for a link
	Program  string `json:"program"`  // a file name for its source
	Page     string `json:"page"`     // and one for its page
}

// longestLink is what browsers and most chat programs pass on whole.
const longestLink = 64 << 10

func (s *Shelf) game() Game {
	id, _, _ := strings.Cut(strings.TrimPrefix(s.key, projectFolder), "~")
	return Game{version, id, s.open.Name, s.open.Language, s.open.Source, s.files()}
}

func (s *Shelf) share() (Shared, error) {
	language, err := languages.Find(s.open.Language)
	if err != nil {
		return Shared{}, err
	}
	text, _ := json.Marshal(s.game()) // It holds only strings, in which this escapes "<".
	shared := Shared{JSON: string(text), Program: s.open.Name + language.Endings[0], Page: s.open.Name + ".html"}
	if value, err := link.EncodeText(shared.JSON); err == nil && len(value) <= longestLink {
		shared.Fragment = "play=" + value
	}
	return shared, nil
}

// readShared takes the value of a link, or else the JSON that a page carries.
func (s *Shelf) readShared(value, text string) (g Game, err error) {
	if value != "" || text == "" {
		text, err = link.DecodeText(value)
	}
	switch {
	case err != nil:
		return g, err
	case game.Decode([]byte(text), &g) != nil, g.Version < 1:
		return g, game.ErrDamagedLink
	case g.Version > version:
		return g, errors.New("this game was made by a newer Kindling; open it there")
	case !s.canWrite(g.Language):
		return g, fmt.Errorf("this game is written in %.20s, which this page lacks. Open it in the whole Kindling page", g.Language)
	}
	g.Name, g.Files = cmp.Or(tidyName(g.Name), "A game"), append([]File{}, g.Files...)
	return g, checkSize(g.Files)
}

// adopt opens a shared game as a project: the learner's own if one is just the same, and otherwise a copy.
func (s *Shelf) adopt(g Game) {
	hashes := map[string]string{}
	for _, f := range g.Files {
		hashes[f.Name] = f.hash()
	}
	for _, key := range s.store.Names(projectFolder) {
		p := s.peek(key)
		isSame := p.Language == g.Language && p.Source == g.Source && maps.Equal(p.Files, hashes)
		if isSame && s.load(key) {
			return
		}
	}
	s.start(g.Name, g.Language, g.Source)
	for _, f := range g.Files {
		s.attach(f)
	}
	s.save()
}

// importProgram makes a project of a file, and reports whether its name is that of a program.
func (s *Shelf) importProgram(name, source string) (bool, error) {
	language := languages.OfFile(name)
	switch {
	case language == nil:
		return false, nil
	case !s.canWrite(language.ID):
		return false, fmt.Errorf("%s is written in %s, which this studio lacks", name, language.Title)
	}
	if err := lang.CheckText(source); err != nil {
		return false, fmt.Errorf("%s: %w", name, err)
	}
	stem, _, _ := strings.Cut(name, ".")
	s.adopt(Game{Name: cmp.Or(tidyName(stem), "A game"), Language: language.ID, Source: lang.Clean(source)})
	return true, nil
}
