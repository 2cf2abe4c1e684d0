package editor

import (
	"slices"

	"example.com/kindling/game"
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

// frame returns the cells on the rim of a rectangle.
func frame(a, b grid.Point) []grid.Point {
	return slices.DeleteFunc(rectangle(a, b), func(p grid.Point) bool { return p.X != a.X && p.X != b.X && p.Y != a.Y && p.Y != b.Y })
}

// region returns the cells that are joined to p by open edges, and have the same ground.
func region(d game.Drawing, p grid.Point) []grid.Point {
	groundOf := func(spot game.Spot) string {
		ground, _ := d.At(spot)
		return ground
	}
	width, height := d.Size()
	seen, ground := make([]bool, width*height), groundOf(game.Spot{Cell: p})
	seen[p.Y*width+p.X] = true
	cells := []grid.Point{p}
	for i := 0; i < len(cells); i++ {
		for _, side := range grid.Directions {
			next := cells[i].Step(side)
			if next.X < 0 || next.Y < 0 || next.X == width || next.Y == height || seen[next.Y*width+next.X] {
				continue
			}
			if groundOf(game.Spot{Cell: next}) == ground && groundOf(game.EdgeOf(cells[i], side)) == "" {
				seen[next.Y*width+next.X] = true
				cells = append(cells, next)
			}
		}
	}
	return cells
}

func spotsOf(cells []grid.Point) []game.Spot {
	spots := make([]game.Spot, len(cells))
	for i, cell := range cells {
		spots[i].Cell = cell
	}
	return spots
}

// edgesRound returns the edges between some cells and all others.
func edgesRound(cells []grid.Point) (edges []game.Spot) {
	inside := make(map[grid.Point]bool, len(cells))
	for _, cell := range cells {
		inside[cell] = true
	}
	for _, cell := range cells {
		for _, side := range grid.Directions {
			if !inside[cell.Step(side)] {
				edges = append(edges, game.EdgeOf(cell, side))
			}
		}
	}
	return edges
}

// edgesAlong returns the edges that join some corners. A corner goes by the cell at whose top left it is.
func edgesAlong(corners []grid.Point) (edges []game.Spot) {
	for i, to := range corners[1:] {
		from, side := corners[i], grid.North
		if from.X == to.X {
			side = grid.West
		}
		edges = append(edges, game.EdgeOf(grid.Point{X: min(from.X, to.X), Y: min(from.Y, to.Y)}, side))
	}
	return edges
}

// endsOf returns the corners of an edge.
func endsOf(edge game.Spot) (from, to grid.Point) {
	return edge.Cell.Step(edge.Side), edge.Cell.Step(grid.East).Step(grid.South)
}
