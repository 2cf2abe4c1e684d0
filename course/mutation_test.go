package course_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/kindling/course"
	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
	"example.com/kindling/world"
)

var (
	token  = regexp.MustCompile(`//.*|"[^"]*"|=>|[=!]==|[<>]=?|&&|\|\||\+\+|--|[A-Za-z_]\w*|\d+|[-+!]`)
	effect = regexp.MustCompile(`^\s*(?:if \((.*)\) )?([\w.\[\]]+(?:\+\+|--| [-+]?= .*|\(.*\));)$`)
	swaps  = map[string][]string{
		"===": {"!=="}, "!==": {"==="}, "<": {"<=", ">"}, "<=": {"<"}, ">": {">=", "<"}, ">=": {">"}, "&&": {"||"}, "||": {"&&"},
		"++": {"--"}, "--": {"++"}, "+": {"-"}, "-": {"+"}, "!": {""}, "true": {"false"}, "false": {"true"}, "while": {"if"},
	}
)

// mutant is a program with one change, which note describes.
type mutant struct{ note, source string }

// changedTokens changes one comparison, operator or constant at a time.
func changedTokens(source string) (mutants []mutant) {
	for _, at := range token.FindAllStringIndex(source, -1) {
		old := source[at[0]:at[1]]
		replacements := swaps[old]
		if n, err := strconv.Atoi(old); err == nil {
			replacements = []string{fmt.Sprint(n + 1), fmt.Sprintf("(%d)", n-1)}
		}
		for _, replacement := range replacements {
			note := fmt.Sprintf("line %d: %q for %q", 1+strings.Count(source[:at[0]], "\n"), replacement, old)
			mutants = append(mutants, mutant{note, source[:at[0]] + replacement + source[at[1]:]})
		}
	}
	return mutants
}

// changedEffects drops each effect, and adds it again: once more, and under each of the program's conditions.
func changedEffects(source string) (mutants []mutant) {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		parts := effect.FindStringSubmatch(line)
		if parts == nil {
			continue
		}
		replacements := []string{";", line + line}
		for _, other := range lines {
			if guarded := effect.FindStringSubmatch(other); guarded != nil && guarded[1] != "" && other != line {
				replacements = append(replacements, fmt.Sprintf("%s if (%s) %s", line, guarded[1], parts[2]))
			}
		}
		for _, replacement := range replacements {
			changed := slices.Concat(lines[:i], []string{replacement}, lines[i+1:])
			mutants = append(mutants, mutant{fmt.Sprintf("line %d: %s", i+1, replacement), strings.Join(changed, "\n")})
		}
	}
	return mutants
}

// mostMutants bounds those of a long answer that works on a board, where many are right and each run is slow.
const mostMutants = 30

// spread returns at most n mutants, from all over the list.
func spread(mutants []mutant, n int) []mutant {
	kept := make([]mutant, min(n, len(mutants)))
	for i := range kept {
		kept[i] = mutants[i*len(mutants)/len(kept)]
	}
	return kept
}

func with(t *testing.T, e *learn.Exercise, changes map[string]any) *learn.Exercise {
	t.Helper()
	changed, err := e.With(changes)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

func passes(suite *learn.Suite, source string) bool {
	return jsengine.Check(suite, source).Status() == learn.Passed
}

// playedCases asks a rule of Crystals about random play on random maps, which owes nothing to its generator.
func playedCases(e *learn.Exercise) (cases []map[string]any) {
	random, lava := world.NewRand(1), e.ID != "move-player"
	for len(cases) < 990 {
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
			cases = append(cases, map[string]any{"args": json.RawMessage(c.Args), "want": json.RawMessage(c.Want)})
			w, _ = w.Press(key)
		}
	}
	return cases
}

// oracle returns many cases that learners' programs are not checked on.
func oracle(t *testing.T, e *learn.Exercise) *learn.Suite {
	if e.Walk() != nil {
		return with(t, e, map[string]any{"generate": nil, "count": nil, "cases": playedCases(e)}).Suite(0)
	}
	return with(t, e, map[string]any{"count": max(e.Count, 20)}).Suite(2027)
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
			source := e.Answer.In("javascript")
			first, shown, unseen := with(t, e, map[string]any{"count": min(e.Count, 5)}).Suite(0), e.Suite(0), oracle(t, e)
			mutants, survivors := slices.Concat(changedTokens(source), changedEffects(source)), 0
			if e.Walk() == nil {
				mutants = spread(mutants, mostMutants)
			}
			for _, m := range mutants {
				if !passes(first, m.source) || !passes(shown, m.source) {
					continue
				}
				survivors++
				if worst := jsengine.Check(unseen, m.source).Worst(); worst != nil {
					t.Errorf("%s passes, but is wrong: %s", m.note, worst.Message)
				}
			}
			t.Logf("%d mutants, of which %d are right", len(mutants), survivors)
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
		"state.grid[state.player[1]][state.player[0]] === LAVA", "state.boots", "!state.boots", "state.keys === 1", "state.keys > 1",
		"state.crystals_left === 1", "state.crystals_left > 1",
	}
	suite := e.Suite(0)
	for _, situation := range situations {
		for tile := range level.Exit + 1 {
			added := fmt.Sprintf("if (%s && state.status === 'playing' && (state.grid[y]?.[x] ?? WALL) === %d) return {...state, keys: -1};\n", situation, tile)
			if passes(suite, strings.Replace(e.Answer.In("javascript"), "const tile =", added+"const tile =", 1)) {
				t.Errorf("no case has %s", added)
			}
		}
	}
}
