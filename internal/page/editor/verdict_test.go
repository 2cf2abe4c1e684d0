package editor_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/kindling/internal/page/editor"
)

func TestVerdicts(t *testing.T) {
	const world = `world: {"width":4,"height":1,"player":[0,0],"facing":"east","object":[1,0],`
	for _, c := range []struct{ name, board, want string }{
		{"par and route", "@*E", "Par 2 moves; route [0,0 1,0 2,0]; faults []; needless []"},
		{"a walled crystal", "@E#*", "Unsolvable; route []; faults [3,0]; needless []"},
		{"all of it matters", "@kDb~E", "Par 5 moves; route [0,0 1,0 2,0 3,0 4,0 5,0]; faults []; needless []"},
		{"a spare key", "@kkDE", "Par 4 moves; route [0,0 1,0 2,0 3,0 4,0]; faults []; needless [1,0]"},
		{"boots without lava", "@bE", "Par 2 moves; route [0,0 1,0 2,0]; faults []; needless [1,0]"},
		{"a door to nowhere", "Dk@E", "Par 1 move; route [2,0 3,0]; faults []; needless [0,0 1,0]"},
		{"a door that forces a detour", "@DE|...", "Par 4 moves; route [0,0 0,1 1,1 2,1 2,0]; faults []; needless []"},
		{"a fire", world + `"fires":[[2,0]]}`, "Par 3 actions; route [0,0 1,0]; faults []; needless []"},
		{"a walled fire", world + `"fires":[[3,0]],"walls":[[2,0]]}`, "Unsolvable; route []; faults [3,0]; needless []"},
		{"no fire", world + `"fires":[]}`, "Unsolvable; route []; faults []; needless []"},
	} {
		board := open(t, c.board).Draft().Board()
		v := board.Game().Editing.Judge(board.World(), time.Hour, time.Hour)
		got := fmt.Sprintf("%s; route %v; faults %v; needless %v", v.Headline, v.Route, v.Faults, v.Needless)
		if explained := v.Detail != ""; got != c.want || !v.Final || explained != (len(v.Route) == 0 || len(v.Needless) > 0) {
			t.Errorf("%s: %s (%q, final %v)", c.name, got, v.Detail, v.Final)
		}
	}
}

func TestQuestionsCoverTheListAndThenStop(t *testing.T) {
	e := open(t, "@bE||@#E")
	stale, _ := e.Question(false).Answer()
	drag(e, editor.Pencil, "key", at(1, 0))
	e.Hear(stale)
	if e.Screen().Quick == 0 {
		t.Error("the answer about an older drawing was taken for this one")
	}
	for s := e.Screen(); s.Quick != 0 || s.Thorough != 0; s = e.Screen() {
		answer, err := e.Question(s.Quick == 0).Answer()
		if err != nil {
			t.Fatal(err)
		}
		e.Hear(answer)
	}
	e.SetName("Renamed")
	s := e.Screen()
	if got := fmt.Sprint(s.List, s.Detail, s.Quick); got != "[{1 Renamed optimal Par 2 moves} {2 Crystals 2 unsolvable Unsolvable}]No difference to par: the key at 1,0.0" {
		t.Error(got)
	}
}
