package solver_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
)

type knownCase struct {
	Name      string
	Level     json.RawMessage
	Optimal   any // a number, "unsolvable", or null if no other solver has proved it
	BestKnown int `json:"best_known"`
}

func knownCases(t *testing.T) (cases []knownCase) {
	data, err := os.ReadFile("../../../testdata/cases/crystals-levels.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var c knownCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func begin(t *testing.T, text string) crystals.World {
	t.Helper()
	l, err := level.ReadOne("", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return crystals.Begin(l)
}

func TestKnownAnswers(t *testing.T) {
	for _, c := range knownCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			w, opts := begin(t, string(c.Level)), solver.Options{Time: time.Hour}
			switch want := c.Optimal.(type) {
			case float64:
				checkAnswer(t, w, int(want), opts)
			case string:
				checkAnswer(t, w, -1, opts)
			default:
				if got := solver.Solve(w, opts); got.Status != solver.Optimal || len(got.Moves) > c.BestKnown {
					t.Errorf("got %+v, want a proof and at most %d moves", got, c.BestKnown)
				}
			}
		})
	}
}
