package learn_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/course"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
)

func TestMovePlayerCoversEachDirectionTileAndEdgeButNoLava(t *testing.T) {
	e := builtin(t, "move-player")
	rapid.Check(t, func(t *rapid.T) {
		suite, met := e.Suite(rapid.Uint64().Draw(t, "seed")), map[string]bool{}
		for i := range suite.Len() {
			c := suite.Case(i)
			var args [2]string
			if err := json.Unmarshal([]byte(c.Args), &args); err != nil {
				t.Fatal(err)
			}
			w := c.World.(crystals.World)
			d, _ := crystals.ParseMove(args[1])
			to := w.Player.Step(d)
			if want, err := crystals.MovePlayer(args[0], args[1]); err != nil || "["+want.String()+"]" != c.Want || w.TileAt(to) == level.Lava {
				t.Fatalf("%s wants %s, and the rules say %v, %v", c.Args, c.Want, want, err)
			}
			met[fmt.Sprint(d, w.TileAt(to), w.Tiles.Contains(to), w.Tiles.Width() > w.Tiles.Height())] = true
		}
		if len(met) != 4*8*2 {
			t.Fatalf("only %d kinds of case", len(met))
		}
	})
}

func TestGeneratedCasesCanAllBePassed(t *testing.T) {
	generated := slices.DeleteFunc(slices.Clone(course.Exercises()), func(e *learn.Exercise) bool { return e.Generate == "" })
	rapid.Check(t, func(t *rapid.T) {
		e := generated[rapid.IntRange(0, len(generated)-1).Draw(t, "exercise")]
		check := e.Suite(rapid.Uint64().Draw(t, "seed")).Check(languages.Default(), e.Answer.In("javascript"))
		program, _ := jsengine.Load(check.Load())
		attempt := check.Attempt(rapid.IntRange(0, check.Total-1).Draw(t, "case"))
		program.Run(lang.Begin{}, attempt.Serve)
		v := attempt.Verdict()
		if v.Status != learn.Passed || v.Actions < v.Par || e.ID == "move-object-to" && v.Actions != v.Par {
			t.Fatalf("%s: %+v", e.ID, v)
		}
	})
}

func TestASeedPicksTheWorlds(t *testing.T) {
	e := builtin(t, "put-out-fires")
	seen := map[string]bool{}
	for _, seed := range []uint64{0, 1, 2, 1} {
		for i, suite := 0, e.Suite(seed); i < suite.Len(); i++ {
			seen[suite.Case(i).World.Text()] = true
		}
	}
	if len(seen) != 300 || e.Suite(0).Case(6).World.Text() != firegrid.New(7).Text() {
		t.Errorf("%d different worlds, want 300; and world 7 should be the game with seed 7", len(seen))
	}
}

func TestAFailureReplaysAfterATripThroughJSON(t *testing.T) {
	e := builtin(t, "collect-crystals")
	text, err := json.Marshal(check(e, 5, answer(t, e.ID, "stays-inside.js")).Worst())
	var v learn.Verdict
	if err != nil || json.Unmarshal(text, &v) != nil {
		t.Fatal(err)
	}
	worlds := e.Suite(5).Replay(v)
	if last := worlds[len(worlds)-1].World.(crystals.World); len(worlds) != v.Actions+1 || last.CrystalsLeft != 0 {
		t.Errorf("%d worlds for %d moves, ending with\n%s", len(worlds), v.Actions, last.Text())
	}
}

func TestOnlyAProgramThatNeverFinishesIsSparedTheRest(t *testing.T) {
	e := builtin(t, "to-the-wall")
	if r := check(e, 0, "while (true) turnLeft()"); len(r.Verdicts) != 10 || r.Status() != learn.Timeout {
		t.Errorf("%d worlds tried, status %q", len(r.Verdicts), r.Status())
	}
	if r := check(e, 0, "if (frontIsClear()) while (true) turnLeft()"); len(r.Verdicts) != 20 || r.Passed() != 1 || r.Status() != learn.Failed {
		t.Errorf("%d worlds tried, %s", len(r.Verdicts), r.Summary())
	}
}

func BenchmarkCommand(b *testing.B) {
	suite := builtin(b, "put-out-fires").Suite(0)
	attempt := suite.CheckUnread().Attempt(0)
	for i := 1; b.Loop(); i++ {
		if i%200 == 0 {
			attempt = suite.CheckUnread().Attempt(0)
		}
		if _, err := attempt.Call(1, nil); err != nil {
			b.Fatal(err)
		}
	}
}
