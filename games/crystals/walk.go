package crystals

import (
	"encoding/json"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// walkLevel has every tile, and open edges to walk off.
const walkLevel = `{"start": [1, 2], "grid": [
	[0, 0, 4, 1, 2, 0, 1, 6, 0],
	[0, 1, 0, 1, 0, 0, 1, 0, 0],
	[0, 0, 0, 3, 0, 0, 0, 0, 1],
	[1, 1, 0, 1, 5, 5, 5, 5, 5],
	[2, 0, 0, 1, 7, 0, 0, 0, 2]]}`

// walk is play through a learner's rule. ask makes the call for a move, and show puts its result into a world.
func walk(ask func(World, grid.Direction) game.Case, show func(World, []byte) (World, bool)) *game.Walk {
	return &game.Walk{
		Help:  "Press w, a, s or d. Your function decides what happens.",
		Death: "Lava! Your rules got that right.",
		Start: func() game.World {
			w, _ := game.Load[World]([]byte(walkLevel)) // A test plays it.
			return w
		},
		Ask: func(w game.World, key world.Key) (game.Case, bool) {
			d, ok := keyDirection(key)
			return ask(w.(World), d), ok
		},
		Show: func(before game.World, returned string) (game.World, bool) {
			w, ok := show(before.(World), []byte(returned))
			if w.Player != before.(World).Player {
				w.Moves++
			}
			return w, ok && w.Tiles.Contains(w.Player)
		},
	}
}

func showCell(w World, returned []byte) (World, bool) {
	err := w.Player.UnmarshalJSON(returned)
	return w, err == nil
}

func showState(w World, returned []byte) (World, bool) {
	total := w.Crystals + w.CrystalsLeft
	var state struct{ Grid json.RawMessage }
	if json.Unmarshal(returned, &state) != nil || json.Unmarshal(returned, &w.Progress) != nil {
		return w, false
	}
	tiles, err := level.ReadTiles(state.Grid)
	w.Tiles, w.Crystals = tiles, total-w.CrystalsLeft
	return w, err == nil && slices.Contains([]game.Outcome{Playing, Won, Dead}, w.Status)
}
