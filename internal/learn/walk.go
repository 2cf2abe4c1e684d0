package learn

import (
	"encoding/json"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// Walkable reports whether e's function is a rule of Crystals, so that a learner can play through it.
func (e *Exercise) Walkable() bool { return e.Generate == firstMoves || e.Generate == wholeMoves }

// Walk returns an exercise whose one case asks a Walkable exercise's function for a move from w.
func (e *Exercise) Walk(w crystals.World, d grid.Direction) (*Exercise, error) {
	c := wholeMoveCase(w, d)
	if e.Generate == firstMoves {
		c = firstMoveCase(w, d)
	}
	return Parse(fmt.Appendf(nil, `{"id":"walk","function":%s,"cases":[{"args":%s,"want":%s,"hint":%s}]}`, encode(e.Function), c.Args, c.Want, encode(c.hint)))
}

// Shown returns the board as a Walkable exercise's function left it, right or
// wrong. It fails if what the function returned cannot be drawn.
func (e *Exercise) Shown(before game.World, returned string) (game.World, bool) {
	w, ok := before.(crystals.World)
	if !ok || !e.Walkable() {
		return nil, false
	}
	from, total := w.Player, w.Crystals+w.CrystalsLeft
	if e.Generate == firstMoves {
		ok = w.Player.UnmarshalJSON([]byte(returned)) == nil
	} else {
		var state struct{ Grid json.RawMessage }
		ok = json.Unmarshal([]byte(returned), &state) == nil && json.Unmarshal([]byte(returned), &w.Progress) == nil
		tiles, err := level.ReadTiles(state.Grid)
		ok = ok && err == nil && (w.Status == game.Playing || w.Status == game.Won || w.Status == game.Dead)
		w.Tiles, w.Crystals = tiles, total-w.CrystalsLeft
	}
	if w.Player != from {
		w.Moves++
	}
	return w, ok && w.Tiles.Contains(w.Player)
}
