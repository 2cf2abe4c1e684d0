package solver_test

import (
	"encoding/json"
	"testing"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/internal/testkit/cases"
)

type knownCase struct {
	Name      string
	Level     json.RawMessage
	Optimal   any // a number, "unsolvable", or null if no other solver has proved it
	BestKnown int `json:"best_known"`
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
	for _, c := range cases.Read[knownCase](t, "crystals-levels.jsonl") {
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
