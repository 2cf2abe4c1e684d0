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
	bare    tileSet = 1<<level.Floor | 1<<level.Lava
	anyLava tileSet = 1 << level.Lava
)

func (s tileSet) has(t level.Tile) bool { return s>>(t&7)&1 != 0 }

// first returns the first cell that holds tile.
func (b *board) first(tile level.Tile) cell { return cell(slices.Index(b.tiles, tile)) }

func (b *board) clone() *board {
	copied := *b
	copied.tiles = slices.Clone(b.tiles)
	return &copied
}

// crowFlies returns the distance between two cells if nothing were in the way.
func (b *board) crowFlies(from, to cell) int {
	p, q := b.pointAt(from), b.pointAt(to)
	return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
}

// places returns the number of cells that are worth stopping at.
func (b *board) places() int {
	return 2 + b.count[level.Crystal] + b.count[level.Key] + b.count[level.Door] + b.count[level.Boots]
}

// hasBarriers reports whether the order of a route matters, because of doors or lava.
func (b *board) hasBarriers() bool { return b.count[level.Door]+b.count[level.Lava] > 0 }

// crowded reports whether places are so near each other, or so many, that the way between neighbours is quick to find.
func (b *board) crowded() bool { return len(b.tiles) < 1000*b.places() || b.places() > 200 }
