package editor

import (
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
)

// Brush names what painting puts down: a tile's name, or one of the constants below.
type Brush string

// The brushes that are not named after a Crystals tile.
const (
	startBrush  Brush = "start"
	robotBrush  Brush = "robot"
	objectBrush Brush = "object"
	fireBrush   Brush = "fire"
)

// Brushes lists the brushes for a board. In Crystals, each stands at its number in a CSV file.
func (b Board) Brushes() []Brush {
	if b.Robot != nil {
		return []Brush{tileBrush(level.Floor), tileBrush(level.Wall), fireBrush, objectBrush, robotBrush}
	}
	var brushes []Brush
	for tile := level.Floor; tile <= level.Exit; tile++ {
		brushes = append(brushes, tileBrush(tile))
	}
	return append(brushes, startBrush)
}

func tileBrush(tile level.Tile) Brush { return Brush(tile.String()) }

// tile returns the tile that a brush paints, or false if it moves something that exists once.
func (brush Brush) tile() (level.Tile, bool) {
	for tile := level.Floor; tile <= level.Exit; tile++ {
		if brush == tileBrush(tile) {
			return tile, true
		}
	}
	return fire, brush == fireBrush
}

// withTiles paints cells, but leaves floor under the start if the player could not stand there.
func (b Board) withTiles(cells []grid.Point, tile level.Tile) Board {
	b = b.touched()
	before := b.Tiles.At(b.Start)
	b.Tiles = withAll(b.Tiles, cells, tile)
	if !b.canStartOn(b.Tiles.At(b.Start)) {
		b.Tiles = b.Tiles.With(b.Start, before)
	}
	if b.Robot != nil && b.Robot.Object.Lying {
		at := b.Robot.Object.At
		if len(cells) == 1 && cells[0] == at && tile == level.Floor {
			b.Robot.Object = firegrid.Object{} // only a touch aimed at the object rubs it out
		}
		b.Tiles = b.Tiles.With(at, level.Floor)
	}
	return b
}

func (b Board) canStartOn(tile level.Tile) bool {
	return tile == level.Floor || tile.IsItem() || b.Robot != nil && tile == fire
}

func (b Board) withStart(p grid.Point) Board {
	b = b.touched()
	b.Start = p
	if !b.canStartOn(b.Tiles.At(p)) {
		b.Tiles = b.Tiles.With(p, level.Floor)
	}
	return b
}

func (b Board) withObject(p grid.Point) Board {
	b = b.touched()
	b.Tiles, b.Robot.Object = b.Tiles.With(p, level.Floor), firegrid.LyingAt(p)
	return b
}

func (b Board) turned() Board {
	b = b.touched()
	b.Robot.Facing = b.Robot.Facing.Right()
	return b
}

// withAll sets many cells. A few share the rest of the grid; for more, a fresh grid is quicker.
func withAll(tiles grid.Grid[level.Tile], cells []grid.Point, tile level.Tile) grid.Grid[level.Tile] {
	if len(cells) < 256 {
		for _, p := range cells {
			tiles = tiles.With(p, tile)
		}
		return tiles
	}
	rows := tiles.Rows()
	for _, p := range cells {
		rows[p.Y][p.X] = tile
	}
	return grid.New(tiles.Width(), tiles.Height(), func(p grid.Point) level.Tile { return rows[p.Y][p.X] })
}

// resized grows or crops the board at its right and bottom. A wall all round it stays all round it.
func (b Board) resized(width, height int) Board {
	b = b.touched()
	old := b.Tiles
	border := 0
	if min(width, height) > 2 && isWalledIn(old) {
		border = 1
	}
	inside := func(p grid.Point) grid.Point {
		return grid.Point{X: min(p.X, width-1-border), Y: min(p.Y, height-1-border)}
	}
	b.Tiles = grid.New(width, height, func(p grid.Point) level.Tile {
		switch {
		case border > 0 && (p.X == 0 || p.Y == 0 || inside(p) != p):
			return level.Wall
		case p.X < old.Width()-border && p.Y < old.Height()-border:
			return old.At(p)
		}
		return level.Floor
	})
	if b.Robot != nil && b.Robot.Object.Lying {
		b = b.withObject(inside(b.Robot.Object.At))
	}
	return b.withStart(inside(b.Start))
}

func isWalledIn(tiles grid.Grid[level.Tile]) bool {
	for _, p := range frame(grid.Point{}, grid.Point{X: tiles.Width() - 1, Y: tiles.Height() - 1}) {
		if tiles.At(p) != level.Wall {
			return false
		}
	}
	return true
}
