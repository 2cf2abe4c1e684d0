package author

import (
	"cmp"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/learn/vary"
	"example.com/kindling/internal/page/editor"
)

// What a rule that repeats can copy.
const (
	columns = "columns"
	rows    = "rows"
	both    = "columns and rows"
)

// Offer is a kind of rule that can be added.
type Offer struct {
	Label string    `json:"label"`
	Help  string    `json:"help"`
	rule  vary.Rule // with the values that it starts from
}

func offersFor(l game.Layout) []Offer {
	var room *vary.Area // a wall all round the world is seldom meant to vary
	rim := rimOf(l)
	if rim > 0 {
		room = new(vary.Between(grid.Point{X: 1, Y: 1}, grid.Point{X: l.Width - 2, Y: l.Height - 2}))
	}
	offers := []Offer{
		{"Columns repeat", "A road of any length, or any number of hurdles.", vary.Rule{Repeat: &vary.Range{Least: 1, Most: 6}, Columns: []int{l.Width / 2}}},
		{"Rows repeat", "A field of any height.", vary.Rule{Repeat: &vary.Range{Least: 1, Most: 4}, Rows: []int{l.Height / 2}}},
		{"Things are there by chance", "What you have drawn is there in some worlds only.", vary.Rule{Chance: 50, At: room}},
	}
	if len(l.Held) > 0 || slices.ContainsFunc(l.Things, func(thing game.Thing) bool { return thing.Sort.Pile > 0 }) {
		offers = append(offers, Offer{"Piles differ in size", "Each pile that you have drawn, or the bag.", vary.Rule{Pile: &vary.Range{Least: 1, Most: 5}}})
	}
	offers = append(offers,
		Offer{"Columns differ in height", "Only the lowest part of each is kept, as for hurdles.", vary.Rule{Height: &vary.Range{Most: l.Height - 2*rim}, At: room}},
		Offer{"The start or the goal moves", "Or anything else that you have drawn once.", vary.Rule{Place: game.StartSort.Name}})
	if l.Facing != nil {
		offers = append(offers, Offer{"The facing differs", "The robot starts facing one of some ways.", vary.Rule{Facing: grid.Directions[:]}})
	}
	return append(offers, Offer{"An area is a maze", "A new one in each world.", vary.Rule{Maze: true, At: room}})
}

// setRules also drops a stated par, since no one number holds for a world that varies.
func (d *Desk) setRules(rules []vary.Rule) {
	d.changeWorld(changes{"vary": unlessEmpty(rules), "par": nil})
}

// addRule adds a rule of the kind with a label, and takes up the tool that marks where it holds.
func (d *Desk) addRule(label string) {
	w := d.world()
	for _, o := range offersFor(w.layout) {
		if o.Label == label {
			d.setRules(append(slices.Clone(w.rules), o.rule))
			d.mark(len(w.rules))
		}
	}
}

func (d *Desk) removeRule(i int) {
	d.editor().PutMarkerDown()
	d.setRules(without(d.world().rules, i))
}

// changeRule edits a copy of rule i, which shares its lists and areas with the old one.
func (d *Desk) changeRule(i int, change func(*vary.Rule)) {
	rules := d.world().rules
	r := rules[i]
	change(&r)
	if game.JSON(r) != game.JSON(rules[i]) {
		d.setRules(replaced(rules, i, r))
	}
}

// setNumber sets a rule's chance, or one end of its range. The other end gives way.
func (d *Desk) setNumber(i int, most bool, typed float64) {
	n := wholeNumber(typed)
	moved := func(r *vary.Range) *vary.Range {
		switch {
		case r == nil:
			return nil
		case most:
			return &vary.Range{Least: min(r.Least, n), Most: n}
		}
		return &vary.Range{Least: n, Most: max(r.Most, n)}
	}
	d.changeRule(i, func(r *vary.Rule) {
		r.Pile, r.Height, r.Repeat = moved(r.Pile), moved(r.Height), moved(r.Repeat)
		if r.Chance != 0 {
			r.Chance = float64(min(max(n, 1), 99))
		}
	})
}

// setSubject says what a rule is about: a sort of thing, or what repeats.
func (d *Desk) setSubject(i int, subject string) {
	l := d.world().layout
	d.changeRule(i, func(r *vary.Rule) {
		switch {
		case r.Repeat != nil:
			r.Columns, r.Rows = linesIf(subject != rows, r.Columns, l.Width), linesIf(subject != columns, r.Rows, l.Height)
		case r.Place != "":
			r.Place = subject
		case isHeld(l, subject):
			r.Of, r.At = subject, nil
		default:
			r.Of = subject
		}
	})
}

// linesIf returns no columns or rows, or else those that there are, or else the middle one.
func linesIf(wanted bool, lines []int, size int) []int {
	switch {
	case !wanted:
		return nil
	case len(lines) == 0:
		return []int{size / 2}
	}
	return lines
}

func isHeld(l game.Layout, name string) bool {
	return slices.ContainsFunc(l.Held, func(thing game.Thing) bool { return thing.Sort.Name == name })
}

// toggleFacing never takes away the last way to face.
func (d *Desk) toggleFacing(i int, way grid.Direction) {
	d.changeRule(i, func(r *vary.Rule) {
		if ways := toggled(r.Facing, way); len(ways) > 0 {
			r.Facing = ways
		}
	})
}

func (d *Desk) markAll(i int) {
	d.changeRule(i, func(r *vary.Rule) { r.At, r.Among = nil, nil })
}

func (w *world) hasCells(r vary.Rule) bool { return r.Facing == nil && !isHeld(w.layout, r.Of) }

// mark takes up the Mark tool for rule i.
func (d *Desk) mark(i int) {
	d.marking = i
	d.editor().Use(editor.Mark)
	if d.marked() < 0 {
		d.editor().PutMarkerDown()
	}
}

func (d *Desk) toggleMark(i int) {
	if d.marked() == i {
		d.editor().PutMarkerDown()
	} else {
		d.mark(i)
	}
}

// marked returns the rule that the Mark tool is in hand for, or -1.
func (d *Desk) marked() int {
	w := d.world()
	if w == nil || d.editor().Tool() != editor.Mark || d.marking >= len(w.rules) || !w.hasCells(w.rules[d.marking]) {
		return -1
	}
	return d.marking
}

// Mark says where the rule in hand holds. For one that places a thing, a single cell joins or leaves those to choose from.
func (d *Desk) Mark(from, to grid.Point) {
	if d.marked() < 0 {
		return
	}
	area := vary.Between(from, to)
	d.changeRule(d.marking, func(r *vary.Rule) {
		switch {
		case r.Repeat != nil:
			r.Columns, r.Rows = linesOf(area.Columns, r.Columns != nil), linesOf(area.Rows, r.Rows != nil)
		case r.Place != "" && from == to:
			r.At, r.Among = nil, unlessEmpty(toggled(r.Among, from))
		default:
			r.At, r.Among = &area, nil
		}
	})
}

func linesOf(r vary.Range, wanted bool) (lines []int) {
	for line := r.Least; wanted && line <= r.Most; line++ {
		lines = append(lines, line)
	}
	return lines
}

// rangeOf returns the range of a rule that has one, or nil.
func rangeOf(r vary.Rule) *vary.Range { return cmp.Or(r.Pile, r.Height, r.Repeat) }
