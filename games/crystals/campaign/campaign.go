// Package campaign makes a whole game of the Crystals rules: it adds the
// levels, the solver's hints and verdicts, and endless levels from the generator.
package campaign

import (
	_ "embed"
	"fmt"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/generator"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/world"
)

//go:embed levels.txt
var text []byte

// Levels returns the built-in levels.
func Levels() []level.Level {
	levels, err := level.ReadAll("levels.txt", text)
	if err != nil {
		panic(err)
	}
	return levels
}

// Game returns Crystals as the page plays it.
func Game() game.Game {
	g := crystals.Game
	g.Levels = Of("The Crystal Caves", Levels())
	g.AfterWin = 2 * time.Second
	g.Advise, g.Lost = advise, lost
	g.Editing = crystals.Editing()
	g.Editing.Judge = judge
	g.New = func(seed uint64) game.World {
		l, _ := generator.Generate(seed, generator.Medium)
		return crystals.Begin(l)
	}
	return g
}

// Of makes a campaign of levels.
func Of(title string, levels []level.Level) *game.Campaign {
	c := &game.Campaign{Title: title, Levels: make([]game.Level, len(levels))}
	for i, l := range levels {
		c.Levels[i] = game.Level{ID: id(l), Name: l.Name, Note: l.Note, Begin: func() game.World {
			w := crystals.Begin(l)
			w.Number = i + 1
			return w
		}}
	}
	c.Number = func(loaded game.World) int {
		if w := loaded.(crystals.World); w.Number >= 1 && w.Number <= len(levels) && isPartOf(w, levels[w.Number-1]) {
			return w.Number
		}
		return 0
	}
	return c
}

func id(l level.Level) string {
	content := fmt.Appendf(nil, "%d %v ", l.Tiles.Width(), l.Start)
	for _, tile := range l.Tiles.All() {
		content = append(content, byte(tile))
	}
	return game.LevelID(content)
}

// isPartOf reports whether w has the map of l, less some items and doors.
func isPartOf(w crystals.World, l level.Level) bool {
	for p, tile := range l.Tiles.All() {
		gone := w.Tiles.At(p) == level.Floor && (tile.IsItem() || tile == level.Door)
		if w.Tiles.At(p) != tile && !gone {
			return false
		}
	}
	return w.Tiles.Width() == l.Tiles.Width() && w.Tiles.Height() == l.Tiles.Height()
}

// A tab has less memory to spare than the command.
const searchMemory = 256 << 20

func advise(w game.World, limit time.Duration) game.Advice {
	result := solver.Solve(w.(crystals.World), solver.Options{Time: limit, Memory: searchMemory})
	directions, _ := crystals.ParseMoves(result.Moves) // the solver has replayed them
	keys := make([]world.Key, len(directions))
	for i, d := range directions {
		keys[i] = game.Arrow(d)
	}
	return game.Advice{Keys: keys, Proved: result.Status == solver.Optimal}
}

func lost(w game.World) string {
	if result := solver.Winnable(w.(crystals.World), time.Second); result.Status == solver.Unsolvable {
		return result.Reason
	}
	return ""
}
