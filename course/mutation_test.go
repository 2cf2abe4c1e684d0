package course_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/kindling/course"
	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/world"
)

func with(t *testing.T, e *learn.Exercise, changes map[string]any) *learn.Exercise {
	t.Helper()
	changed, err := e.With(changes)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

// failure returns the message of the first case that a program fails, or "". It tries the last cases first, which are the rarest.
func failure(suite *learn.Suite, source string) string {
	check := suite.Check(languages.Default(), source)
	if !check.Runnable() {
		return "it cannot be read"
	}
	program, _ := jsengine.Load(check.Load())
	for i := suite.Len() - 1; i >= 0; i-- {
		attempt := check.Attempt(i)
		program.Run(lang.Begin{Seed: i}, attempt.Serve)
		if v := attempt.Verdict(); v.Status != learn.Passed {
			return v.Message
		}
	}
	return ""
}

// playedCases asks a rule of Crystals about random play on random maps, which owes nothing to its generator.
func playedCases(e *learn.Exercise) (calls, wants []json.RawMessage) {
	random, lava := world.NewRand(1), e.ID != "move-player"
	for len(calls) < 600 {
		tiles := grid.New(random.Between(1, 5), random.Between(1, 5), func(grid.Point) level.Tile {
			if tile := level.Tile(random.Int(8)); lava || tile != level.Lava {
				return tile
			}
			return level.Floor
		})
		start := game.RandomCell(&random, tiles.Width(), tiles.Height())
		var w game.World = crystals.Begin(level.Level{Tiles: tiles.With(start, []level.Tile{level.Floor, level.Boots}[random.Int(2)]), Start: start})
		for range 8 {
			key := game.Arrow(grid.Directions[random.Int(4)])
			c, _ := e.Walk().Ask(w, key)
			calls, wants = append(calls, json.RawMessage(c.Args)), append(wants, json.RawMessage(c.Want))
			w, _ = w.Press(key)
		}
	}
	return calls, wants
}

// oracle returns a test of a program on cases that learners' programs are not checked on. It says what is wrong, or "".
func oracle(t *testing.T, e *learn.Exercise) func(source string) string {
	if e.Walk() == nil {
		unseen := with(t, e, map[string]any{"count": min(e.Count, 20)}).Suite(2027)
		return func(source string) string { return failure(unseen, source) }
	}
	// One call makes all the moves, which is far quicker than a run for each.
	calls, wants := playedCases(e)
	oneCall := []map[string]any{{"args": []any{calls}, "want": wants}}
	played := with(t, e, map[string]any{"generate": nil, "count": nil, "function": "all", "cases": oneCall}).Suite(0)
	return func(source string) string {
		return failure(played, source+"\nconst all = (calls) => calls.map((args) => "+e.Function+"(...args));")
	}
}

// A mutant that passes must be another right answer: one that also passes where it was not checked.
func TestEveryMutantThatIsWrongFails(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs hundreds of programs")
	}
	for _, e := range course.Exercises() {
		if !e.Varies() {
			continue // Its cases are all that there is to be right about.
		}
		t.Run(e.ID, func(t *testing.T) {
			t.Parallel()
			source, shown, wrongness := e.Answer.In("javascript"), e.Suite(0), oracle(t, e)
			if why := wrongness(source); why != "" {
				t.Fatal("the answer itself is wrong: ", why)
			}
			mutants := slices.Concat(changedTokens(source), changedEffects(source))
			if e.Walk() == nil {
				mutants = spread(mutants, mostMutants)
			}
			for _, m := range mutants {
				if e.Walk() != nil && failure(shown, m.source) != "" {
					continue // Most mutants of a rule fail sooner than the oracle can tell.
				}
				if why := wrongness(m.source); why != "" && failure(shown, m.source) == "" {
					t.Errorf("%s passes, but is wrong: %.300s", m.note, why)
				}
			}
		})
	}
}

// Each effect of a move is added for one tile, one footing and one amount at a time: all are wrong somewhere.
func TestApplyMoveCatchesAnEffectThatNeedsTwoThingsAtOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs a hundred programs")
	}
	e, _ := learn.Find(course.Exercises(), "apply-move")
	situations := []string{
		"state.grid[state.player[1]][state.player[0]] === 5", "state.boots", "!state.boots", "state.keys === 1", "state.keys > 1",
		"state.crystals_left === 1", "state.crystals_left > 1",
	}
	suite := e.Suite(0)
	for _, situation := range situations {
		for tile := range level.Exit + 1 {
			added := fmt.Sprintf("if (%s && state.status === 'playing' && (state.grid[y]?.[x] ?? 1) === %d) return {...state, keys: -1};\n", situation, tile)
			if failure(suite, strings.Replace(e.Answer.In("javascript"), "let tile =", added+"let tile =", 1)) == "" {
				t.Errorf("no case has %s", added)
			}
		}
	}
}
