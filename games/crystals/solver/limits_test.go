package solver_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/grid"
	"example.com/kindling/internal/testkit/cases"
	"example.com/kindling/world"
)

// field is an open square with crystals scattered on it, and the exit in the far corner.
func field(side, count int) crystals.World {
	r := world.NewRand(1)
	tiles := grid.New(side, side, func(p grid.Point) level.Tile {
		if p.X+p.Y == 2*side-2 {
			return level.Exit
		}
		if r.Int(side*side) < count {
			return level.Crystal
		}
		return level.Floor
	})
	return crystals.Begin(level.Level{Tiles: tiles})
}

func checkFeasible(t *testing.T, w crystals.World, got solver.Result, reason string) {
	t.Helper()
	end, _ := crystals.Replay(w, got.Moves)
	if got.Status != solver.Feasible || end.Status != crystals.Won || got.LowerBound >= len(got.Moves) || !strings.Contains(got.Reason, reason) {
		t.Fatalf("got %s (%s) with %d moves, bound %d; want a route, and %q", got.Status, got.Reason, len(got.Moves), got.LowerBound, reason)
	}
}

func hardCase(t *testing.T) (w crystals.World, fewest int) {
	known := cases.Read[knownCase](t, "crystals-levels.jsonl")
	c := known[slices.IndexFunc(known, func(c knownCase) bool { return c.Name == "ladder-mixed-40-1504" })]
	return begin(t, string(c.Level)), c.BestKnown
}

func TestStoppingAtAnyMomentIsHonest(t *testing.T) {
	w, fewest := hardCase(t)
	for _, jobs := range []int{1, 2} {
		for patience := 1; patience < 3000; patience *= 3 {
			asked := 0
			got := solver.Solve(w, solver.Options{Time: time.Hour, Jobs: jobs, Stop: func() bool { asked++; return asked >= patience }})
			checkFeasible(t, w, got, "stopped on request")
			if got.LowerBound > fewest {
				t.Errorf("the bound %d is above the shortest route, %d", got.LowerBound, fewest)
			}
		}
	}
}

func TestTimeRunsOut(t *testing.T) {
	w, _ := hardCase(t)
	checkFeasible(t, w, solver.Solve(w, solver.Options{Time: time.Nanosecond}), "time ran out")
}

func TestALongRouteIsNotReplayedAfterTheTime(t *testing.T) {
	got := solver.Solve(field(100, 100*100), solver.Options{Time: time.Nanosecond})
	if got.Status != solver.Unknown || got.Reason != "time ran out" {
		t.Errorf("got %s (%s), want unknown for lack of time", got.Status, got.Reason)
	}
}

func TestProgressTellsTheBestSoFar(t *testing.T) {
	w, seen := field(200, 2000), solver.Result{}
	got := solver.Solve(w, solver.Options{
		Time:     time.Hour,
		Progress: func(r solver.Result) { seen = r },
		Stop:     func() bool { return seen.Moves != "" },
	})
	checkFeasible(t, w, seen, "")
	if len(got.Moves) > len(seen.Moves) || got.LowerBound < seen.LowerBound {
		t.Error("the result is worse than the progress")
	}
}

func TestLittleMemoryStillGivesAGoodRoute(t *testing.T) {
	w := field(40, 150)
	got := solver.Solve(w, solver.Options{Time: time.Hour, Memory: 1e6})
	checkFeasible(t, w, got, "memory")
	if best := solver.Solve(w, solver.Options{Time: time.Hour}); got.LowerBound > len(best.Moves) || len(got.Moves) > len(best.Moves)*103/100 {
		t.Errorf("got %d moves and the bound %d, where the shortest route has %d", len(got.Moves), got.LowerBound, len(best.Moves))
	}
}

func TestLargeLevelsSoonGetARouteNearTheBound(t *testing.T) {
	for _, c := range []struct{ side, crystals, patience, percent int }{
		{1024, 5000, 600, 150},
		{600, 300, 300, 120}, // small enough for a proof, but that is slow to begin
	} {
		w, asked := field(c.side, c.crystals), 0
		got := solver.Solve(w, solver.Options{Time: time.Hour, Stop: func() bool { asked++; return asked > c.patience }})
		checkFeasible(t, w, got, "stopped")
		if len(got.Moves) > got.LowerBound*c.percent/100 {
			t.Errorf("%+v: %d moves are far from the bound %d", c, len(got.Moves), got.LowerBound)
		}
	}
}

func TestOneThreadAlwaysFindsTheSameRoute(t *testing.T) {
	w, opts := field(30, 80), solver.Options{Time: time.Hour, Jobs: 1}
	if first, second := solver.Solve(w, opts), solver.Solve(w, opts); first.Moves != second.Moves || first.Status != solver.Optimal {
		t.Errorf("got %+v, then %+v", first, second)
	}
}
