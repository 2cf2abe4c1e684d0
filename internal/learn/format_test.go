package learn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/grid"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/learntest"
)

const (
	corridor = `"game": "garden", "worlds": [{"map": ["> . . F"]}]`
	harvest  = `"game": "garden", "worlds": [{"map": ["> 1 ."], "vary": [{"pile": [0, 4], "at": [1, 0]}, {"repeat": [1, 5], "columns": [1, 1]}]}]`
	reaper   = `while (frontIsClear()) { moveForward(); while (seedsHere() > 0) take(); }`
)

func exercise(t *testing.T, fields ...string) *learn.Exercise {
	t.Helper()
	return read(t, `{"id": "a", `+strings.Join(fields, ", ")+"}")
}

func forClass(t *testing.T, e *learn.Exercise, seed uint64) *learn.Exercise {
	t.Helper()
	classCopy, err := e.ForClass(seed, learntest.Check)
	if err != nil {
		t.Fatal(err)
	}
	return read(t, string(classCopy.Source)) // as a pupil's page gets it
}

func said(r learn.Report) string {
	if worst := r.Worst(); worst != nil {
		return r.Summary() + " " + worst.Message
	}
	return r.Summary()
}

func TestFaultsOfVersionTwoNameThePlaceAndTheCause(t *testing.T) {
	for fields, want := range map[string]string{
		corridor + `, "rules": {"crashes": true}`:                       `"rules": unknown field "crashes"; did you mean "crash"?`,
		corridor + `, "rules": {"use": ["loops"]}`:                      `"use": unknown idea "loops"; did you mean "loop"?`,
		corridor + `, "rules": {"use": ["while"], "avoid": ["loop"]}`:   `"use" asks for "while", which "avoid" forbids`,
		corridor + `, "length": "short"`:                                `"length" must be a whole number`,
		corridor + `, "answer": {"javascrip": "x"}`:                     `"answer": unknown language "javascrip"; did you mean "javascript"?`,
		corridor + `, "wrong": [{"program": "x"}]`:                      `wrong answer 1: it needs a "program", and what to "say"`,
		corridor + `, "goal": "answer"`:                                 `"answer" is missing`,
		corridor + `, "goal": {"seedz": "answer"}, "answer": "x"`:       `did you mean "seeds"?`,
		corridor + `, "count": 5`:                                       `"generate" and "count" go together`,
		corridor + `, "settled": {"goals": []}`:                         `"settled" does not fit`,
		harvest + `, "goal": {"seeds": []}, "count": 2`:                 `world 1: "count" is 2, but must be at least 5`,
		`"game": "garden", "worlds": [{"map": ["> ."]}]`:                `world 1: it has no goal`,
		`"game": "garden", "worlds": [{"map": ["> F"], "vary": [{}]}]`:  `world 1: "vary", rule 1:`,
		`"game": "crystals", "seeds": [1], "goal": {"player": [1]}`:     `must be a cell`,
		`"game": "firegrid", "seeds": [1], "goal": {"fires": [[1], 2]}`: `must be a list of cells`,
	} {
		if _, err := learn.Parse([]byte(`{"id": "a", ` + fields + "}")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", fields, err, want)
		}
	}
}

func TestAGoalsCellsMayBeListedInAnyOrder(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		left := game.JSON(rapid.Permutation([][2]int{{0, 1}, {1, 1}, {2, 1}}).Draw(rt, "left"))
		e := exercise(t, `"game": "firegrid", "goal": {"fires": `+left+`}`,
			`"worlds": [{"width": 3, "height": 2, "player": [0, 0], "facing": "east", "object": null, "fires": [[2, 1], [1, 0], [0, 1], [1, 1]]}]`)
		if r := check(e, 0, "drop()"); r.Status() != learn.Passed {
			rt.Fatal(said(r))
		}
		if v := check(e, 0, "turnRight(); drop()").Worst(); v == nil || !slices.Equal(v.Marks.Wrong, []grid.Point{{X: 1}, {Y: 1}}) {
			rt.Fatalf("%+v", v)
		}
	})
}

func TestAProgramThatCallsNoCommandPassesNoWorld(t *testing.T) {
	for id, source := range map[string]string{
		"to-the-wall":    "function start() { while (frontIsClear()) moveForward(); }",
		"move-object-to": "function moveObjectTo() {}",
	} {
		r := check(builtin(t, id), 0, source)
		if r.Passed() != 0 || slices.ContainsFunc(r.Verdicts, func(v learn.Verdict) bool { return !strings.Contains(v.Message, "no command") }) {
			t.Errorf("%s: %s", id, said(r))
		}
	}
	e := exercise(t, `"game": "firegrid", "function": "go", "worlds": [{"player": [0, 5], "args": [0], "goal": {"player": [0, 5]}}, {"player": [0, 5], "args": [1], "goal": {"player": [0, 4]}}]`)
	if r := check(e, 0, "function go(n) { while (n--) moveForward() }"); r.Status() != learn.Passed {
		t.Errorf("a right program may have nothing to do in one world: %s", said(r))
	}
}

func TestAdviceIsGivenOnlyWhenItIsTrue(t *testing.T) {
	for _, c := range []struct {
		e              *learn.Exercise
		source, untrue string
	}{
		{builtin(t, "staircase"), "turnLeft()", "swapped"},
		{builtin(t, "go-to"), "function goTo() { turnLeft() }", "swapped"},
		{builtin(t, "go-to"), "function goTo(x) { while (x--) moveForward() }", "no sensor"},
		{exercise(t, `"function": "bounds", "cases": [{"args": [[2, 1]], "want": [1, 2]}]`), "bounds = (list) => list", "position"},
	} {
		for _, v := range check(c.e, 0, c.source).Verdicts {
			if strings.Contains(v.Message, c.untrue) {
				t.Errorf("%s: %s", c.source, v.Message)
			}
		}
	}
}

func TestAReplayShowsTheCellThatMovePlayerReturned(t *testing.T) {
	e := builtin(t, "move-player")
	v := check(e, 0, strings.Replace(answer(t, e.ID, "model.js"), "[1, 3, 7]", "[3, 7]", 1)).Worst()
	if worlds := e.Suite(0).Replay(*v); !strings.Contains(game.JSON(worlds[len(worlds)-1]), `"player":`+v.Returned) {
		t.Errorf("it returned %s, and the replay ends with %s", v.Returned, game.JSON(worlds[len(worlds)-1]))
	}
}

func TestACrashEndsTheRunAndIsMarked(t *testing.T) {
	e := exercise(t, corridor, `"rules": {"crash": true}`)
	v := check(e, 0, "for (let i = 0; i < 9; i++) {\n  try { moveForward(); } catch {}\n}").Worst()
	if v == nil || v.Status != learn.Failed || !strings.HasPrefix(v.Message, "Line 2: the program crashed at moveForward") ||
		!slices.Equal(v.Marks.Crash, []grid.Point{{X: 3}, {X: 4}}) {
		t.Errorf("%+v", v)
	}
	if got := said(check(e, 0, "take()")); !strings.Contains(got, "crashed at take") {
		t.Error(got)
	}
	if r := check(exercise(t, corridor), 0, "for (let i = 0; i < 9; i++) moveForward();"); r.Status() != learn.Passed {
		t.Errorf("without the rule: %s", said(r))
	}
}

func TestARightResultThatBreaksARuleIsToldJustThat(t *testing.T) {
	const steps, loop = "moveForward(); moveForward(); moveForward();", "while (!atGoal()) moveForward();"
	const right = "Passed 0 of 1. The result is right, but "
	for _, c := range []struct{ rules, source, want string }{
		{`{"use": ["while"], "length": 2}`, loop, "Passed 1 of 1. Actions: 3, which is par."},
		{`{"use": ["loop"]}`, steps + "// while\nfunction unused() { for (;;) turnLeft(); }", right + "this exercise asks you to use a loop."},
		{`{"avoid": ["loop"]}`, loop, right + "this exercise asks you not to use a loop."},
		{`{"length": 2}`, steps, right + "the program has 3 statements, and the limit is 2."},
		{`{"use": ["recursion"]}`, "function go() { if (!atGoal()) { moveForward(); go(); } }\ngo();", "Passed 1 of 1. Actions: 3, which is par."},
	} {
		if got := said(check(exercise(t, corridor, `"rules": `+c.rules), 0, c.source)); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.rules, got, c.want)
		}
	}
	e := exercise(t, harvest, `"goal": {"seeds": []}, "rules": {"use": ["function"]}`)
	if got := said(check(e, 0, "moveForward(); while (seedsHere() > 0) take();")); strings.Contains(got, "is right") {
		t.Errorf("a wrong result comes first: %s", got)
	}
}

func TestStars(t *testing.T) {
	e := exercise(t, corridor, `"length": 2`)
	for source, want := range map[string]int{
		"moveForward();": 0,
		"turnLeft(); turnRight(); while (!atGoal()) moveForward();": 1,
		"moveForward(); moveForward(); moveForward();":              2,
		"while (!atGoal()) moveForward();":                          3,
	} {
		if got := check(e, 0, source).Stars(); got != want {
			t.Errorf("%s: %d stars, want %d", source, got, want)
		}
	}
}

func TestAClassCopyKeepsTheGoalsAndTheAdviceButNoProgram(t *testing.T) {
	teachers := exercise(t, harvest, `"goal": "answer", "answer": `+game.JSON(reaper+" // secret"),
		`"wrong": [{"program": "while (frontIsClear()) { moveForward(); take(); } // secret", "say": "Some piles are larger."}]`)
	if r := check(teachers, 0, reaper); r.Passed() != 0 {
		t.Errorf("before the answer has run, nothing may pass: %s", said(r))
	}
	for _, seed := range []uint64{0, 7} {
		e := forClass(t, teachers, seed)
		if source := string(e.Source); strings.Contains(source, "secret") || strings.Contains(source, "moveForward") || e.HasAnswers() || !e.Markdown() {
			t.Fatal(source)
		}
		if r := check(e, seed, "do { moveForward(); for (let n = seedsHere(); n; n--) take(); } while (frontIsClear());"); r.Passed() != 20 {
			t.Error(said(r))
		}
		if v := check(e, seed, "for (let i = 0; i < 9; i++) if (moveForward() && seedsHere()) take();").Worst(); v.Advice != "Some piles are larger." || len(v.Marks.Wrong) == 0 {
			t.Errorf("a program that behaves like the wrong answer: %+v", v)
		}
		if v := check(e, seed, "while (frontIsClear()) moveForward();").Worst(); v.Advice != "" {
			t.Errorf("one that does not: %+v", v)
		}
	}
}

func TestTheAnswerMayDecideOneFieldOrAValue(t *testing.T) {
	e := forClass(t, exercise(t, harvest, `"goal": {"seeds": "answer"}, "answer": `+game.JSON(reaper)), 0)
	if r := check(e, 0, reaper+" turnLeft();"); r.Status() != learn.Passed {
		t.Error(said(r))
	}
	e = forClass(t, exercise(t, `"function": "f", "goal": "answer", "answer": "f = (n) => [n * n]", "cases": [{"args": [3]}, {"args": [2], "want": [4]}]`), 0)
	if got := said(check(e, 0, "f = (n) => [n + n]")); !strings.Contains(got, "Passed 1 of 2. In what f returned, [0] is 6, but should be 9.") {
		t.Error(got)
	}
	_, err := exercise(t, harvest, `"goal": "answer", "answer": "oops()"`).ForClass(0, learntest.Check)
	if err == nil || !strings.Contains(err.Error(), "the answer fails in World 1") {
		t.Error(err)
	}
}

func TestAnySeedVariesATeachersWorldFromItsSmallestToItsLargest(t *testing.T) {
	e := exercise(t, harvest, `"goal": {"seeds": []}, "count": 8`)
	texts := func(seed uint64) (all string) {
		for i, suite := 0, e.Suite(seed); i < suite.Len(); i++ {
			all += game.JSON(suite.Case(i).World)
		}
		return all
	}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64Min(1).Draw(t, "seed")
		got := texts(seed)
		if got != texts(seed) || got == texts(0) || !strings.Contains(got, `"width":3`) || !strings.Contains(got, `"width":7`) {
			t.Fatal(got)
		}
	})
}

func TestTextIsPlainInVersionOneAndMarkdownForALanguageInTwo(t *testing.T) {
	const text = "\"text\": [\"*a*\", \"[javascript] b\", \"```js\", \"c\", \"\", \"d\", \"```\", \"[e] f\"]"
	if e := exercise(t, corridor, text); e.Markdown() || !strings.Contains(e.TextIn("other"), "[javascript] b") {
		t.Errorf("version 1: %q", e.TextIn("other"))
	}
	e := exercise(t, corridor, text, `"hints": ["g", "[javascript] h"]`)
	for language, want := range map[string]string{"javascript": "*a*\n\nb\n\n```js\nc\n\nd\n```\n\n[e] f [g h]", "other": "*a*\n\n[e] f [g]"} {
		if got := fmt.Sprint(e.TextIn(language), " ", e.HintsIn(language)); got != want {
			t.Errorf("%s: %q", language, got)
		}
	}
}

func TestAKarelWorldAndItsEndAreAnExercise(t *testing.T) {
	const start = "Dimension: (3, 1)\nBeeper: (2, 1); 1\nKarel: (1, 1); east\nBeeperBag: 0\n"
	e, err := learn.Karel("week 1/Collect Paper.w", start, "Dimension: (3, 1)\nKarel: (2, 1); east\nBeeperBag: 5\n")
	if err != nil || e.ID != "collect-paper" {
		t.Fatal(e, err)
	}
	for source, want := range map[string]string{"moveForward(); take();": "Passed 1 of 1.", "moveForward();": "Passed 0", "take(); moveForward(); take();": "crashed"} {
		if got := said(check(e, 0, source)); !strings.Contains(got, want) {
			t.Errorf("%s: %s", source, got)
		}
	}
	if _, err := learn.Karel("a.w", start, "Dimension: (4, 1)\n"); err == nil || !strings.HasPrefix(err.Error(), "a_end.w: ") {
		t.Error(err)
	}
}

func TestEachGamesFreeStarterRunsAndIsHeldToNoGoal(t *testing.T) {
	for _, g := range games.All() {
		if r := check(learn.Free(g.ID, g.New(1)), 0, g.Teaching.Starters["javascript"]); r.Status() != learn.Passed {
			t.Errorf("%s: %s", g.ID, said(r))
		}
	}
}

func TestFireGridsRobotSensesItsSidesAndTheFlag(t *testing.T) {
	e := exercise(t, `"game": "firegrid", "rules": {"crash": true}, "goal": {"player": [4, 4]}`,
		`"worlds": [{"width": 5, "height": 5, "player": [0, 0], "facing": "east", "vary": [{"maze": true}]}]`)
	const rightHand = `while (!atGoal()) {
		if (rightIsClear()) turnRight();
		else if (!frontIsClear() && leftIsClear()) turnLeft();
		else if (!frontIsClear()) { turnLeft(); turnLeft(); }
		moveForward();
	}`
	if r := check(e, 3, rightHand); r.Passed() != 20 {
		t.Error(said(r))
	}
}
