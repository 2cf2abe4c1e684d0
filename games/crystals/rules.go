package crystals

import (
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// Move returns the world after one step in direction d, and whether the step happened.
func Move(w World, d grid.Direction) (World, bool) {
	to := w.Player.Step(d)
	if w.Status != Playing || blocks(w, w.TileAt(to)) {
		return w, false
	}
	w.Moves++
	return enter(w, to), true
}

func blocks(w World, tile level.Tile) bool {
	return tile == level.Wall ||
		tile == level.Door && w.Keys == 0 ||
		tile == level.Exit && w.CrystalsLeft > 0
}

// enter puts the player on p and lets the tile there act.
func enter(w World, p grid.Point) World {
	w.Player = p
	tile := w.TileAt(p)
	switch tile {
	case level.Crystal:
		w.Crystals++
		w.CrystalsLeft--
	case level.Door:
		w.Keys--
	case level.Key:
		w.Keys++
	case level.Boots:
		w.Boots = true
	case level.Lava:
		if !w.Boots {
			w.Status = Dead
		}
	case level.Exit:
		w.Status = Won
	}
	if tile.IsItem() || tile == level.Door {
		w.Tiles = w.Tiles.With(p, level.Floor)
	}
	return w
}

// FirstMove returns where one step from the start of l leads. It assumes no
// keys and a crystal still missing, so doors and exits always block.
func FirstMove(l level.Level, d grid.Direction) grid.Point {
	w := World{Tiles: l.Tiles, Progress: Progress{Status: Playing, Player: l.Start, CrystalsLeft: 1}}
	w, _ = Move(w, d)
	return w.Player
}

// MovePlayer is FirstMove for a level written as JSON and a move "w", "a", "s" or "d".
func MovePlayer(levelJSON, move string) (grid.Point, error) {
	l, err := level.ReadOne("", []byte(levelJSON))
	if err != nil {
		return grid.Point{}, err
	}
	d, err := ParseMove(move)
	if err != nil {
		return grid.Point{}, err
	}
	return FirstMove(l, d), nil
}
