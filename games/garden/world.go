// Package garden is a robot that takes and puts seeds, paints cells and builds
// fences between them. It is the world for the classic robot tasks, and opens
// the world files of Stanford's Karel.
package garden

import "example.com/kindling/grid"

// World is one moment of a game.
type World struct {
	Player  grid.Point
	Facing  grid.Direction
	Bag     int // the seeds that the robot holds, or Endless
	Actions int
	Won     bool

	cells  grid.Grid[Cell]
	goal   goal
	wrong  int  // the cells that differ from the goal, counted as they change
	varied bool // it is one of many that an exercise makes
}

// Cell is one square of the land. A fence belongs to the cell west or north of it.
type Cell struct {
	Seeds       int
	Color       Color
	East, South bool // a fence stands on that side
}

const (
	// MostSeeds is the most that a cell or the bag can hold.
	MostSeeds = 999_999
	// Endless is the content of a bag that never runs out.
	Endless = MostSeeds + 1
)

// Width returns the number of columns.
func (w World) Width() int { return w.cells.Width() }

// Height returns the number of rows.
func (w World) Height() int { return w.cells.Height() }

// At returns the cell at p.
func (w World) At(p grid.Point) Cell { return w.cells.At(p) }

// Here returns the cell under the robot.
func (w World) Here() Cell { return w.cells.At(w.Player) }

// IsClear reports whether neither a fence nor the edge lies next to the robot in direction d.
func (w World) IsClear(d grid.Direction) bool { return isOpen(w.cells, w.Player, d) }

// with returns w with another cell at p.
func (w World) with(p grid.Point, cell Cell) World {
	if w.differsAt(p) {
		w.wrong--
	}
	w.cells = w.cells.With(p, cell)
	if w.differsAt(p) {
		w.wrong++
	}
	return w
}

// owner returns the cell that holds the fence on side d of p, and the side of that cell: east or south.
func owner(p grid.Point, d grid.Direction) (grid.Point, grid.Direction) {
	if d == grid.North || d == grid.West {
		return p.Step(d), d.Back()
	}
	return p, d
}

func (c Cell) hasFence(side grid.Direction) bool {
	if side == grid.East {
		return c.East
	}
	return c.South
}

func (c Cell) withFence(side grid.Direction, stands bool) Cell {
	if side == grid.East {
		c.East = stands
	} else {
		c.South = stands
	}
	return c
}

func (c Cell) withFencesOf(other Cell) Cell {
	c.East, c.South = c.East || other.East, c.South || other.South
	return c
}

// fenceSides are the sides on which a cell holds its own fences.
var fenceSides = [2]grid.Direction{grid.East, grid.South}

func isFenced(cells grid.Grid[Cell], p grid.Point, d grid.Direction) bool {
	p, side := owner(p, d)
	return cells.At(p).hasFence(side)
}

func isOpen(cells grid.Grid[Cell], p grid.Point, d grid.Direction) bool {
	return cells.Contains(p.Step(d)) && !isFenced(cells, p, d)
}
