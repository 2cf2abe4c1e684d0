package crystals

import "example.com/kindling/games/crystals/level"

// Level undoes Begin: it returns the level of which w is the first world, if there is one.
func (w World) Level() (level.Level, bool) {
	for _, under := range []level.Tile{level.Floor, level.Crystal, level.Key, level.Boots} {
		l := level.Level{Tiles: w.Tiles.With(w.Player, under), Start: w.Player}
		if w.TileAt(w.Player) == level.Floor && Begin(l).Progress == w.Progress {
			return l, true
		}
	}
	return level.Level{}, false
}
