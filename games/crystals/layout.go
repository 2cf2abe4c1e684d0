package crystals

import (
	"maps"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// tileSorts has a sort for each tile but floor.
var tileSorts = func() (sorts [level.Exit + 1]*game.Sort) {
	for tile := level.Wall; tile <= level.Exit; tile++ {
		sorts[tile] = &game.Sort{Name: tile.String(), Solid: true}
	}
	return sorts
}()

// Layout lists what is on the map, and the cell that its goal names.
func (w World) Layout() game.Layout {
	l := game.Layout{Width: w.Tiles.Width(), Height: w.Tiles.Height(), Wall: tileSorts[level.Wall]}
	l.Add(game.StartSort, w.Player)
	for p, tile := range w.Tiles.All() {
		if tile != level.Floor {
			l.Add(tileSorts[tile], p)
		}
	}
	if cell := w.Goal.Cell("player"); cell != nil {
		l.Add(game.GoalSort, *cell)
	}
	return l
}

// Rearranged returns w with another layout.
func (w World) Rearranged(l game.Layout) game.World {
	tiles := make([]level.Tile, l.Width*l.Height)
	for tile := level.Wall; tile <= level.Exit; tile++ {
		for _, p := range l.Cells(tileSorts[tile]) {
			tiles[p.Y*l.Width+p.X] = tile
		}
	}
	w.Tiles = grid.New(l.Width, l.Height, func(p grid.Point) level.Tile { return tiles[p.Y*l.Width+p.X] })
	w.Player, w.CrystalsLeft = l.Cells(game.StartSort)[0], len(l.Cells(tileSorts[level.Crystal]))
	for _, cell := range l.Cells(game.GoalSort) {
		w.Goal = maps.Clone(w.Goal)
		maps.Copy(w.Goal, game.GoalAt("player", cell))
	}
	return w
}
