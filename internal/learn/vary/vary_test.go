package vary_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/games/fireplane"
	"example.com/kindling/games/garden"
	"example.com/kindling/grid"
	"example.com/kindling/internal/learn/vary"
	"example.com/kindling/internal/testkit/cases"
)

const (
	yard = `{"map": ["1 .|2 . r", ". 3_ . . .", "> .|. 1 F"], "goal": {"seeds": [[1,1,4]], "fences": [[3,0,"south"]]}}`
	hall = `{"game": "firegrid", "width": 5, "height": 3, "player": [0,0], "object": [2,2], "fires": [[4,0]], "walls": [[1,1]], "goal": {"player": [4,2]}}`
	cave = `{"game": "crystals", "grid": [[0,0,2,0,0],[0,1,0,0,0],[4,0,0,0,7]], "start": [0,0]}`
)

type fataler interface{ Fatal(...any) }

func load(t fataler, state string) game.World {
	g := garden.Game
	for _, other := range []game.Game{firegrid.Game, crystals.Game} {
		if strings.Contains(state, other.ID) {
			g = other
		}
	}
	w, err := g.Load([]byte(state))
	if err != nil {
		t.Fatal(state, ": ", err)
	}
	return w
}

func plan(t fataler, state, rules string) *vary.Plan {
	p, err := vary.Read(load(t, state), []byte(rules))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Each case lists every world that its rules can give, with the smallest first and the largest last.
func TestRulesGiveJustTheseWorlds(t *testing.T) {
	for _, c := range []struct {
		rules, drawn string
		want         []string
	}{
		{`{"chance": 50}`, `[">1r"], "goal": {"paint": [[0,0,"blue"]]}`, []string{`[">"], "goal": {"paint": []}`, `[">1r"], "goal": {"paint": [[0,0,"blue"]]}`}},
		{`{"chance": 50, "of": "seeds", "at": [1,0]}`, `[">1 1"], "goal": {"map": ["1 1"]}`, []string{`[">1 ."], "goal": {"map": ["1 1"]}`, `[">1 1"], "goal": {"map": ["1 1"]}`}},
		{`{"pile": [0, 1]}`, `[">1 ."], "goal": {"map": ["2 5"]}`, []string{`["> ."], "goal": {"map": ["1 5"]}`, `[">1 ."], "goal": {"map": ["2 5"]}`}},
		{`{"pile": [2, 3], "of": "seeds"}`, `[">1"], "goal": {"map": ["1"]}`, []string{`[">2"], "goal": {"map": ["1"]}`, `[">3"], "goal": {"map": ["1"]}`}},
		{`{"pile": [2, 3], "of": "bag"}`, `[">"]`, []string{`[">"], "bag": 2`, `[">"], "bag": 3`}},
		{`{"height": [0, 2]}`, `[".|.", ">|."]`, []string{`[". .", "> ."]`, `[". .", ">|."]`, `[".|.", ">|."]`}},
		{`{"facing": ["north", "west"]}`, `[">"]`, []string{`["^"]`, `["<"]`}},
		{`{"place": "start"}, {"place": "goal"}`, `["> F"]`, []string{`["> F"]`, `["F >"]`}},
		{`{"place": "goal", "among": [[1,0]]}, {"repeat": [2, 2], "columns": [1]}`, `["> F"]`, []string{`["> F ."]`, `["> . F"]`}},
		{`{"repeat": [1, 2], "columns": [0, 1]}`, `[">1|F"]`, []string{`[">1|F"]`, `[">1|. 1|F"]`}},
		{`{"repeat": [0, 1], "columns": [0, 2]}`, `["1 > 2"]`, []string{`[">"]`, `["1 > 2"]`}},
		{`{"repeat": [1, 2], "columns": [0], "rows": [0]}`, `[">"]`, []string{`[">"]`, `["> .", ". ."]`}},
		{`{"chance": 50}, {"repeat": [2, 2], "rows": [1]}`, `[">", "1"]`, []string{`[">", ".", "."]`, `[">", "1", "."]`, `[">", ".", "1"]`, `[">", "1", "1"]`}},
	} {
		p := plan(t, `{"map": `+c.drawn+`}`, "["+c.rules+"]")
		var want []string
		for _, state := range c.want {
			want = append(want, game.JSON(load(t, `{"map": `+state+`}`)))
		}
		if game.JSON(p.World(1, 7)) != want[0] || game.JSON(p.World(2, 7)) != want[len(want)-1] {
			t.Errorf("%s: the smallest and largest are\n%s\n%s", c.rules, game.JSON(p.World(1, 7)), game.JSON(p.World(2, 7)))
		}
		got := map[string]bool{}
		for i := range 100 {
			got[game.JSON(p.World(i, 7))] = true
		}
		if !slices.Equal(slices.Sorted(maps.Keys(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%s gives %v", c.rules, got)
		}
	}
}

func TestEveryExtremeSizeComesUp(t *testing.T) {
	p := plan(t, `{"map": [">"]}`, `[{"repeat": [1, 8], "columns": [0]}, {"repeat": [2, 9], "rows": [0]}]`)
	var sizes []grid.Point
	for i := 1; i < vary.Fewest; i++ {
		w := p.World(i, 3).(garden.World)
		sizes = append(sizes, grid.Point{X: w.Width(), Y: w.Height()})
	}
	if got := fmt.Sprint(sizes, p.MostCells()); got != "[1,2 8,9 8,2 1,9] 72" {
		t.Error(got)
	}
}

func TestAGoalMovesWithItsCell(t *testing.T) {
	w := plan(t, hall, `[{"repeat": [1, 3], "columns": [1]}]`).World(2, 0).(firegrid.World)
	if got := fmt.Sprint(w.Goal.Cell("player"), w.Object.At, w.Fires, w.Walls.Find(true)); got != "6,2 4,2 [6,0] [1,1 2,1 3,1]" {
		t.Error(got)
	}
}

// ways counts the cells that can be reached from the top left, and the steps that join them.
func ways(open func(grid.Point, grid.Direction) bool) (cells, steps int) {
	seen := map[grid.Point]bool{{}: true}
	for queue := []grid.Point{{}}; len(queue) > 0; queue = queue[1:] {
		for _, d := range grid.Directions {
			if !open(queue[0], d) {
				continue
			}
			steps++
			if next := queue[0].Step(d); !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return len(seen), steps / 2
}

func TestAMazeHasOneWayBetweenAnyTwoCells(t *testing.T) {
	const rules = `[{"maze": true}, {"repeat": [0, 4], "columns": [1, 2]}, {"place": "%s"}]`
	fenced, walled := plan(t, yard, fmt.Sprintf(rules, "goal")), plan(t, hall, fmt.Sprintf(rules, "object"))
	for i := range 100 {
		g, f := fenced.World(i, 1).(garden.World), walled.World(i, 1).(firegrid.World)
		cells, steps := ways(func(p grid.Point, d grid.Direction) bool { g.Player = p; return g.IsClear(d) })
		if cells != g.Width()*g.Height() || steps != cells-1 {
			t.Fatal(g.Text())
		}
		cells, steps = ways(func(p grid.Point, d grid.Direction) bool { return f.IsOpen(p.Step(d)) })
		if cells != len(f.Walls.Find(false)) || steps != cells-1 {
			t.Fatal(f.Text())
		}
	}
}

func TestUnsafeRulesAreRefusedWithTheirPlace(t *testing.T) {
	for _, c := range [][3]string{
		{hall, `{"chance": 50, "of": "wall"}, {"place": "start", "among": [[0,0],[1,1]]}`, "rule 2: the start cannot be placed on 1,1, where the wall is"},
		{hall, `{"place": "start", "among": [[1,0]]}, {"maze": true}`, "rule 1: the start at 1,0 could be in a wall"},
		{hall, `{"maze": true, "at": [[1,0],[3,2]]}`, "the object at 2,2 could be in a wall"},
		{cave, `{"maze": true, "at": [[0,0],[3,2]]}`, "an odd number of columns"},
		{cave, `{"maze": true}, {"repeat": [1,2], "rows": [1]}`, "grows two rows at a time"},
		{cave, `{"facing": ["north"]}`, "faces no way"},
		{cave, `{"pile": [1,2]}`, "there is no pile"},
		{cave, `{"place": "start", "at": [1,0]}, {"place": "exit", "at": [1,0]}`, "rule 2: the exit could be left without a free cell"},
		{yard, `{"repeat": [1,600], "columns": [1,2]}`, "600 copies of column 1 the world would pass the limit of 1024"},
		{yard, `{"repeat": [0,2], "rows": [2]}`, "the start at 0,2 would be lost"},
		{yard, `{"repeat": [1,2], "rows": [3]}`, "there is no row 3"},
		{yard, `{"repeat": [1,2], "rows": [0]}, {"repeat": [1,2], "rows": [0,1]}`, "rule 2: row 0 already repeats"},
		{yard, `{"repeat": [3,2], "rows": [0]}`, "the least and the most"},
		{yard, `{"repeat": [1,2]}`, "say what repeats"},
		{yard, `{"maze": true, "at": [[0,0],[1,2]]}, {"repeat": [1,2], "columns": [1,2]}`, "only a part of columns 1 to 2"},
		{yard, `{"chance": 0.5}`, "in per cent"},
		{yard, `{"chance": 50, "at": [5,0]}`, "5,0 is not within the world"},
		{yard, `{"chance": 50, "of": "seed", "at": [0,0]}`, `no seed to vary at 0,0, only "seeds"`},
		{yard, `{"chance": 50, "of": "start"}`, `use "place"`},
		{yard, `{"chance": 50, "pile": [1,2]}`, `"pile" does not belong`},
		{yard, `{"chanse": 50}`, `a rule needs one of "chance"`},
		{yard, `{"pile": [1,1000000]}`, "the limit of 999999"},
		{yard, `{"height": [1,4]}`, "only 3 cells high"},
		{yard, `{"place": "seeds"}`, "at both 0,0 and 2,0"},
	} {
		if _, err := vary.Read(load(t, c[0]), []byte("["+c[1]+"]")); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %s", c[1], err, c[2])
		}
	}
	if _, err := vary.Read(fireplane.Game.New(0), []byte("[]")); err == nil {
		t.Error("a game without a grid varies")
	}
}

// checkRules requires rules either to be refused, or to give only worlds that their game loads.
func checkRules(t fataler, state, rules string, seed uint64) {
	p, err := vary.Read(load(t, state), []byte(rules))
	if err != nil || p.MostCells() > 2000 {
		return
	}
	for i := range vary.Fewest + 2 {
		if made := game.JSON(p.World(i, seed)); game.JSON(load(t, made)) != made {
			t.Fatal(made, " does not load as itself")
		}
	}
}

func TestAcceptedRulesGiveOnlyPossibleWorlds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
		cell := func() grid.Point { return grid.Point{X: number(4), Y: number(2)} }
		state := rapid.SampledFrom([]string{yard, hall, cave}).Draw(t, "world")
		var rules []vary.Rule
		for range 20 { // of which most are refused, and left out
			span, at, name := &vary.Range{Least: number(1), Most: 1 + number(2)}, new(vary.Between(cell(), cell())), []string{"start", "goal", "object", "fire", "exit", "key"}[number(5)]
			more := append(slices.Clip(rules), []vary.Rule{
				{Chance: 50, At: at}, {Pile: span}, {Height: span, At: at}, {Maze: true}, {Maze: true, At: at}, {Place: name, At: at},
				{Place: name, Among: []grid.Point{cell(), cell()}}, {Repeat: span, Columns: []int{number(4), number(4)}}, {Repeat: span, Rows: []int{number(2), number(2)}},
			}[number(8)])
			if _, err := vary.Read(load(t, state), []byte(game.JSON(more))); err == nil {
				rules = more
			}
		}
		checkRules(t, state, game.JSON(rules), rapid.Uint64().Draw(t, "seed"))
	})
}

type series struct {
	World, Vary json.RawMessage
	Seed        uint64
	Worlds      []json.RawMessage
}

func FuzzRules(f *testing.F) {
	for _, stored := range cases.Read[series](f, "../stored/varied.jsonl") {
		f.Add(string(stored.Vary), stored.Seed)
	}
	f.Fuzz(func(t *testing.T, rules string, seed uint64) {
		for _, state := range []string{yard, hall, cave} {
			checkRules(t, state, rules, seed)
		}
	})
}

func TestStoredSeedsGiveTheSameWorlds(t *testing.T) {
	for line, stored := range cases.Read[series](t, "../stored/varied.jsonl") {
		p := plan(t, string(stored.World), string(stored.Vary))
		for i, want := range stored.Worlds {
			if got := game.JSON(p.World(i, stored.Seed)); got != game.JSON(load(t, string(want))) {
				t.Errorf("line %d, world %d is now %s", line+1, i, got)
			}
		}
	}
}
