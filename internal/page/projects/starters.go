package projects

import (
	"cmp"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

// starterFiles has each starter in each language of the studio, and the pictures that they name.
//
//go:embed starters
var starterFiles embed.FS

// Starter is a program to begin from.
type Starter struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	About string `json:"about"`
}

var starters = []Starter{
	{"picture", "A picture", "Ten lines that draw a house."},
	{"animation", "An animation", "The world is a number that grows at each tick."},
	{"paint", "Paint", "The mouse leaves dots."},
	{"catch", "Catch", "A small game, with keys and a score."},
	{"snake", "Snake", "A whole game, with a sprite, sounds and a best score."},
	{"breakout", "Breakout", "Another, played with keys or a finger."},
}

// Choice is a language that a project can be written in.
type Choice struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// Starters is what a new project can begin from.
type Starters struct {
	Languages []Choice  `json:"languages"`
	Starters  []Starter `json:"starters"`
}

func starterIn(language *lang.Language, id string) (string, error) {
	source, err := starterFiles.ReadFile("starters/" + id + language.Endings[0])
	return string(source), err
}

// canWrite reports whether this page has a language, and the studio has starters for it.
func (s *Shelf) canWrite(languageID string) bool {
	language, err := languages.Find(languageID)
	if err == nil {
		_, err = starterIn(language, starters[0].ID)
	}
	return err == nil && s.offers(languageID)
}

func (s *Shelf) starters() Starters {
	all := Starters{Languages: []Choice{}, Starters: starters}
	for _, language := range languages.All() {
		if s.canWrite(language.ID) {
			all.Languages = append(all.Languages, Choice{language.ID, language.Title})
		}
	}
	return all
}

// begin opens a starter, which is not saved until it is changed. With no language, it takes the first.
func (s *Shelf) begin(id, languageID string) error {
	choices, i := s.starters().Languages, slices.IndexFunc(starters, func(starter Starter) bool { return starter.ID == id })
	if len(choices) == 0 {
		return errors.New("this page was made without Python and JavaScript. Open the studio in the whole Kindling page")
	}
	language, err := languages.Find(cmp.Or(languageID, choices[0].ID))
	if err != nil {
		return err
	}
	if !s.canWrite(language.ID) {
		return fmt.Errorf("the studio of this page has no %s", language.Title)
	}
	source, err := starterIn(language, id)
	if err != nil {
		return err
	}
	s.start(starters[i].Title, language.ID, source)
	return nil
}

// create saves a new project, with the pictures that its starter names.
func (s *Shelf) create(id, languageID string) error {
	if err := s.begin(id, languageID); err != nil {
		return err
	}
	folder, _ := fs.ReadDir(starterFiles, "starters") // It is embedded.
	for _, file := range folder {
		if strings.Contains(s.open.Source, `"`+file.Name()+`"`) {
			data, _ := starterFiles.ReadFile("starters/" + file.Name())
			s.attach(File{file.Name(), base64.StdEncoding.EncodeToString(data)})
		}
	}
	s.save()
	return nil
}
