package author

import (
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/learn"
)

// Screen is all that the desk shows, apart from pictures and the preview.
type Screen struct {
	Revision int      `json:"revision"`
	Units    []Unit   `json:"units"`
	Games    []Choice `json:"games"`   // in which an exercise can be begun
	Judging  bool     `json:"judging"` // "author.nextJob" has work to do
	Open     *Open    `json:"open"`    // nil if there is no exercise
}

// Unit is a heading of the list, and what is under it. The first has no title.
type Unit struct {
	Title   string  `json:"title"`
	Text    string  `json:"text"`
	Entries []Entry `json:"entries"`
}

// Entry is an exercise in the list.
type Entry struct {
	Index    int    `json:"index"`
	Title    string `json:"title"`
	Status   Status `json:"status"`
	Headline string `json:"headline"`
	Current  bool   `json:"current"`
}

// Open is the exercise that is being written. Of its steps, only the one that shows is there.
type Open struct {
	Title   string  `json:"title"`
	Step    string  `json:"step"`
	Verdict Verdict `json:"verdict"`
	Gist    string  `json:"gist"` // changes when its samples may have
	CanRise bool    `json:"canRise"`
	CanSink bool    `json:"canSink"`

	World    *World    `json:"world,omitempty"`
	Task     *Task     `json:"task,omitempty"`
	Programs *Programs `json:"programs,omitempty"`
	Rules    *Rules    `json:"rules,omitempty"`
}

// World is what the world's step shows beside the canvas.
type World struct {
	Drawn     bool     `json:"drawn"` // there is a world on the canvas
	Choices   []Choice `json:"choices"`
	CanAdd    bool     `json:"canAdd"`
	CanRemove bool     `json:"canRemove"`
	Others    string   `json:"others"`  // tells of the worlds and cases that are not drawn
	CanDrop   bool     `json:"canDrop"` // those

	Par        int         `json:"par,omitempty"`  // if the world states one
	Left       []Choice    `json:"left,omitempty"` // the fields of the goal that the answer can decide
	Variations []Variation `json:"variations,omitempty"`
	Offers     []Offer     `json:"offers,omitempty"`
}

// Choice is something that can be on or off.
type Choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	On    bool   `json:"on"`
	Done  bool   `json:"done,omitempty"`  // of a language: the open program is written in it
	Group string `json:"group,omitempty"` // of an exercise of the course: its unit
}

// choicesOf lists some names, and after them any others that are on.
func choicesOf(names, on []string) (choices []Choice) {
	others := slices.DeleteFunc(slices.Clone(on), func(name string) bool { return slices.Contains(names, name) })
	for _, name := range slices.Concat(names, others) {
		choices = append(choices, Choice{ID: name, Label: name, On: slices.Contains(on, name)})
	}
	return choices
}

func (d *Desk) screen() Screen {
	d.forget()
	if d.marked() < 0 { // Undo may have taken its rule.
		d.editor().PutMarkerDown()
	}
	screen := Screen{Revision: d.editor().Revision(), Judging: d.unjudged() != nil}
	for _, g := range games.Shared() {
		if g.Editing != nil {
			screen.Games = append(screen.Games, Choice{ID: g.ID, Label: g.Title})
		}
	}
	all := d.all()
	for _, u := range d.units() {
		listed := Unit{Title: u.Title, Text: u.Text.Paragraphs(), Entries: []Entry{}}
		for _, s := range u.sheets {
			j := d.judgementOf(s)
			listed.Entries = append(listed.Entries, Entry{slices.Index(all, s), s.title(), j.Status, j.Headline, s == d.current()})
		}
		screen.Units = append(screen.Units, listed)
	}
	if d.current() != nil {
		screen.Open = d.open()
	}
	return screen
}

func (d *Desk) open() *Open {
	s := d.current()
	o := &Open{
		Title: s.Title, Step: d.place().Step, Verdict: d.judgementOf(s).Verdict,
		Gist: game.LevelID([]byte(s.gist())), CanRise: d.moved(-1) != nil, CanSink: d.moved(1) != nil,
	}
	switch o.Step {
	case taskStep:
		o.Task = d.task()
	case programsStep:
		o.Programs = d.programs()
	case rulesStep:
		o.Rules = d.rules()
	default:
		o.World = d.worldScreen()
	}
	return o
}

func (d *Desk) worldScreen() *World {
	s, w := d.current(), d.world()
	screen := &World{
		Drawn: w != nil, Choices: []Choice{}, CanAdd: s.canBeDrawn(), CanRemove: s.canRemoveWorld(),
		Others: s.undrawn(), CanDrop: s.hasGenerated() && w != nil,
	}
	for i := range s.Worlds {
		screen.Choices = append(screen.Choices, Choice{ID: strconv.Itoa(i), Label: strconv.Itoa(i + 1), On: i == d.worldIndex()})
	}
	if w == nil {
		return screen
	}
	screen.Par, screen.Left, screen.Variations = w.par(), d.leftChoices(), d.variations()
	if w.layout.Width > 0 {
		screen.Offers = offersFor(w.layout)
	}
	return screen
}

// undrawn tells of what the exercise checks besides the worlds that are drawn, or returns "".
func (s *sheet) undrawn() string {
	var parts []string
	if s.Generate != "" {
		parts = append(parts, game.Count(s.Count, "world")+" that the game makes")
	}
	if len(s.Seeds) > 0 {
		parts = append(parts, game.Count(len(s.Seeds), "random game"))
	}
	if len(s.Cases) > 0 {
		parts = append(parts, game.Count(len(s.Cases), "call")+" of "+s.Function)
	}
	if parts == nil {
		return ""
	}
	return "Programs are checked on " + strings.Join(parts, " and ") + ", which cannot be changed here, and on any worlds that you draw."
}

// course lists the exercises that one can begin from.
func course() (choices []Choice) {
	for _, e := range learn.BuiltinHeadings() {
		choices = append(choices, Choice{ID: e.ID, Label: e.Title, Group: e.Unit})
	}
	return choices
}
