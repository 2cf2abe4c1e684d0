package crystals_test

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/internal/testkit/cases"
)

func TestWalks(t *testing.T) {
	type walk struct {
		Level      json.RawMessage
		Moves      string
		After      crystals.Progress
		MovePlayer map[string]grid.Point `json:"move_player"`
	}
	for i, c := range cases.Read[walk](t, "crystals-walks.jsonl") {
		l, err := level.ReadOne("", c.Level)
		if err != nil {
			t.Fatal(err)
		}
		end, err := crystals.Replay(crystals.Begin(l), c.Moves)
		if err != nil || end.Progress != c.After {
			t.Errorf("case %d: got %+v, %v; want %+v", i+1, end.Progress, err, c.After)
		}
		for move, want := range c.MovePlayer {
			if got, err := crystals.MovePlayer(string(c.Level), move); err != nil || got != want {
				t.Errorf("case %d, %s: got %v, %v; want %v", i+1, move, got, err, want)
			}
		}
		var loaded crystals.World
		state, _ := json.Marshal(end)
		if err := json.Unmarshal(state, &loaded); err != nil || loaded.Progress != end.Progress || !loaded.Tiles.Equal(end.Tiles) {
			t.Errorf("case %d: %s loads as %+v, %v", i+1, state, loaded.Progress, err)
		}
	}
}

func TestMovePlayerIgnoresAKeyOnTheStartAndAnOpenExit(t *testing.T) {
	for _, text := range []string{`{"grid":[[4,3]],"start":[0,0]}`, `{"map":[[0,7]],"start":[0,0]}`} {
		if got, err := crystals.MovePlayer(text, "d"); err != nil || got != (grid.Point{}) {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

func TestALevelLoadsWithAnyCountersThatItGives(t *testing.T) {
	var w crystals.World
	err := json.Unmarshal([]byte(`{"grid":[[4,3,2]],"start":[0,0],"keys":2,"boots":true}`), &w)
	if want := (crystals.Progress{Status: crystals.Playing, CrystalsLeft: 1, Keys: 3, Boots: true}); err != nil || w.Progress != want {
		t.Errorf("got %+v, %v", w.Progress, err)
	}
}

func TestUnknownMoves(t *testing.T) {
	for _, move := range []string{"", "x", "wd", "up", "é"} {
		if _, err := crystals.MovePlayer(`{"grid":[[0]],"start":[0,0]}`, move); err == nil || !strings.Contains(err.Error(), "unknown move") {
			t.Errorf("%q: %v", move, err)
		}
	}
}

func TestImpossibleStatesAreRefused(t *testing.T) {
	for state, want := range map[string]string{
		`{"player":[0,0]}`:                                `"grid" is missing`,
		`{"grid":[[0,1]],"player":[1,0]}`:                 "1,0 cannot be on that wall",
		`{"grid":[[0,1]],"player":[2,0]}`:                 "outside the 2 by 1 map",
		`{"grid":[[2,7]],"player":[1,0],"status":"won"}`:  "cannot be on that exit",
		`{"grid":[[0,5]],"player":[1,0]}`:                 `must be "dead"`,
		`{"grid":[[0,7]],"player":[0,0],"status":"done"}`: `must be "playing"`,
		`{"grid":[[0,7]],"player":[0,0],"keys":-1}`:       "negative",
		`{"grid":[[0,7]],"player":[0,0],"keys":"two"}`:    `"keys" must be a whole number`,
		`{"grid":[[0,7],[0]],"player":[0,0]}`:             "row",
		`{"grid":[[0,9]],"start":[0,0]}`:                  "9",
	} {
		if _, err := crystals.Game.Load([]byte(state)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", state, err, want)
		}
	}
}
