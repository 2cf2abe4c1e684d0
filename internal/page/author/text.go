package author

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// markdownVersion is the first version of an exercise whose text is Markdown.
const markdownVersion = 2

// An embedded picture is thousands of letters, so in the fields where text is typed a short name stands for it.
const (
	pictureStart = "(data:image/"
	mostPicture  = 300 << 10 // bytes, so that a few do not fill the browser's storage
)

// shortened puts names in place of the pictures of a text.
func (d *Desk) shortened(text string) string {
	pieces := strings.Split(text, pictureStart)
	for i, piece := range pieces[1:] {
		pieces[i+1] = pictureStart + piece
		if data, rest, closed := strings.Cut(piece, ")"); closed {
			name := fmt.Sprintf("(picture-%.6s)", game.LevelID([]byte(data)))
			d.pictures[name], pieces[i+1] = pictureStart+data+")", name+rest
		}
	}
	return strings.Join(pieces, "")
}

// lengthened undoes shortened.
func (d *Desk) lengthened(text string) string {
	for name, picture := range d.pictures {
		text = strings.ReplaceAll(text, name, picture)
	}
	return text
}

// embed returns what to type to show the picture at a data address.
func (d *Desk) embed(description, address string) (string, error) {
	if len(address) > mostPicture {
		return "", errors.New("that picture has too much detail to keep; use a simpler one, or a part of it")
	}
	description = strings.NewReplacer("[", "", "]", "").Replace(description)
	return d.shortened("![" + description + "](" + address + ")"), nil
}

func (d *Desk) setTitle(title string) { d.amend("title", changes{"title": title}) }

func (d *Desk) setIdea(idea string) { d.amend("idea", changes{"idea": unlessZero(idea)}) }

func (d *Desk) setText(text string) {
	d.amend("text", changes{"version": markdownVersion, "text": unlessZero(d.lengthened(text))})
}

func (d *Desk) setHint(i int, hint string) {
	d.amend(fmt.Sprint("hint ", i), changes{"hints": replaced(d.current().Hints, i, d.lengthened(hint))})
}

func (d *Desk) addHint() { d.change(changes{"hints": append(slices.Clone(d.current().Hints), "")}) }

func (d *Desk) removeHint(i int) {
	d.change(changes{"hints": unlessEmpty(without(d.current().Hints, i))})
}

// Task is what the task's step shows.
type Task struct {
	Idea      string   `json:"idea"`
	Text      string   `json:"text"`
	Hints     []string `json:"hints"`
	Languages []Choice `json:"languages"` // of the preview
}

func (d *Desk) task() *Task {
	s := d.current()
	t := &Task{Idea: s.Idea, Text: d.shortened(s.Text.Paragraphs()), Hints: []string{}, Languages: d.languageChoices(nil)}
	for _, hint := range s.Hints {
		t.Hints = append(t.Hints, d.shortened(hint))
	}
	return t
}

// Preview is the words that a pupil gets, with every hint opened.
type Preview struct {
	Text     string   `json:"text"`
	Markdown bool     `json:"markdown"`
	Rules    []string `json:"rules,omitempty"`
	Hints    []string `json:"hints,omitempty"`
}

func (d *Desk) preview() Preview {
	s, language := d.current(), d.language()
	return Preview{s.TextIn(language.ID), s.Markdown(), s.Rules.Sentences(language), s.HintsIn(language.ID)}
}

func (d *Desk) spell(code string) string { return d.language().Reword(code, d.LanguageTask()) }
