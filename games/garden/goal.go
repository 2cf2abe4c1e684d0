package garden

import (
	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// goal is how the garden should be left. The zero goal asks for nothing, and is never met.
type goal struct {
	names  part // only these parts are compared
	player grid.Point
	facing grid.Direction
	// cells has the seeds and the paint that are wanted, and the fences to build beside those that stand.
	cells grid.Grid[Cell]
	// atEnd is set where a program is judged by how it leaves the garden. Meeting the goal on the way then wins nothing.
	atEnd bool
	// others are fields that the board does not show, such as the bag. Only an exercise compares them.
	others game.Goal
}

// part is a set of the things that a goal can name.
type part uint8

const (
	playerPart part = 1 << iota
	facingPart
	seedsPart
	paintPart
	fencesPart

	cellParts = seedsPart | paintPart | fencesPart
)

func (g goal) has(p part) bool { return g.names&p != 0 }

// withGoal returns w with the goal g. Since no action removes a fence, g gains those that stand.
func (w World) withGoal(g goal) World {
	if g.has(fencesPart) {
		g.cells = grid.New(w.Width(), w.Height(), func(p grid.Point) Cell { return g.cells.At(p).withFencesOf(w.At(p)) })
	}
	return w.withExactGoal(g)
}

// withExactGoal is withGoal for a game under way, in which a fence may have been built by mistake.
func (w World) withExactGoal(g goal) World {
	w.goal, w.wrong = g, 0
	if g.has(cellParts) {
		for p := range w.cells.All() {
			if w.differsAt(p) {
				w.wrong++
			}
		}
	}
	return w
}

// wantedAt returns the cell at p as the goal would have it.
func (w World) wantedAt(p grid.Point) Cell { return w.At(p).taking(w.goal.names, w.goal.cells.At(p)) }

// marksAt returns what the goal names at p, less the fences that already stand.
func (w World) marksAt(p grid.Point) Cell {
	marks, cell := Cell{}.taking(w.goal.names, w.goal.cells.At(p)), w.At(p)
	marks.East, marks.South = marks.East && !cell.East, marks.South && !cell.South
	return marks
}

func (w World) differsAt(p grid.Point) bool {
	return w.goal.has(cellParts) && w.At(p) != w.wantedAt(p)
}

// AtGoal reports whether the robot is on the cell that the goal names.
func (w World) AtGoal() bool { return w.goal.has(playerPart) && w.Player == w.goal.player }

func (w World) misplaced() bool { return w.goal.has(playerPart) && w.Player != w.goal.player }

func (w World) misturned() bool { return w.goal.has(facingPart) && w.Facing != w.goal.facing }

// MeetsGoal reports whether w has a goal, and is as that goal says.
func (w World) MeetsGoal() bool {
	return w.goal.names != 0 && w.wrong == 0 && !w.misplaced() && !w.misturned()
}

// when returns p if a condition holds, and otherwise no part.
func (p part) when(holds bool) part {
	if holds {
		return p
	}
	return 0
}

// merged returns g with the parts that another goal names taken from that one.
func (g goal) merged(other goal) goal {
	if other.has(playerPart) {
		g.player = other.player
	}
	if other.has(facingPart) {
		g.facing = other.facing
	}
	if other.others != nil {
		g.others = other.others
	}
	own := g.cells
	g.names |= other.names
	g.cells = grid.New(other.cells.Width(), other.cells.Height(), func(p grid.Point) Cell {
		return own.At(p).taking(other.names, other.cells.At(p))
	})
	return g
}

// taking returns c with some parts of another cell.
func (c Cell) taking(parts part, other Cell) Cell {
	if parts&seedsPart != 0 {
		c.Seeds = other.Seeds
	}
	if parts&paintPart != 0 {
		c.Color = other.Color
	}
	if parts&fencesPart != 0 {
		c.East, c.South = other.East, other.South
	}
	return c
}
