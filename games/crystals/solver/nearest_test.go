package solver_test

import (
	"os"
	"testing"
	"time"

	"example.com/kindling/games/crystals/solver"
)

func TestAnUnprovedRouteIsNoWorseThanWalkingToTheNearestCrystal(t *testing.T) {
	text, err := os.ReadFile("../../../testdata/cases/doors-112.txt")
	if err != nil {
		t.Fatal(err)
	}
	looks := 0 // They come about once a millisecond, so this is less than a hint gets, on any machine.
	got := solver.Solve(begin(t, string(text)), solver.Options{Time: time.Hour, Jobs: 1, Stop: func() bool { looks++; return looks > 50 }})
	if got.Status != solver.Feasible || len(got.Moves) > 334 {
		t.Errorf("%s in %d moves", got.Status, len(got.Moves))
	}
}
