package frog

import (
	"time"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/picture"
)

// A World is its own drawing, since nothing of it is lost when play begins.
var editing = game.Editing{
	Blank: func() game.Drawing { return World{Game: "frog", Fly: 2} },
	Open: func(w game.World) game.Drawing {
		return World{Game: "frog", Frog: w.(World).Frog, Fly: w.(World).Fly}
	},
	Brushes: []game.Brush{
		{Name: "frog", Paints: game.OneCell, Picture: func(string, bool) picture.Image { return frogPicture() }},
		{Name: "fly", Paints: game.OneCell, Picture: func(string, bool) picture.Image { return flyPicture() }},
	},
	Judge: func(start game.World, _, _ time.Duration) game.Verdict {
		w := start.(World)
		if w.Fly < w.Frog {
			return game.Unwinnable("the frog cannot hop back", []grid.Point{{X: w.Fly}})
		}
		return game.Winnable(nil, game.Count(w.Fly-w.Frog, "hop"), true)
	},
}

// Begin returns w.
func (w World) Begin() game.World { return w }

// Size is always that of one row.
func (w World) Size() (columns, rows int) { return width, 1 }

// Resize keeps it so.
func (w World) Resize(int, int) game.Drawing { return w }

// Start returns the frog's cell.
func (w World) Start() grid.Point { return grid.Point{X: w.Frog} }

// At says what sits on a cell.
func (w World) At(spot game.Spot) (ground string, things []string) {
	return "", map[int][]string{w.Frog: {"frog"}, w.Fly: {"fly"}}[spot.Cell.X]
}

// Paint moves the frog or the fly.
func (w World) Paint(s game.Stroke) game.Drawing {
	switch {
	case s.Erase:
	case s.Brush == "frog":
		w.Frog = s.Spots[0].Cell.X
	default:
		w.Fly = s.Spots[0].Cell.X
	}
	return w
}
