package crystals

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

const id = level.GameID

// MarshalJSON writes w as gameState() returns it.
func (w World) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Game  string          `json:"game"`
		Level int             `json:"level"`
		Grid  json.RawMessage `json:"grid"`
		Progress
	}{id, w.Number, tileNumbers(w.Tiles), w.Progress})
}

// tileNumbers writes the rows directly: a large map has a million tiles.
func tileNumbers(tiles grid.Grid[level.Tile]) []byte {
	text := []byte("[")
	for _, row := range tiles.Rows() {
		text = append(text, '[')
		for _, tile := range row {
			text = append(text, '0'+byte(tile), ',')
		}
		text = append(text[:len(text)-1], "],"...)
	}
	return append(text[:len(text)-1], ']')
}

// UnmarshalJSON reads a state as gameState() returns it, or a level, which has a
// start in place of a player. It refuses a state that the rules could not hold.
func (w *World) UnmarshalJSON(data []byte) error {
	var s struct {
		Level     int
		Grid, Map json.RawMessage
		Player    *grid.Point
		Progress  `json:"-"`
	}
	s.Status = Playing
	if err := cmp.Or(game.Decode(data, &s), game.Decode(data, &s.Progress)); err != nil {
		return err
	}
	var tiles grid.Grid[level.Tile]
	var err error
	switch {
	case s.Player == nil:
		var l level.Level
		l, err = level.ReadOne("", data)
		tiles, s.Progress.Player = l.Tiles, l.Start
	case s.Grid != nil:
		tiles, err = level.ReadTiles(s.Grid)
	case s.Map != nil:
		tiles, err = level.ReadTiles(s.Map)
	default:
		err = errors.New(`"grid" is missing: give rows of tile numbers, like [[0, 2, 7]]`)
	}
	if err != nil {
		return err
	}
	loaded := World{Number: s.Level, Tiles: tiles, Progress: s.Progress}
	loaded.CrystalsLeft = len(tiles.Find(level.Crystal))
	if loaded.TileAt(loaded.Player).IsItem() {
		loaded = enter(loaded, loaded.Player)
	}
	if err := loaded.check(); err != nil {
		return err
	}
	*w = loaded
	return nil
}

func (w World) check() error {
	if min(w.Number, w.Moves, w.Crystals, w.Keys) < 0 {
		return errors.New(`"level", "moves", "crystals" and "keys" cannot be negative`)
	}
	if !w.Tiles.Contains(w.Player) {
		return fmt.Errorf("the player at %v is outside the %d by %d map", w.Player, w.Tiles.Width(), w.Tiles.Height())
	}
	tile := w.TileAt(w.Player)
	if tile == level.Door || blocks(w, tile) {
		return fmt.Errorf("the player at %v cannot be on that %v tile", w.Player, tile)
	}
	arriving := w
	arriving.Status = Playing
	if want := enter(arriving, w.Player).Status; w.Status != want {
		return fmt.Errorf(`"status" is %.20q, but with the player on %v at %v it must be %q`, w.Status, tile, w.Player, want)
	}
	return nil
}
