package generator_test

import (
	"testing"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/generator"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
)

func TestLevelsAreSolvableAndRiseInDifficulty(t *testing.T) {
	easier := 0
	for _, d := range []generator.Difficulty{generator.Easy, generator.Medium, generator.Hard} {
		total := 0
		for seed := range uint64(6) {
			l, rating := generator.Generate(seed, d)
			result := solver.Solve(crystals.Begin(l), solver.Options{Time: time.Minute})
			if l.Check() != nil || result.Status != solver.Optimal || len(result.Moves) != rating.Par {
				t.Errorf("%s %d: %v, %+v, %+v", d, seed, l.Check(), result, rating)
			}
			if rating.Luck == 100 {
				t.Errorf("%s %d: no choice of door matters", d, seed)
			}
			total += rating.Score()
		}
		if total <= easier {
			t.Errorf("%s scores %d, after %d", d, total, easier)
		}
		easier = total
	}
}

func TestRating(t *testing.T) {
	for text, want := range map[string]generator.Rating{
		"@*E":          {Par: 2, Luck: 100},
		".D@kD*E":      {Par: 4, Luck: 50},
		"b@~*E":        {Par: 5, Luck: 100, BootsMatter: true},
		"*...@.*E":     {Par: 11, Luck: 100, Detour: 4},
		"*kD@k*D*E":    {Par: 13, Luck: 50, Detour: 2},
		"@.b*E\n.....": {Par: 4, Luck: 100},
	} {
		l, err := level.ReadOne("", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := generator.Rate(l); got != want {
			t.Errorf("%q: got %#v, want %#v", text, got, want)
		}
	}
}
