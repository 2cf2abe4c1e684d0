package garden_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/games/garden"
	"example.com/kindling/grid"
	"example.com/kindling/internal/page/link"
	"example.com/kindling/internal/testkit/cases"
	"example.com/kindling/world"
)

func load(t interface{ Fatal(...any) }, state string) garden.World {
	w, err := garden.Game.Load([]byte(state))
	if err != nil {
		t.Fatal(state, ": ", err)
	}
	return w.(garden.World)
}

// play runs calls such as "moveForward paint:red", and returns the last world and what each gave.
func play(t *testing.T, w game.World, calls string) (garden.World, string) {
	t.Helper()
	var values []string
	for call := range strings.FieldsSeq(calls) {
		name, arg, hasArg := strings.Cut(call, ":")
		var args []any
		if hasArg {
			args = []any{arg}
		}
		command, _ := garden.Game.Commands.Find(name)
		result, err := command.Call(w, args)
		if err != nil {
			t.Fatal(err)
		}
		values = append(values, fmt.Sprint(result.Value))
		for i, key := range result.Keys {
			w, _ = w.Press(key)
			if game.JSON(w) != game.JSON(result.Worlds[i]) {
				t.Fatalf("the key of %s does something else", call)
			}
		}
	}
	return w.(garden.World), strings.Join(values, " ")
}

func TestActionsAndSensors(t *testing.T) {
	for _, c := range []struct{ state, calls, want string }{
		{`{"map": ["> .|."]}`, "moveForward moveForward frontIsClear playerPosition", "true false false 1,0"},
		{`{"map": [".|<"]}`, "moveForward buildFence", "false false"},
		{`{"map": ["_", ">", "."]}`, "leftIsClear rightIsClear turnLeft facing moveForward", "false true true north false"},
		{`{"map": [">2"]}`, "put take take take seedsInBag put seedsHere", "false true true false 2 true 1"},
		{`{"map": [">"], "bag": "endless"}`, "put put take seedsInBag seedsHere", "true true true 1000000 1"},
		{`{"map": [">999999"], "bag": 999999}`, "put take", "false false"},
		{`{"map": [">b"]}`, "colorHere paint:RED colorHere paint:grey colorHere paint: colorHere", "blue true red true gray true none"},
		{`{"map": [". <"]}`, "buildFence moveForward turnRight buildFence", "true false true false"},
		{`{"map": ["> F"]}`, "atGoal moveForward atGoal turnLeft", "false true true false"},
	} {
		if _, got := play(t, load(t, c.state), c.calls); got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.state, c.calls, got, c.want)
		}
	}
}

func TestEveryColourHasItsOwnKey(t *testing.T) {
	paint, _ := garden.Game.Commands.Find("paint")
	for _, color := range paint.Params[0].Choices {
		result, err := paint.Call(load(t, `{"map": [">k"]}`), []any{color.Value})
		if err != nil || result.Worlds[0].(garden.World).Here().Color.String() != color.Label {
			t.Errorf("painting %s: %v", color.Label, err)
		}
	}
}

func TestAMapIsItsLists(t *testing.T) {
	const want = `{"game":"garden","width":4,"height":2,"player":[0,1],"facing":"east","seeds":[[2,1,2]],"paint":[[3,0,"red"]],` +
		`"fences":[[1,0,"south"],[1,1,"east"]],"bag":3,"goal":{"player":[3,1]},"actions":0,"won":false}`
	for _, rows := range []string{`". _ . r", "> .|2 F"`, `"| .  ._ .\tr |", "|>_ . | 2 F|"`} {
		if got := game.JSON(load(t, `{"bag": 3, "map": [`+rows+`]}`)); got != want {
			t.Errorf("%s gives %s", rows, got)
		}
	}
}

func TestBadStatesAreExplained(t *testing.T) {
	for state, want := range map[string]string{
		`{}`:                                        `give a "map"`,
		`{"map": [". ."]}`:                          "the robot is missing",
		`{"map": [">..F"]}`:                         "put spaces between cells",
		`{"map": ["> .", "."]}`:                     "row 1 is 1 long",
		`{"map": ["> #"]}`:                          `"#" at 1,0: a cell has`,
		`{"map": ["> é"]}`:                          `"é" at 1,0: a cell has`,
		`{"map": ["> <"]}`:                          "the robot is already at 0,0",
		`{"map": [">1000000"]}`:                     "from 0 to 999999 seeds",
		`{"map": [">"], "bag": -1}`:                 `"bag" must be`,
		`{"map": [">"], "width": 2}`:                "the map is 1 by 1",
		`{"map": [">"], "won": true}`:               "the goal is not met",
		`{"width": 2000, "height": 1}`:              "from 1 to 1024",
		`{"map": [">"], "seeds": [[0,0]]}`:          "seeds are listed like",
		`{"map": [">"], "seeds": [[1,0,1]]}`:        "the pile at 1,0 is outside",
		`{"map": [">"], "paint": [[0,0,"teal"]]}`:   `the paint at 0,0: "teal" is not a colour`,
		`{"map": [">"], "goal": {"seed": []}}`:      `but not "seed"`,
		`{"map": [">"], "goal": {"map": [". ."]}}`:  "its map is 2 by 1",
		`{"map": [">"], "goal": {"player": [0,1]}}`: "the player at 0,1 is outside",
	} {
		if _, err := garden.Game.Load([]byte(state)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", state, err, want)
		}
	}
}

func TestAnExerciseJudgesOnlyTheEnd(t *testing.T) {
	teaching := garden.Game.Teaching
	for _, c := range []struct{ state, calls, why, cells string }{
		{`{"map": ["> F ."]}`, "moveForward", "", "[]"},
		{`{"map": ["> F ."]}`, "moveForward moveForward", "At the end the robot is on [2,0], but should be on [1,0].", "[1,0]"},
		{`{"map": [">"], "goal": {"facing": "north"}}`, "", "At the end the robot faces east, but should face north.", "[0,0]"},
		{`{"map": [">2 r"], "goal": {"seeds": []}}`, "take paint:blue", "At the end cell [0,0] has 1 seed, but should have no seeds.", "[0,0]"},
		{`{"map": ["> ."], "goal": {"map": [". r"]}}`, "", "At the end cell [1,0] has no paint, but should have red paint.", "[1,0]"},
		{`{"map": ["> .|."], "goal": {"fences": [[1,0,"west"]]}}`, "buildFence", "", "[]"},
		{`{"map": ["> ."], "goal": {"fences": []}}`, "buildFence", "At the end a fence stands on the east side of [0,0], where none should.", "[0,0]"},
	} {
		start := load(t, c.state)
		end, _ := play(t, teaching.Aim(start, nil), c.calls)
		miss, _ := teaching.Judge(load(t, game.JSON(end)), teaching.Aimed(start))
		if miss.Why != c.why || fmt.Sprint(miss.Cells) != c.cells || end.Won {
			t.Errorf("%s, %s: got %+v", c.state, c.calls, miss)
		}
	}
}

func TestLostGamesSayWhy(t *testing.T) {
	for state, want := range map[string]string{
		`{"map": [">|F"]}`:                                       "from the flag at 1,0",
		`{"map": [">|1"], "goal": {"seeds": []}}`:                "from 1,0, where there is work",
		`{"map": ["> 1"], "goal": {"map": ["2 1"]}}`:             "needs 2 seeds more",
		`{"map": [">|."], "actions": 1, "goal": {"fences": []}}`: "cannot be taken down",
	} {
		if got := garden.Lost(load(t, state)); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %s", state, got, want)
		}
	}
}

func TestEveryStandardGameCanBeWon(t *testing.T) {
	for seed := range uint64(200) {
		var w game.World = garden.New(seed)
		for _, key := range garden.Advise(garden.New(seed), time.Hour).Keys {
			w, _ = w.Press(key)
		}
		if w.Outcome() != game.Won || garden.Lost(garden.New(seed)) != "" {
			t.Fatalf("seed %d is not won:\n%s", seed, w.Text())
		}
	}
}

func TestOnlyAPlainWalkHasAPar(t *testing.T) {
	for state, want := range map[string]int{
		`{"map": [". .", ">|F"]}`:                      6,
		`{"map": ["> F"], "goal": {"facing": "west"}}`: 3,
		`{"map": [">1 F"], "goal": {"seeds": []}}`:     0,
	} {
		if got := garden.Game.Teaching.Par(load(t, state), nil); got != want {
			t.Errorf("%s: par is %d, want %d", state, got, want)
		}
	}
}

func TestAGardenTravelsInALink(t *testing.T) {
	w, _ := play(t, garden.New(4), "paint:pink buildFence turnLeft buildFence")
	fragment, err := link.Shared{Game: garden.Game.ID, World: w}.Fragment([]game.Game{garden.Game})
	if err != nil {
		t.Fatal(err)
	}
	fields := map[string]string{}
	for field := range strings.SplitSeq(fragment, "&") {
		name, value, _ := strings.Cut(field, "=")
		fields[name] = value
	}
	shared, err := link.Read(fields, []game.Game{garden.Game})
	if err != nil || game.JSON(shared.World) != game.JSON(w) {
		t.Errorf("%s gives %v, %v", fragment, shared, err)
	}
}

func TestStoredGardensStayTheSame(t *testing.T) {
	for _, stored := range cases.Read[struct {
		Seed       uint64
		Start, End garden.World
		Keys       []world.Key
	}](t, "../stored/gardens.jsonl") {
		var w game.World = garden.New(stored.Seed)
		start := game.JSON(w)
		for _, key := range stored.Keys {
			w, _ = w.Press(key)
		}
		if start != game.JSON(stored.Start) || game.JSON(w) != game.JSON(stored.End) {
			t.Errorf("seed %d has changed", stored.Seed)
		}
	}
}

func TestPaintingAGoal(t *testing.T) {
	cell, edge := []game.Spot{{Cell: grid.Point{X: 1}}}, []game.Spot{game.EdgeOf(grid.Point{X: 1}, grid.West)}
	d := garden.Game.Editing.Open(load(t, `{"map": ["> 2"]}`))
	for _, step := range []struct {
		stroke game.Stroke
		want   string
	}{
		{game.Stroke{Brush: "grass", Spots: cell}, `{"seeds":[]}`},
		{game.Stroke{Brush: "seeds", Option: "2", Spots: cell}, `null`},
		{game.Stroke{Brush: "fence", Spots: edge}, `{"fences":[[0,0,"east"]]}`},
		{game.Stroke{Brush: "fence", Spots: edge, Erase: true}, `null`},
		{game.Stroke{Brush: "robot", Spots: cell, Aimed: true}, `{"facing":"east","player":[1,0]}`},
		{game.Stroke{Brush: "robot", Spots: cell, Aimed: true}, `{"facing":"south","player":[1,0]}`},
		{game.Stroke{Brush: "grass", Spots: cell, Aimed: true}, `null`},
		{game.Stroke{Brush: "paint", Option: "blue", Spots: cell}, `{"paint":[[1,0,"blue"]]}`},
	} {
		step.stroke.Goal = true
		d = d.Paint(step.stroke)
		if got := game.JSON(garden.Game.Teaching.Aimed(d.Begin())); got != step.want {
			t.Fatalf("after %+v the goal is %s, want %s", step.stroke, got, step.want)
		}
	}
}

func TestAnyDrawingSurvivesItsFile(t *testing.T) {
	editing := garden.Game.Editing
	rapid.Check(t, func(t *rapid.T) {
		d := editing.Blank().Resize(3, 3)
		for range 12 {
			brush := rapid.SampledFrom(editing.Brushes).Draw(t, "brush")
			spot := game.Spot{Cell: grid.Point{X: rapid.IntRange(0, 1).Draw(t, "x"), Y: rapid.IntRange(0, 1).Draw(t, "y")}}
			if brush.Paints == game.OnEdges {
				spot = game.EdgeOf(spot.Cell, rapid.SampledFrom(grid.Directions[grid.East:grid.West]).Draw(t, "side"))
			}
			s := game.Stroke{Brush: brush.Name, Spots: []game.Spot{spot}, Aimed: true, Goal: rapid.Bool().Draw(t, "goal"), Erase: rapid.IntRange(0, 4).Draw(t, "erase") == 0}
			if brush.Options != nil {
				s.Option = rapid.SampledFrom(brush.Options).Draw(t, "option")
			}
			d = d.Paint(s)
			if spot.Edge && !reflect.DeepEqual(d, d.Paint(s)) {
				t.Fatal("painting a fence twice differs from painting it once")
			}
		}
		state := game.JSON(d.Resize(rapid.IntRange(1, 4).Draw(t, "width"), 2).Begin())
		if again := game.JSON(editing.Open(load(t, state)).Begin()); again != state {
			t.Fatalf("%s\nbecame\n%s", state, again)
		}
	})
}
