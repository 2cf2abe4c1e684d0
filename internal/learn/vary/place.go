package vary

import (
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// placing is a rule that puts one thing on one of some cells.
type placing struct {
	thing game.Thing
	cells grid.Grid[bool] // of the drawing; any copy of one will do
}

// named returns the things of the drawing that have a name.
func (p *Plan) named(name string) []game.Thing {
	return slices.DeleteFunc(slices.Clone(p.drawn.Things), func(thing game.Thing) bool { return thing.Sort.Name != name })
}

// placedSorts lists the sorts that some rules move, so that it does not matter where they are drawn.
func (p *Plan) placedSorts(rules []Rule) (sorts []*game.Sort) {
	for _, r := range rules {
		if things := p.named(r.Place); len(things) == 1 {
			sorts = append(sorts, things[0].Sort)
		}
	}
	return sorts
}

func (p *Plan) addPlace(r Rule, moved []*game.Sort) error {
	things := p.named(r.Place)
	if len(things) == 0 {
		board, _ := p.area(Rule{}) // the whole board is always an area
		return p.missing(fmt.Sprintf("%q", r.Place), board)
	}
	if len(things) > 1 {
		return fmt.Errorf("only what the world has once can be placed, but %q is at both %v and %v", r.Place, things[0].At, things[1].At)
	}
	place := placing{thing: things[0]}
	if slices.ContainsFunc(p.places, func(other placing) bool { return other.thing == place.thing }) {
		return fmt.Errorf("another rule already places the %s", r.Place)
	}
	cells, err := p.choices(r, place.thing.Sort, moved)
	if err != nil {
		return err
	}
	place.cells = grid.New(p.drawn.Width, p.drawn.Height, func(grid.Point) bool { return false }).WithAll(cells, true)
	if err := p.checkRoom(place); err != nil {
		return err
	}
	p.places = append(p.places, place)
	return nil
}

// choices returns the cells on which a rule may put its thing: all that it lists, or the free ones of its area.
func (p *Plan) choices(r Rule, sort *game.Sort, moved []*game.Sort) ([]grid.Point, error) {
	if r.Among != nil && r.At != nil {
		return nil, errors.New(`give "among" or "at", not both`)
	}
	for _, cell := range r.Among {
		_, err := p.area(Rule{At: new(Between(cell, cell))})
		if err != nil {
			return nil, err
		}
		if p.mayBeWalled(cell) {
			return nil, inMazeWall(sort, cell)
		}
		if other := p.inTheWay(sort, cell, moved); other != nil {
			return nil, fmt.Errorf("the %s cannot be placed on %v, where the %s is", sort.Name, cell, other.Name)
		}
	}
	if r.Among != nil {
		return r.Among, nil
	}
	area, err := p.area(r)
	var free []grid.Point
	for y := area.Rows.Least; y <= area.Rows.Most; y++ {
		for x := area.Columns.Least; x <= area.Columns.Most; x++ {
			if cell := (grid.Point{X: x, Y: y}); !p.mayBeWalled(cell) && p.inTheWay(sort, cell, moved) == nil {
				free = append(free, cell)
			}
		}
	}
	return free, err
}

// inTheWay returns the sort of what keeps a thing off a cell in some world, or nil.
func (p *Plan) inTheWay(sort *game.Sort, cell grid.Point, moved []*game.Sort) *game.Sort {
	for _, other := range p.onCell[cell] {
		if (sort.Solid || other.Sort.Solid) && !slices.Contains(moved, other.Sort) && !p.isCleared(other) {
			return other.Sort
		}
	}
	return nil
}

// checkRoom makes sure that a thing finds a cell in the smallest world, wherever earlier rules have put theirs.
func (p *Plan) checkRoom(place placing) error {
	sure := slices.DeleteFunc(place.cells.Find(true), p.mayVanish)
	spare := len(sure)
	for _, other := range p.places {
		if slices.ContainsFunc(sure, other.cells.At) {
			spare--
		}
	}
	if spare < 1 {
		return fmt.Errorf("the %s could be left without a free cell: give it more to choose from", place.thing.Sort.Name)
	}
	return nil
}

// place moves a thing to a cell that no earlier rule has used.
func (d *draft) place(place placing) {
	var cells []grid.Point
	for y := range d.Height {
		for x := range d.Width {
			if p := (grid.Point{X: x, Y: y}); place.cells.At(d.original(p)) && !slices.Contains(d.used, p) {
				cells = append(cells, p)
			}
		}
	}
	place.thing.At = cells[d.choose(len(cells))]
	d.remove(func(thing game.Thing) bool { return thing.Sort == place.thing.Sort })
	d.Things, d.used = append(d.Things, place.thing), append(d.used, place.thing.At)
}
