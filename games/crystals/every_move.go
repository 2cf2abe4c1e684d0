package crystals

import (
	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// footing is what the player stands on and wears, and whether the game goes on.
type footing struct {
	under  level.Tile
	boots  bool
	status game.Outcome
}

// footings lists each that goes on three times, once for each number of keys.
var footings = [...]footing{
	{level.Floor, false, Playing}, {level.Floor, false, Playing}, {level.Floor, false, Playing},
	{level.Floor, true, Playing}, {level.Floor, true, Playing}, {level.Floor, true, Playing},
	{level.Lava, true, Playing}, {level.Lava, true, Playing}, {level.Lava, true, Playing},
	{level.Lava, false, Dead}, {level.Exit, true, Won},
}

const (
	plainMoves = 112             // wholeMove's, which cover every direction
	thingsMet  = int(offMap) + 1 // the tiles, and the edge
)

// everyMove goes on from wholeMove, with some maps narrowed. Each further 99 meet every tile from every footing,
// with none, one and many keys, and with none, one and many other crystals.
func everyMove(i int, seed uint64) game.Case {
	if i < plainMoves {
		d := firstMoveDirection(i)
		return wholeMoveCase(narrowed(wholeMove(i, seed).World.(World), d), d)
	}
	i -= plainMoves
	random, d := world.NewRand(seed), grid.Directions[i%4]
	tile, row := level.Tile(i%thingsMet), i/thingsMet%len(footings)
	amounts := [...]int{0, 1, random.Between(2, 4)}
	keys, others := amounts[row%3], amounts[(row+row/3)%3]

	w, f := facing(&random, i/4, d, tile), footings[row]
	for _, p := range w.Tiles.Find(level.Crystal) {
		if p != w.Player.Step(d) {
			w.Tiles = w.Tiles.With(p, level.Floor)
		}
	}
	for placed := 0; placed < others && f.status != Won; {
		if p := elsewhere(&random, w, d); w.Tiles.At(p) != level.Crystal {
			w.Tiles = w.Tiles.With(p, level.Crystal)
			placed++
		}
	}
	if f.status == Won && tile == level.Crystal { // A game is never won with a crystal left.
		w.Tiles = w.Tiles.With(w.Player.Step(d), level.Floor)
	}
	w.Tiles = w.Tiles.With(w.Player, f.under)
	w.Status, w.Boots, w.Keys, w.CrystalsLeft = f.status, f.boots, keys, len(w.Tiles.Find(level.Crystal))
	return wholeMoveCase(w, d)
}

// everyFirstMove is firstMove, with four of each 64 maps narrowed.
func everyFirstMove(i int, seed uint64) game.Case {
	d := firstMoveDirection(i)
	return firstMoveCase(narrowed(firstMove(i, seed).World.(World), d), d)
}

// narrowed cuts a map down to the one row or column of a move, if that meets a key along the longer side.
func narrowed(w World, d grid.Direction) World {
	width, height := w.Tiles.Width(), w.Tiles.Height()
	across := d == grid.East || d == grid.West
	if w.TileAt(w.Player.Step(d)) != level.Key || across != (width > height) {
		return w
	}
	var corner grid.Point
	if across {
		height, corner.Y = 1, w.Player.Y
	} else {
		width, corner.X = 1, w.Player.X
	}
	whole := w.Tiles
	w.Tiles = grid.New(width, height, func(p grid.Point) level.Tile { return whole.At(grid.Point{X: corner.X + p.X, Y: corner.Y + p.Y}) })
	w.Player = grid.Point{X: w.Player.X - corner.X, Y: w.Player.Y - corner.Y}
	w.CrystalsLeft = len(w.Tiles.Find(level.Crystal))
	return w
}
