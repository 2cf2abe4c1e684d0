package grid

import (
	"fmt"
	"iter"
	"slices"
)

// MaxSide is the greatest width or height of a board that the games load.
const MaxSide = 1024

// CheckSize says why a board cannot be width by height, or returns nil.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		return fmt.Errorf("the grid is %d by %d, but each side must be from 1 to %d", width, height, MaxSide)
	}
	return nil
}

// Cells are kept in a shallow tree, so that With copies one small block and
// shares the rest. An undo history of a huge board then stays small.
const blockSize = 64

type (
	block[T any]  [blockSize]T
	branch[T any] [blockSize]*block[T]
)

// Grid is an immutable rectangle of cells. The zero Grid has none.
type Grid[T comparable] struct {
	width, height int
	branches      []*branch[T]
}

// New returns a width by height grid in which each cell p holds fill(p).
func New[T comparable](width, height int, fill func(Point) T) Grid[T] {
	g := Grid[T]{width: width, height: height}
	for i := range width * height {
		top, middle, cell := split(i)
		if middle == 0 && cell == 0 {
			g.branches = append(g.branches, new(branch[T]))
		}
		if cell == 0 {
			g.branches[top][middle] = new(block[T])
		}
		g.branches[top][middle][cell] = fill(Point{i % width, i / width})
	}
	return g
}

func split(index int) (top, middle, cell uint) {
	i := uint(index)
	return i / blockSize / blockSize, i / blockSize % blockSize, i % blockSize
}

// Width returns the number of columns.
func (g Grid[T]) Width() int { return g.width }

// Height returns the number of rows.
func (g Grid[T]) Height() int { return g.height }

// Contains reports whether p is a cell of g.
func (g Grid[T]) Contains(p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < g.width && p.Y < g.height
}

// At returns the cell at p, or the zero value if p is outside g.
func (g Grid[T]) At(p Point) (value T) {
	if !g.Contains(p) {
		return value
	}
	top, middle, cell := split(p.Y*g.width + p.X)
	return g.branches[top][middle][cell]
}

// With returns a grid like g with value at p. A point outside g changes nothing.
func (g Grid[T]) With(p Point, value T) Grid[T] {
	if !g.Contains(p) {
		return g
	}
	top, middle, cell := split(p.Y*g.width + p.X)
	blocks := *g.branches[top]
	cells := *blocks[middle]
	cells[cell] = value
	blocks[middle] = &cells
	g.branches = slices.Clone(g.branches)
	g.branches[top] = &blocks
	return g
}

// WithAll is With for many cells of g.
func (g Grid[T]) WithAll(cells []Point, value T) Grid[T] {
	return g.WithEach(cells, func(int, T) T { return value })
}

// WithEach changes some cells of g in turn. change gets the index of each among cells, and what it holds.
func (g Grid[T]) WithEach(cells []Point, change func(i int, old T) T) Grid[T] {
	if len(cells) < 256 { // a few share the rest of the grid; for more, a fresh one is quicker
		for i, p := range cells {
			g = g.With(p, change(i, g.At(p)))
		}
		return g
	}
	rows := g.Rows()
	for i, p := range cells {
		rows[p.Y][p.X] = change(i, rows[p.Y][p.X])
	}
	return New(g.width, g.height, func(p Point) T { return rows[p.Y][p.X] })
}

// All visits each cell, row by row.
func (g Grid[T]) All() iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		for y := range g.height {
			for x := range g.width {
				if p := (Point{x, y}); !yield(p, g.At(p)) {
					return
				}
			}
		}
	}
}

// Find returns the cells that hold value, row by row. The result is never nil.
func (g Grid[T]) Find(value T) []Point {
	found := []Point{}
	for p, v := range g.All() {
		if v == value {
			found = append(found, p)
		}
	}
	return found
}

// Rows returns a fresh copy of the cells, in which x,y is rows[y][x].
func (g Grid[T]) Rows() [][]T {
	rows := make([][]T, g.height)
	for y := range rows {
		rows[y] = make([]T, g.width)
	}
	for p, v := range g.All() {
		rows[p.Y][p.X] = v
	}
	return rows
}

// Equal reports whether g and other have the same size and cells.
func (g Grid[T]) Equal(other Grid[T]) bool {
	if g.width != other.width || g.height != other.height {
		return false
	}
	for p, v := range g.All() {
		if v != other.At(p) {
			return false
		}
	}
	return true
}
