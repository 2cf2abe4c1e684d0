package garden

import (
	"fmt"

	"example.com/kindling/grid"
)

// plot is land that is being laid out. Unlike a world's cells, it changes in place.
type plot struct {
	width, height int
	cells         []Cell
}

func newPlot(width, height int) plot {
	return plot{width, height, make([]Cell, width*height)}
}

func (l plot) contains(p grid.Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < l.width && p.Y < l.height
}

// check says why something cannot be at p, or returns nil.
func (l plot) check(what string, p grid.Point) error {
	if l.contains(p) {
		return nil
	}
	return fmt.Errorf("%s at %v is outside the grid: x goes from 0 to %d and y from 0 to %d", what, p, l.width-1, l.height-1)
}

func (l plot) at(p grid.Point) *Cell { return &l.cells[p.Y*l.width+p.X] }

// fence puts a fence on side d of p. The edge needs none.
func (l plot) fence(p grid.Point, d grid.Direction) {
	if l.contains(p) && l.contains(p.Step(d)) {
		p, side := owner(p, d)
		*l.at(p) = l.at(p).withFence(side, true)
	}
}

func (l plot) grid() grid.Grid[Cell] {
	return grid.New(l.width, l.height, func(p grid.Point) Cell { return *l.at(p) })
}
