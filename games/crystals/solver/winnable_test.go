package solver_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
)

func ExampleSolve() {
	l, _ := level.ReadOne("", []byte("k.@D*E"))
	result := solver.Solve(crystals.Begin(l), solver.Options{})
	fmt.Println(result.Status, result.Moves)
	// Output: optimal aaddddd
}

func TestReasons(t *testing.T) {
	for _, c := range []struct{ level, moves, reason, cells string }{
		{"@.*", "", "the level has no exit", "[]"},
		{"E@#*", "", "the crystal at 3,0 is walled off", "[3,0]"},
		{"@E*", "", "the crystal at 2,0 is walled off", "[2,0]"},
		{"@*#E", "", "the exit at 3,0 is walled off", "[3,0]"},
		{"E@~*b", "", "the crystal at 3,0 is beyond lava and no boots can be reached", "[3,0]"},
		{"@DkE", "", "the exit at 3,0 is behind 1 door and no key can be reached", "[3,0]"},
		{"E@kDD*k", "", "the crystal at 5,0 is behind 2 doors and only 1 key can be reached", "[5,0]"},
		{".Dk@DE", "aa", "the exit at 5,0 is behind 1 door and no key can be reached", "[5,0]"},
		{"*Dk@D*\n###E##", "", "the keys run out whichever doors are opened, and something stays locked away, such as the crystal at ", ""},
		{"E@~", "d", "the player has died in the lava at 2,0", "[2,0]"},
	} {
		w, _ := crystals.Replay(begin(t, c.level), c.moves)
		for _, got := range []solver.Result{solver.Solve(w, solver.Options{}), solver.Winnable(w, time.Hour)} {
			if got.Status != solver.Unsolvable || !strings.HasPrefix(got.Reason, c.reason) || !strings.HasSuffix(fmt.Sprint(got.Cells), c.cells) {
				t.Errorf("%q after %q: got %+v, want %q at %s", c.level, c.moves, got, c.reason, c.cells)
			}
		}
	}
}

// Each of these has far too many orders of doors to try them one by one.
func TestManyDoors(t *testing.T) {
	vaults := func(n int, hall string) string {
		return "#" + strings.Repeat("*#", n) + strings.Repeat("#", len(hall)) + "\n#" + strings.Repeat("D#", n) + strings.Repeat("#", len(hall)) +
			"\nE" + strings.Repeat("k.", n/2) + "@" + strings.Repeat(".", n-1) + hall
	}
	for text, want := range map[string]solver.Status{
		"@" + strings.Repeat("kD", 500) + "E":                         solver.Feasible,
		vaults(60, strings.Repeat("k", 29)):                           solver.Unsolvable,
		vaults(60, strings.Repeat("D", 20)+strings.Repeat("k", 50)):   solver.Feasible,
		vaults(60, strings.Repeat("D", 20)+strings.Repeat("k", 49)):   solver.Unsolvable,
		vaults(60, strings.Repeat("D", 31)+strings.Repeat("k", 100)):  solver.Unsolvable,
		vaults(60, strings.Repeat("D.", 20)+strings.Repeat("k", 100)): solver.Feasible,
	} {
		if got := solver.Winnable(begin(t, text), time.Minute); got.Status != want {
			t.Errorf("%s\ngot %+v, want %s", text, got, want)
		}
	}
}
