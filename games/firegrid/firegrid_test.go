package firegrid_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
	"example.com/kindling/internal/testkit/cases"
	"example.com/kindling/world"
)

func play(w firegrid.World, keys []world.Key) firegrid.World {
	for _, key := range keys {
		next, _ := w.Press(key)
		w = next.(firegrid.World)
	}
	return w
}

func load(t *testing.T, state string) (w firegrid.World) {
	t.Helper()
	if err := json.Unmarshal([]byte(state), &w); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestErrands(t *testing.T) {
	type errand struct {
		World   firegrid.World
		Target  grid.Point
		Actions *int
	}
	for i, c := range cases.Read[errand](t, "firegrid-errands.jsonl") {
		keys, err := firegrid.Errand(c.World, c.Target)
		if (err != nil) != (c.Actions == nil) {
			t.Fatalf("case %d: %v", i+1, err)
		}
		if end := play(c.World, keys); err == nil && (end.Actions != *c.Actions || len(keys) != *c.Actions || end.Object != firegrid.LyingAt(c.Target)) {
			t.Errorf("case %d: %d actions leave the object at %v; want %d", i+1, len(keys), end.Object, *c.Actions)
		}
	}
}

func TestPar(t *testing.T) {
	type par struct {
		World   firegrid.World
		Actions int
	}
	for i, c := range cases.Read[par](t, "firegrid-par.jsonl") {
		advice := firegrid.Advise(c.World, time.Minute)
		if !advice.Proved || len(advice.Keys) != c.Actions || !play(c.World, advice.Keys).Won {
			t.Errorf("case %d: got %d actions, want %d", i+1, len(advice.Keys), c.Actions)
		}
	}
}

// fewestActions searches every state of the real rules.
func fewestActions(start firegrid.World) int {
	seen := map[string]bool{}
	for queue := []firegrid.World{start}; len(queue) > 0; queue = queue[1:] {
		for _, key := range []world.Key{world.KeyUp, world.KeyLeft, world.KeyRight, world.KeySpace} {
			w := play(queue[0], []world.Key{key})
			if w.Won {
				return w.Actions
			}
			if state := fmt.Sprint(w.Player, w.Facing, w.Object, w.Fires); !seen[state] {
				seen[state], queue = true, append(queue, w)
			}
		}
	}
	return 0
}

func TestAdviceAgreesWithPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := grid.New(4, 3, func(grid.Point) bool { return true }).Find(true)
		cells := rapid.Permutation(all).Draw(t, "cells")
		walls := cells[5:rapid.IntRange(5, 10).Draw(t, "walls")]
		w := firegrid.World{
			Walls:  grid.New(4, 3, func(p grid.Point) bool { return slices.Contains(walls, p) }),
			Player: cells[rapid.IntRange(0, 2).Draw(t, "player")], Facing: rapid.SampledFrom(grid.Directions[:]).Draw(t, "facing"),
			Object: rapid.SampledFrom([]firegrid.Object{firegrid.LyingAt(cells[1]), {Carried: true}}).Draw(t, "object"),
			Fires:  cells[2:rapid.IntRange(3, 5).Draw(t, "fires")],
		}
		want, got := fewestActions(w), firegrid.Advise(w, time.Minute)
		if len(got.Keys) != want || (firegrid.Lost(w) != "") != (want == 0) {
			t.Fatalf("%s got %v and %q, want %d", w.Text(), got, firegrid.Lost(w), want)
		}
	})
}

func TestManyFiresGetARouteButNoProof(t *testing.T) {
	w := load(t, `{"width":30,"height":30,"player":[0,0],"object":[1,0]}`)
	for i := range 25 {
		w.Fires = append(w.Fires, grid.Point{X: i * 7 % 30, Y: i + 2})
	}
	if advice := firegrid.Advise(w, time.Minute); advice.Proved || !play(w, advice.Keys).Won {
		t.Errorf("got %+v", advice)
	}
}

func TestSeedsGiveFairGames(t *testing.T) {
	facings := map[grid.Direction]bool{}
	for seed := range uint64(10_000) {
		w := firegrid.New(seed)
		facings[w.Facing] = true
		if w.Check() != nil || len(w.Fires) != 3 || w.Player != (grid.Point{X: 9, Y: 9}) ||
			slices.Contains(w.Fires, w.Player) || w.Object.At == w.Player || firegrid.Lost(w) != "" {
			t.Fatalf("seed %d:\n%s", seed, w.Text())
		}
	}
	if len(facings) != 4 {
		t.Errorf("facings: %v", facings)
	}
}

func TestRefusedActions(t *testing.T) {
	for name, c := range map[string]struct {
		state  string
		action func(firegrid.World) (firegrid.World, bool)
	}{
		"walk off the edge":   {`{"player":[0,0]}`, firegrid.MoveForward},
		"walk into a wall":    {`{"player":[0,1],"walls":[[0,0]]}`, firegrid.MoveForward},
		"pick from underfoot": {`{"player":[1,1],"object":[1,1]}`, firegrid.Pick},
		"pick no object":      {`{"player":[0,1]}`, firegrid.Pick},
		"drop over the edge":  {`{"player":[0,0],"object":null}`, firegrid.Drop},
		"drop nothing":        {`{"player":[1,1],"object":[5,5]}`, firegrid.Drop},
		"turn after a win":    {`{"player":[1,1],"won":true}`, firegrid.TurnLeft},
	} {
		if w, happened := c.action(load(t, c.state)); happened || w.Actions != 0 {
			t.Errorf("%s happened", name)
		}
	}
	if w, _ := firegrid.Drop(load(t, `{"player":[1,1],"object":null}`)); w.Won {
		t.Error("a world without fires was won")
	}
}

func TestImpossibleStatesAreRefused(t *testing.T) {
	for state, want := range map[string]string{
		`{}`:                                              `"player" is missing`,
		`{"player":[10,0]}`:                               "10,0 is outside the grid",
		`{"player":[0,0],"walls":[[0,0]]}`:                "is in a wall",
		`{"player":[0,0],"width":1025}`:                   "from 1 to 1024",
		`{"player":[0,0],"facing":"up"}`:                  `not "up"`,
		`{"player":[0,0],"object":"here"}`:                `"object": a position`,
		`{"player":[0,0],"fires":[[1,1],[1,1]]}`:          "twice",
		`{"player":[0,0],"fires":[[1,1]],"object":[1,1]}`: "burning fire",
		`{"player":[0,0],"fires":[[1,1]],"won":true}`:     "still burns",
	} {
		if _, err := firegrid.Game.Load([]byte(state)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", state, err, want)
		}
	}
}
