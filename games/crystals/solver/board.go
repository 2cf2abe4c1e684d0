package solver

import (
	"slices"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// cell is an index into board.tiles.
type cell = int32

// board is a position laid out for fast flooding: one row after another inside
// a ring of wall, so that a step is an addition and needs no test for the edge.
type board struct {
	tiles []level.Tile
	steps [4]cell // in the order of grid.Directions
	start cell
	keys  int // in hand
	count [level.Exit + 1]int
}

func newBoard(w crystals.World) *board {
	stride := cell(w.Tiles.Width() + 2)
	b := &board{
		tiles: slices.Repeat([]level.Tile{level.Wall}, int(stride)*(w.Tiles.Height()+2)),
		steps: [4]cell{-stride, 1, stride, -1},
		keys:  w.Keys,
	}
	b.start = b.cellAt(w.Player)
	for p, tile := range w.Tiles.All() {
		b.tiles[b.cellAt(p)] = tile
		b.count[tile]++
	}
	if w.Boots {
		b.replace(level.Lava, level.Floor)
	}
	return b
}

func (b *board) cellAt(p grid.Point) cell { return cell(p.Y+1)*b.steps[grid.South] + cell(p.X+1) }

func (b *board) pointAt(c cell) grid.Point {
	stride := b.steps[grid.South]
	return grid.Point{X: int(c%stride) - 1, Y: int(c/stride) - 1}
}

// simplify removes the tiles that cannot affect the choice of a route.
func (b *board) simplify() {
	if b.keys >= b.count[level.Door] {
		b.replace(level.Door, level.Floor)
	} else if b.keys+b.count[level.Key] == 0 {
		b.replace(level.Door, level.Wall)
	}
	if b.count[level.Door] == 0 {
		b.replace(level.Key, level.Floor)
	}
	if b.count[level.Boots] == 0 {
		b.replace(level.Lava, level.Wall)
	}
	if b.count[level.Lava] == 0 {
		b.replace(level.Boots, level.Floor)
	}
}

func (b *board) replace(old, with level.Tile) {
	for c := 0; b.count[old] > 0; c++ {
		if b.tiles[c] == old {
			b.tiles[c] = with
			b.count[old]--
			b.count[with]++
		}
	}
}

// tileSet is a set of kinds of tile.
type tileSet uint8

const (
	ground  tileSet = 1<<level.Floor | 1<<level.Crystal | 1<<level.Key | 1<<level.Boots
	anyLava tileSet = 1 << level.Lava
)

func (s tileSet) has(t level.Tile) bool { return s>>(t&7)&1 != 0 }

// pathfinder runs many breadth-first searches on one board. Each costs only as
// much as the area that it covers.
type pathfinder struct {
	*board
	came  []uint8 // for each cell reached, 1 + the direction of the step into it
	queue []cell
}

func newPathfinder(b *board) *pathfinder {
	return &pathfinder{board: b, came: make([]uint8, len(b.tiles))}
}

// walk finds the nearest goal over the given tiles, and appends the way there
// to moves. It returns the goal, or 0 if there is none.
func (f *pathfinder) walk(moves []byte, from cell, over tileSet, goal func(cell) bool) ([]byte, cell) {
	for _, c := range f.queue {
		f.came[c] = 0
	}
	f.queue = append(f.queue[:0], from)
	f.came[from] = 1
	for i := 0; i < len(f.queue); i++ {
		for d, step := range f.steps {
			c := f.queue[i] + step
			if f.came[c] != 0 {
				continue
			}
			tile := f.tiles[c]
			arrived := tile != level.Wall && goal(c)
			if arrived || over.has(tile) {
				f.came[c] = uint8(d + 1)
				f.queue = append(f.queue, c)
			}
			if arrived {
				return f.retrace(moves, from, c), c
			}
		}
	}
	return moves, 0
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

// first returns the first cell that holds tile.
func (b *board) first(tile level.Tile) cell { return cell(slices.Index(b.tiles, tile)) }
