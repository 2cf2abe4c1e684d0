package author

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/kindling/games"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/page/editor"
)

// unit is a heading of the list, and the exercises under it.
type unit struct {
	Title  string      `json:"title"`
	Text   learn.Lines `json:"text"`
	fields object
	sheets []*sheet
}

// units returns the list as it shows. The first has no title, and holds the exercises that are in no unit.
func (d *Desk) units() []unit {
	units := []unit{{}}
	for _, source := range d.editor().Draft().Rest.Units {
		u := unit{fields: objectOf(source)}
		_ = json.Unmarshal(source, &u) // Whatever else it holds stays in its fields.
		units = append(units, u)
	}
	for _, s := range d.all() {
		i := unitNamed(units, s.Unit)
		if i < 0 {
			i, units = len(units), append(units, unit{Title: s.Unit})
		}
		units[i].sheets = append(units[i].sheets, s)
	}
	return units
}

func unitNamed(units []unit, title string) int {
	return slices.IndexFunc(units, func(u unit) bool { return u.Title == title })
}

// find returns the unit that an exercise is in, and its place there.
func find(units []unit, s *sheet) (u, i int) {
	u = unitNamed(units, s.Unit)
	return u, slices.Index(units[u].sheets, s)
}

// arrange makes a list the draft's, as one step to undo, and turns to one of its exercises.
func (d *Desk) arrange(units []unit, current *sheet) {
	draft := d.editor().Draft()
	draft.Rest.Units, draft.Rest.Exercises = nil, nil
	for i, u := range units {
		if i > 0 {
			draft.Rest.Units = append(draft.Rest.Units, u.fields.with(changes{"title": u.Title}))
		}
		for _, s := range u.sheets {
			if s == current {
				draft.Place.Exercise = len(draft.Rest.Exercises)
			}
			source := s.Source
			if s.Unit != u.Title {
				source = s.with(changes{"unit": unlessZero(u.Title)})
			}
			draft.Rest.Exercises = append(draft.Rest.Exercises, source)
		}
	}
	d.editor().Replace(draft)
}

func (d *Desk) choose(index int) {
	d.turn(func(p *editor.Place) { p.Exercise, p.World, p.Program = index, 0, 0 })
	if s := d.current(); s != nil {
		d.turnToLanguageOf(s.Answer)
	}
}

// turnTo chooses the exercise with an id, and reports whether there is one.
func (d *Desk) turnTo(id string) bool {
	index := d.indexOf(id)
	if index >= 0 && index != d.place().Exercise {
		d.choose(index)
	}
	return index >= 0
}

// newID is random, so that no later exercise gets the pupils' work on one that was deleted.
func newID() string { return fmt.Sprintf("task-%06x", rand.N(1<<24)) }

// add begins an exercise on an empty world of a game, in the languages of the current one.
func (d *Desk) add(gameID string) error {
	g := games.Find(gameID)
	if g == nil || g.Editing == nil {
		return fmt.Errorf("worlds of %.40q cannot be drawn", gameID)
	}
	offered := languages.IDs()
	if s := d.current(); s != nil {
		offered = s.Offered()
	}
	d.append(object{}.with(changes{
		"version": markdownVersion, "id": newID(), "title": fmt.Sprint("Exercise ", len(d.all())+1), "game": gameID,
		"languages": offered, "rules": changes{"crash": true}, "worlds": []object{stateOf(g, g.Editing.Blank().Begin())},
	}))
	return nil
}

// addFromCourse begins with a copy of a built-in exercise.
func (d *Desk) addFromCourse(id string) error {
	i := slices.IndexFunc(learn.BuiltinHeadings(), func(h learn.Heading) bool { return h.ID == id })
	if i < 0 {
		return fmt.Errorf("the course has no exercise %q", id)
	}
	if d.indexOf(id) >= 0 {
		id = newID()
	}
	d.append(objectOf(learn.BuiltinPack().Exercises[i]).with(changes{"id": id}))
	return nil
}

func (d *Desk) indexOf(id string) int {
	return slices.IndexFunc(d.all(), func(s *sheet) bool { return s.ID == id })
}

// append puts an exercise at the end of the last unit.
func (d *Desk) append(source json.RawMessage) {
	units, s := d.units(), readSheet(source)
	last := &units[len(units)-1]
	last.sheets = append(last.sheets, s)
	d.arrange(units, s)
	d.turn(func(p *editor.Place) { p.Step, p.World, p.Program = worldStep, 0, 0 })
}

// Take puts the exercises of a file in the draft, each in the place of any with its id, and turns to the last.
func (d *Desk) Take(exercises []*learn.Exercise) {
	draft := d.editor().Draft()
	sources := slices.Clone(draft.Rest.Exercises)
	for _, e := range exercises {
		at := d.indexOf(e.ID)
		if at < 0 {
			at, sources = len(sources), append(sources, nil)
		}
		sources[at], draft.Place.Exercise = e.Source, at
	}
	draft.Rest.Exercises, draft.Place.Writing = sources, true
	d.editor().Replace(draft)
}

func (d *Desk) duplicate() {
	units, s := d.units(), d.current()
	u, i := find(units, s)
	twin := readSheet(s.with(changes{"id": newID(), "title": s.title() + " (copy)"}))
	units[u].sheets = slices.Insert(units[u].sheets, i+1, twin)
	d.arrange(units, twin)
}

func (d *Desk) delete() {
	units := d.units()
	u, i := find(units, d.current())
	units[u].sheets = without(units[u].sheets, i)
	d.arrange(units, nil)
}

// moved returns the list with the current exercise one place earlier or later, which may be across a heading.
// It returns nil if there is no such place.
func (d *Desk) moved(by int) []unit {
	units, s := d.units(), d.current()
	u, i := find(units, s)
	units[u].sheets = without(units[u].sheets, i)
	switch {
	case i+by >= 0 && i+by <= len(units[u].sheets):
		i += by
	case by < 0 && u > 0:
		u, i = u-1, len(units[u-1].sheets)
	case by > 0 && u < len(units)-1:
		u, i = u+1, 0
	default:
		return nil
	}
	units[u].sheets = slices.Insert(units[u].sheets, i, s)
	return units
}

func (d *Desk) move(by int) {
	if units := d.moved(by); units != nil {
		d.arrange(units, d.current())
	}
}

// setUnit gives the unit with one title another, and a text. With no such title it adds one, and the first takes every exercise.
func (d *Desk) setUnit(old, title, text string) error {
	units := d.units()
	title = strings.TrimSpace(title)
	u, twin := unitNamed(units, old), unitNamed(units, title)
	switch {
	case title == "":
		return errors.New("a unit needs a title")
	case twin >= 0 && twin != u:
		return errors.New("another unit has that title")
	case u > 0:
	case len(units) == 1:
		u, units = 1, []unit{{}, units[0]}
	default:
		u, units = len(units), append(units, unit{})
	}
	units[u].Title, units[u].fields = title, objectOf(units[u].fields.with(changes{"text": unlessZero(text)}))
	d.arrange(units, d.current())
	return nil
}

func (d *Desk) moveUnit(title string, by int) {
	units := d.units()
	if u := unitNamed(units, title); min(u, u+by) > 0 && u+by < len(units) {
		units[u], units[u+by] = units[u+by], units[u]
		d.arrange(units, d.current())
	}
}

// removeUnit takes away a heading. Its exercises join those above.
func (d *Desk) removeUnit(title string) {
	units := d.units()
	if u := unitNamed(units, title); u > 0 {
		units[u-1].sheets = append(units[u-1].sheets, units[u].sheets...)
		d.arrange(without(units, u), d.current())
	}
}
