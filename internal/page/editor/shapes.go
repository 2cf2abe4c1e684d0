package editor

import (
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// line returns the cells from one to another, joined by their sides, so that a
// quick stroke leaves no gap in a path.
func line(from, to grid.Point) []grid.Point {
	across, down := abs(to.X-from.X), abs(to.Y-from.Y)
	cells := []grid.Point{from}
	for p := from; p != to; cells = append(cells, p) {
		if (2*abs(p.X-from.X)+1)*down < (2*abs(p.Y-from.Y)+1)*across {
			p.X += (to.X - from.X) / across
		} else {
			p.Y += (to.Y - from.Y) / down
		}
	}
	return cells
}

func abs(n int) int { return max(n, -n) }

// rectangle returns every cell between two opposite corners.
func rectangle(a, b grid.Point) []grid.Point {
	var cells []grid.Point
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			cells = append(cells, grid.Point{X: x, Y: y})
		}
	}
	return cells
}

// frame returns the cells on the edge of a rectangle.
func frame(a, b grid.Point) []grid.Point {
	c, d := grid.Point{X: a.X, Y: b.Y}, grid.Point{X: b.X, Y: a.Y}
	return append(append(append(line(a, c), line(c, b)...), line(b, d)...), line(d, a)...)
}

// region returns the cells that are joined to p and hold the same tile.
func region(tiles grid.Grid[level.Tile], p grid.Point) []grid.Point {
	seen := make([]bool, tiles.Width()*tiles.Height())
	seen[p.Y*tiles.Width()+p.X] = true
	cells := []grid.Point{p}
	for i := 0; i < len(cells); i++ {
		for _, d := range grid.Directions {
			next := cells[i].Step(d)
			if index := next.Y*tiles.Width() + next.X; tiles.Contains(next) && !seen[index] && tiles.At(next) == tiles.At(p) {
				seen[index] = true
				cells = append(cells, next)
			}
		}
	}
	return cells
}
