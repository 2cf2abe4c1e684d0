// Package crystals is a puzzle: collect every crystal, then reach the exit.
// Keys open doors, and boots let the player walk on lava.
package crystals

import (
	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// World is one moment of a level.
type World struct {
	Number int // the level's place in its campaign, from 1; 0 for a level on its own
	Tiles  grid.Grid[level.Tile]
	Progress
	Goal game.Goal // what an exercise asks for, or nil; it is no part of the state
}

// Progress is everything about a World but its map.
type Progress struct {
	Status       game.Outcome `json:"status"`
	Player       grid.Point   `json:"player"`
	Moves        int          `json:"moves"`
	Crystals     int          `json:"crystals"`
	CrystalsLeft int          `json:"crystals_left"`
	Keys         int          `json:"keys"`
	Boots        bool         `json:"boots"`
}

// The values of Progress.Status.
const (
	Playing = game.Playing
	Won     = game.Won
	Dead    = game.Dead
)

// Begin returns the first world of a level. An item on the start is collected at once.
func Begin(l level.Level) World {
	w := World{Tiles: l.Tiles}
	w.Status = Playing
	w.CrystalsLeft = len(l.Tiles.Find(level.Crystal))
	return enter(w, l.Start)
}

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

// TileAt returns the tile at p. Beyond the edge of the map, all is wall.
func (w World) TileAt(p grid.Point) level.Tile {
	if !w.Tiles.Contains(p) {
		return level.Wall
	}
	return w.Tiles.At(p)
}
