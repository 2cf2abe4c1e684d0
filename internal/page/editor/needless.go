package editor

import (
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/grid"
)

// trial takes things out of a level one by one, as long as its par stays the same.
type trial struct {
	world    crystals.World
	moves    string // a shortest win of world
	deadline time.Time
	proved   bool // every answer so far
}

// findNeedless returns doors, keys and boots that can all be turned into floor
// without changing par, given a shortest win. Of two keys for one door it names
// one. A door also has to be avoidable: one that every shortest win opens is
// part of the puzzle. complete is false if time ran out first.
func findNeedless(w crystals.World, moves string, deadline time.Time) (cells []grid.Point, complete bool) {
	t := trial{world: w, moves: moves, deadline: deadline, proved: true}
	for _, tile := range []level.Tile{level.Door, level.Key, level.Boots} {
		for _, p := range w.Tiles.Find(tile) {
			if !time.Now().Before(deadline) {
				return cells, false
			}
			if tile == level.Door && t.winWith(p, level.Wall) == "" {
				continue
			}
			if win := t.winWith(p, level.Floor); win != "" {
				t.world.Tiles, t.moves = t.world.Tiles.With(p, level.Floor), win
				cells = append(cells, p)
			}
		}
	}
	return cells, t.proved
}

// winWith returns a shortest win with another tile at p if par stays the same, or else "".
func (t *trial) winWith(p grid.Point, tile level.Tile) string {
	changed := t.world
	changed.Tiles = changed.Tiles.With(p, tile)
	// Only opening a door can shorten the way; after any other change, the old win settles it.
	if t.world.TileAt(p) != level.Door || tile == level.Wall {
		if end, _ := crystals.Replay(changed, t.moves); end.Status == crystals.Won && end.Moves-changed.Moves == len(t.moves) {
			return t.moves
		}
	}
	result := solve(changed, max(time.Until(t.deadline), time.Millisecond))
	if result.Status == solver.Optimal && len(result.Moves) == len(t.moves) {
		return result.Moves
	}
	t.proved = t.proved && (result.Status == solver.Optimal || result.Status == solver.Unsolvable)
	return ""
}
