// Package firegrid is a robot on a grid that puts out fires by dropping one object on each.
package firegrid

import (
	"cmp"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// World is one moment of a game.
type World struct {
	Walls   grid.Grid[bool] // also gives the board its size
	Player  grid.Point
	Facing  grid.Direction
	Object  Object
	Fires   []grid.Point
	Actions int
	Won     bool
	Goal    game.Goal // what an exercise asks for, or nil
}

// Object is the thing that puts out fires. The zero Object means that the world has none.
type Object struct {
	Carried bool
	Lying   bool
	At      grid.Point // where it lies
}

// LyingAt returns the object as it is when it lies on p.
func LyingAt(p grid.Point) Object { return Object{Lying: true, At: p} }

const (
	side      = 10
	fireCount = 3
)

// New returns the standard game for a seed: 10 by 10, three fires and no walls.
func New(seed uint64) World {
	random := world.NewRand(seed)
	facing := grid.Directions[random.Int(len(grid.Directions))]
	cells := []grid.Point{{X: side - 1, Y: side - 1}}
	for len(cells) < 2+fireCount {
		p := grid.Point{X: random.Int(side), Y: random.Int(side)}
		if !slices.Contains(cells, p) {
			cells = append(cells, p)
		}
	}
	return World{Walls: noWalls(side, side), Player: cells[0], Facing: facing, Object: LyingAt(cells[1]), Fires: cells[2:]}
}

func noWalls(width, height int) grid.Grid[bool] {
	return grid.New(width, height, func(grid.Point) bool { return false })
}

// Ahead returns the cell that the player faces.
func (w World) Ahead() grid.Point { return w.Player.Step(w.Facing) }

// IsOpen reports whether p is on the board and not a wall.
func (w World) IsOpen(p grid.Point) bool { return w.Walls.Contains(p) && !w.Walls.At(p) }

// FrontIsClear reports whether the cell ahead is open.
func (w World) FrontIsClear() bool { return w.IsOpen(w.Ahead()) }

// LeftIsClear reports whether the cell to the player's left is open.
func (w World) LeftIsClear() bool { return w.IsOpen(w.Player.Step(w.Facing.Left())) }

// RightIsClear reports whether the cell to the player's right is open.
func (w World) RightIsClear() bool { return w.IsOpen(w.Player.Step(w.Facing.Right())) }

// AtGoal reports whether the player stands on the flag.
func (w World) AtGoal() bool {
	flag := w.flag()
	return flag != nil && *flag == w.Player
}

// flag returns the cell that the goal puts the player on, or else the object, or nil.
func (w World) flag() *grid.Point { return cmp.Or(w.Goal.Cell("player"), w.Goal.Cell("object")) }

// ObjectAhead reports whether the object lies in the cell ahead.
func (w World) ObjectAhead() bool { return w.Object == LyingAt(w.Ahead()) }

// FireAhead reports whether the cell ahead burns.
func (w World) FireAhead() bool { return slices.Contains(w.Fires, w.Ahead()) }
