package solver

import (
	"slices"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// pathfinder runs many searches on one board. Each costs only as much as the area that it covers.
type pathfinder struct {
	*board
	came       []uint8 // for each cell reached, 1 + the direction of the step into it
	reached    []cell
	now, later []step
	covered    int // the cells that all earlier searches have reached
}

// step is a way into a cell.
type step struct {
	to   cell
	x, y int16 // where the goal is, seen from there
	came uint8
}

func newPathfinder(b *board) *pathfinder {
	return &pathfinder{board: b, came: make([]uint8, len(b.tiles))}
}

func (f *pathfinder) forget() {
	for _, c := range f.reached {
		f.came[c] = 0
	}
	f.covered += len(f.reached)
	f.reached = f.reached[:0]
}

func (f *pathfinder) reach(c cell, came uint8) {
	f.came[c], f.reached = came, append(f.reached, c)
}

// walk finds the nearest goal over the given tiles, breadth first, and appends
// the way there to moves. It returns the goal, or 0 if there is none.
func (f *pathfinder) walk(moves []byte, from cell, over tileSet, goal func(cell) bool) ([]byte, cell) {
	f.forget()
	f.reach(from, 1)
	for i := 0; i < len(f.reached); i++ {
		for d, step := range f.steps {
			c := f.reached[i] + step
			if f.came[c] != 0 {
				continue
			}
			tile := f.tiles[c]
			if tile != level.Floor && tile != level.Wall && goal(c) {
				f.reach(c, uint8(d+1))
				return f.retrace(moves, from, c), c
			}
			if over.has(tile) {
				f.reach(c, uint8(d+1))
			}
		}
	}
	return moves, 0
}

// walkTo appends a shortest way between two cells to moves. There must be one.
func (f *pathfinder) walkTo(moves []byte, from, to cell, over tileSet) []byte {
	f.distance(from, to, over, endless)
	return f.retrace(moves, from, to)
}

// distance returns the length of a shortest way, or limit if that is less.
//
// It is A* search. A step towards the goal keeps the estimate of the whole
// length, and any other adds 2, so two stacks do the work of a priority queue.
func (f *pathfinder) distance(from, to cell, over tileSet, limit int) int {
	f.forget()
	p, goal := f.pointAt(from), f.pointAt(to)
	f.now, f.later = append(f.now[:0], step{from, int16(goal.X - p.X), int16(goal.Y - p.Y), 1}), f.later[:0]
	for length := f.crowFlies(from, to); length < limit && len(f.now) > 0; length += 2 {
		for len(f.now) > 0 {
			s := f.now[len(f.now)-1]
			f.now = f.now[:len(f.now)-1]
			if f.came[s.to] != 0 {
				continue
			}
			f.reach(s.to, s.came)
			if s.to == to {
				return length
			}
			for _, d := range grid.Directions {
				c, move := s.to+f.steps[d], grid.Point{}.Step(d)
				if f.came[c] != 0 || c != to && !over.has(f.tiles[c]) {
					continue
				}
				next := step{c, s.x - int16(move.X), s.y - int16(move.Y), uint8(d + 1)}
				if int(s.x)*move.X+int(s.y)*move.Y > 0 {
					f.now = append(f.now, next)
				} else {
					f.later = append(f.later, next)
				}
			}
		}
		f.now, f.later = f.later, f.now
	}
	return limit
}

func (f *pathfinder) retrace(moves []byte, from, to cell) []byte {
	before := len(moves)
	for to != from {
		d := grid.Direction(f.came[to] - 1)
		moves = append(moves, crystals.Letter(d))
		to -= f.steps[d]
	}
	slices.Reverse(moves[before:])
	return moves
}
