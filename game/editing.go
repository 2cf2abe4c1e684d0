package game

import (
	"time"

	"example.com/kindling/grid"
	"example.com/kindling/picture"
)

// Editing is what the editor needs of a game.
type Editing struct {
	// Blank returns what an author starts from.
	Blank func() Drawing
	// Open returns a world as a drawing, less the record of any play.
	Open func(World) Drawing
	// Brushes stand in the order of their digit keys. The second is in hand at first.
	Brushes []Brush
	// Judge gives the best verdict that it can on a first world. It looks for a win
	// for at most search, and then for anything else to remark on for at most remarks.
	Judge func(start World, search, remarks time.Duration) Verdict

	// GoalBrushes follow the others in an exercise. They mark a goal, for a game whose levels have none but the win.
	GoalBrushes []Brush
	// Settings are the parts of a drawing that are typed. There may be none.
	Settings []Setting
	// Unwritten names the keys that Load reads, but that the file of an edited world must not keep.
	Unwritten []string
}

// Drawing is a first world as its author makes it. It is immutable plain data, which
// the editor compares with reflect.DeepEqual. No edit may leave one that cannot be played.
type Drawing interface {
	// Begin returns the first world.
	Begin() World
	// Size returns the number of columns and rows.
	Size() (width, height int)
	// Start returns the player's cell.
	Start() grid.Point
	// At names the ground of a spot, and the things on it. Fill spreads over
	// cells of the same ground, and stops at any edge whose ground is not "".
	At(Spot) (ground string, things []string)
	// Paint returns the drawing after a stroke.
	Paint(Stroke) Drawing
	// Resize grows or crops the drawing at its right and bottom.
	Resize(width, height int) Drawing
	// Picture draws it on an art.Board.
	Picture(View) picture.Image
}

// Spot is a cell, or the edge between two.
type Spot struct {
	Cell grid.Point
	Edge bool
	Side grid.Direction // of Cell, on which the edge lies: East or South
}

// EdgeOf returns the edge on one side of a cell.
func EdgeOf(cell grid.Point, side grid.Direction) Spot {
	if side == grid.North || side == grid.West {
		cell, side = cell.Step(side), side.Back()
	}
	return Spot{Cell: cell, Edge: true, Side: side}
}

// Brush is something to paint with.
type Brush struct {
	Name    string
	Paints  Paints
	Options []string // its kinds, such as colours, if it has any
	Goal    bool     // it can also paint the goal
	Picture func(option string, dark bool) picture.Image
}

// Paints says where a brush goes.
type Paints int

// The kinds of brush.
const (
	OnCells Paints = iota
	OnEdges        // where its pencil would change nothing, it erases instead
	OneCell        // it moves something of which a world has only one
)

// Stroke is one use of a brush. However long a drag is, it gives each spot once.
type Stroke struct {
	Brush, Option string
	Spots         []Spot // all inside the drawing, and no edge on its rim
	Erase         bool   // wipe these cells or edges instead
	Goal          bool   // paint the goal, and leave the start as it is
	Aimed         bool   // it is one press on one spot, as for turning the player
}

// Cells returns the cells of the stroke.
func (s Stroke) Cells() []grid.Point {
	cells := make([]grid.Point, len(s.Spots))
	for i, spot := range s.Spots {
		cells[i] = spot.Cell
	}
	return cells
}

// Setting is a part of a drawing that is typed, such as what the player carries.
type Setting struct {
	Label string
	Get   func(Drawing) string
	Set   func(d Drawing, typed string) (Drawing, error)
}

// Resized helps with a Drawing's Resize: a wall all round the cells stays all round them, and
// new cells hold the zero value. It also returns the nearest place to a cell that is within that wall.
func Resized[T comparable](old grid.Grid[T], width, height int, wall T) (cells grid.Grid[T], inside func(grid.Point) grid.Point) {
	border := 0
	if min(width, height) > 2 && isWalledIn(old, wall) {
		border = 1
	}
	inside = func(p grid.Point) grid.Point {
		return grid.Point{X: min(p.X, width-1-border), Y: min(p.Y, height-1-border)}
	}
	return grid.New(width, height, func(p grid.Point) (floor T) {
		switch {
		case border > 0 && (p.X == 0 || p.Y == 0 || inside(p) != p):
			return wall
		case p.X < old.Width()-border && p.Y < old.Height()-border:
			return old.At(p)
		}
		return floor
	}), inside
}

func isWalledIn[T comparable](cells grid.Grid[T], wall T) bool {
	for p, cell := range cells.All() {
		if cell != wall && (p.X == 0 || p.Y == 0 || p.X == cells.Width()-1 || p.Y == cells.Height()-1) {
			return false
		}
	}
	return true
}
