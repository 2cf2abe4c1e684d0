package game

import "example.com/kindling/grid"

// Varying is a World on a grid that can be taken apart, and put together in another way.
// That is all that an exercise needs to vary it.
type Varying interface {
	World
	// Layout lists what is on the board, with the marks of its goal.
	Layout() Layout
	// Rearranged returns a world like this one with another layout, in which no Solid thing shares a cell.
	Rearranged(Layout) World
}

// Layout is a first world as a list of things. A pile comes before the mark that counts it.
type Layout struct {
	Width, Height int
	Things        []Thing
	Held          []Thing         // piles that lie on no cell
	Facing        *grid.Direction // nil if the player does not turn

	// A maze is built of Wall, or else of Fences: those on the east side of a cell, and those on the south.
	Wall   *Sort
	Fences [2]*Sort
}

// Thing is something on a cell. What stands between two cells belongs to the one west or north of it.
type Thing struct {
	Sort  *Sort
	At    grid.Point
	Value int // the size of a pile, or whatever else its game must know of it
}

// Sort is a kind of Thing.
type Sort struct {
	Name   string // as an exercise writes it; several sorts may share one
	Single bool   // it is never copied or left out
	Solid  bool   // nothing can be placed on its cell
	Pile   int    // if it is a pile, the largest that it can be
	Goal   bool   // it is a mark of the goal
	Counts *Sort  // for a mark, the pile whose size it gives
}

// The sorts that every game has.
var (
	StartSort = &Sort{Name: "start", Single: true}
	GoalSort  = &Sort{Name: "goal", Single: true, Goal: true} // the cell to end on
)

// Add lists a thing of one sort on each of some cells.
func (l *Layout) Add(sort *Sort, cells ...grid.Point) {
	for _, p := range cells {
		l.Things = append(l.Things, Thing{Sort: sort, At: p})
	}
}

// Cells returns the cells that hold a thing of one sort. The result is never nil.
func (l *Layout) Cells(sort *Sort) []grid.Point {
	cells := []grid.Point{}
	for _, thing := range l.Things {
		if thing.Sort == sort {
			cells = append(cells, thing.At)
		}
	}
	return cells
}
