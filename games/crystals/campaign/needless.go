package campaign

import (
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/grid"
)

// pruning takes things out of a level one by one, as long as its par stays the same.
type pruning struct {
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
	r := pruning{world: w, moves: moves, deadline: deadline, proved: true}
	for _, tile := range []level.Tile{level.Door, level.Key, level.Boots} {
		for _, p := range w.Tiles.Find(tile) {
			if !time.Now().Before(deadline) {
				return cells, false
			}
			if tile == level.Door && r.winWith(p, level.Wall) == "" {
				continue
			}
			if win := r.winWith(p, level.Floor); win != "" {
				r.world.Tiles, r.moves = r.world.Tiles.With(p, level.Floor), win
				cells = append(cells, p)
			}
		}
	}
	return cells, r.proved
}

// winWith returns a shortest win with another tile at p if par stays the same, or else "".
func (r *pruning) winWith(p grid.Point, tile level.Tile) string {
	changed := r.world
	changed.Tiles = changed.Tiles.With(p, tile)
	// Only opening a door can shorten the way; after any other change, the old win settles it.
	if r.world.TileAt(p) != level.Door || tile == level.Wall {
		if end, _ := crystals.Replay(changed, r.moves); end.Status == crystals.Won && end.Moves-changed.Moves == len(r.moves) {
			return r.moves
		}
	}
	result := solve(changed, max(time.Until(r.deadline), time.Millisecond))
	if result.Status == solver.Optimal && len(result.Moves) == len(r.moves) {
		return result.Moves
	}
	r.proved = r.proved && (result.Status == solver.Optimal || result.Status == solver.Unsolvable)
	return ""
}
