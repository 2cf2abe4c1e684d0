package games_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/games"
)

func state(t *rapid.T, w game.World) string {
	text, err := json.Marshal(w)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Every game in the list, and so any new one, must keep these promises.
func TestWorldsAreValuesThatSurviveJSON(t *testing.T) {
	for _, g := range games.All() {
		t.Run(g.ID, func(t *testing.T) {
			starts := []game.World{g.New(0), g.New(1), g.New(2)}
			rapid.Check(t, func(t *rapid.T) {
				w := rapid.SampledFrom(starts).Draw(t, "start")
				worlds, states := []game.World{w}, []string{state(t, w)}
				for _, control := range rapid.SliceOfN(rapid.IntRange(0, len(g.Controls)-1), 20, 60).Draw(t, "keys") {
					next, happened := w.Press(g.Controls[control].Key)
					if !happened && state(t, next) != state(t, w) {
						t.Fatalf("a refused %s changed the world", g.Controls[control].Key)
					}
					for i := 0; g.Tick != nil && i < 5; i++ {
						next = g.Tick(next)
					}
					w.Press(g.Controls[control].Key) // a second future must not overwrite the first
					w.Picture(game.View{Width: 300, Height: 300, From: next, Progress: 0.5, Hint: g.Controls[control].Key})
					w, worlds, states = next, append(worlds, next), append(states, state(t, next))
				}
				for i, w := range worlds {
					if state(t, w) != states[i] {
						t.Fatalf("world %d was changed later", i)
					}
				}
				loaded, err := g.Load([]byte(state(t, w)))
				if err != nil || state(t, loaded) != state(t, w) || loaded.Text() != w.Text() {
					t.Fatalf("%s does not load as itself: %v", state(t, w), err)
				}
			})
		})
	}
}
