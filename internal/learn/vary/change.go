package vary

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// change varies what is on the cells of a draft, whose things are still listed cell by cell.
type change func(*draft)

// selection is the things that a rule is about.
type selection struct {
	area Area
	of   string
}

// selects takes a thing and its cell in the drawing.
func (s selection) selects(thing game.Thing, drawn grid.Point) bool {
	return s.area.Contains(drawn) && !thing.Sort.Single && (s.of == "" || thing.Sort.Name == s.of)
}

// selection returns the things that a rule is about, and refuses a rule that would change nothing.
func (p *Plan) selection(r Rule) (selection, error) {
	area, err := p.area(r)
	if err != nil {
		return selection{}, err
	}
	s := selection{area, r.Of}
	if slices.ContainsFunc(p.drawn.Things, func(thing game.Thing) bool { return s.selects(thing, thing.At) }) {
		return s, nil
	}
	if slices.ContainsFunc(p.drawn.Things, func(thing game.Thing) bool { return thing.Sort.Single && thing.Sort.Name == r.Of }) {
		return s, fmt.Errorf(`the %s is always there: use "place" to move it`, r.Of)
	}
	return s, p.missing(cmp.Or(r.Of, "thing"), area)
}

func (p *Plan) addChance(r Rule) error {
	if r.Chance < 1 || r.Chance > 99 || r.Chance != math.Trunc(r.Chance) {
		return fmt.Errorf(`"chance" is in per cent, a whole number from 1 to 99, not %v`, r.Chance)
	}
	s, err := p.selection(r)
	p.changes = append(p.changes, func(d *draft) { d.thin(s, int(r.Chance)) })
	return err
}

// thin keeps things by chance: each by itself if the rule names a sort, and otherwise all on a cell together.
func (d *draft) thin(s selection, chance int) {
	cell, stays := grid.Point{X: -1}, false
	d.remove(func(thing game.Thing) bool {
		if !s.selects(thing, d.original(thing.At)) {
			return false
		}
		if s.of != "" || thing.At != cell {
			cell, stays = thing.At, d.happens(chance)
		}
		return !stays
	})
}

// remove asks about each thing once, in order, so that the question may use the dice.
func (d *draft) remove(goes func(game.Thing) bool) {
	kept := d.Things[:0]
	for _, thing := range d.Things {
		if !goes(thing) {
			kept = append(kept, thing)
		}
	}
	d.Things = kept
}

func (p *Plan) addPile(r Rule) error {
	held := slices.IndexFunc(p.drawn.Held, func(thing game.Thing) bool { return thing.Sort.Name == r.Of })
	if held >= 0 {
		p.changes = append(p.changes, func(d *draft) { d.Held[held].Value = d.roll(*r.Pile) })
		return checkPile(p.drawn.Held[held].Sort, *r.Pile)
	}
	s, err := p.selection(r)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(p.drawn.Things, func(thing game.Thing) bool { return s.selectsPile(thing, thing.At) })
	if i < 0 {
		return p.missing("pile", s.area)
	}
	p.changes = append(p.changes, func(d *draft) { d.heap(s, *r.Pile) })
	return checkPile(p.drawn.Things[i].Sort, *r.Pile)
}

func checkPile(sort *game.Sort, sizes Range) error {
	if sizes.Most > sort.Pile {
		return fmt.Errorf("a pile of %d would pass the limit of %d", sizes.Most, sort.Pile)
	}
	return nil
}

// selectsPile leaves out a pile of the goal, unless the rule names it.
func (s selection) selectsPile(thing game.Thing, drawn grid.Point) bool {
	return s.selects(thing, drawn) && thing.Sort.Pile > 0 && (s.of != "" || !thing.Sort.Goal)
}

// heap gives each pile a size. Unless the rule names a sort, a goal mark on the cell grows or shrinks by as much.
func (d *draft) heap(s selection, sizes Range) {
	var pile game.Thing // the latest, as it was before
	grown := 0
	for i := range d.Things {
		thing := &d.Things[i]
		switch {
		case s.selectsPile(*thing, d.original(thing.At)):
			pile = *thing
			thing.Value = d.roll(sizes)
			grown = thing.Value - pile.Value
		case s.of == "" && pile.Sort != nil && thing.Sort.Counts == pile.Sort && thing.At == pile.At:
			thing.Value = min(max(thing.Value+grown, 0), thing.Sort.Pile)
		}
	}
}

func (p *Plan) addHeight(r Rule) error {
	s, err := p.selection(r)
	if err != nil {
		return err
	}
	tallest := 0
	for row := s.area.Rows.Least; row <= s.area.Rows.Most; row++ {
		b, _ := p.rows.bandOf(row)
		tallest += max(b.times.Most, 1)
	}
	if r.Height.Most > tallest {
		return fmt.Errorf("the height can be %d, but %v is only %s high", r.Height.Most, s.area, game.Count(tallest, "cell"))
	}
	p.changes = append(p.changes, func(d *draft) { d.trim(s, *r.Height) })
	return nil
}

// trim gives each column a height, and removes what stands above it.
func (d *draft) trim(s selection, heights Range) {
	bottoms := make([]int, d.Height) // the lowest row of the stretch that each row is in
	for _, rows := range stretches(d.rows, s.area.Rows) {
		for y := rows.Least; y <= rows.Most; y++ {
			bottoms[y] = rows.Most
		}
	}
	rolled := map[grid.Point]int{} // by the column's lowest cell
	d.remove(func(thing game.Thing) bool {
		if !s.selects(thing, d.original(thing.At)) {
			return false
		}
		foot := grid.Point{X: thing.At.X, Y: bottoms[thing.At.Y]}
		if _, known := rolled[foot]; !known {
			rolled[foot] = d.roll(heights)
		}
		return foot.Y-thing.At.Y >= rolled[foot]
	})
}

func (p *Plan) addFacing(r Rule) error {
	switch {
	case p.drawn.Facing == nil:
		return errors.New("the player of this game faces no way")
	case p.facings != nil:
		return errors.New("another rule already gives the facing")
	case len(r.Facing) == 0:
		return errors.New(`"facing" needs a list like ["north", "east"]`)
	}
	p.facings = r.Facing
	return nil
}
