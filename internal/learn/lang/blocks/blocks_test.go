package blocks_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/blocks"
	"example.com/kindling/internal/learn/lang/javascript"
	"example.com/kindling/internal/testkit/cases"
	"example.com/kindling/internal/testkit/learntest"
	"example.com/kindling/world"
)

// exercise makes one on an open field, in which any program passes that runs to its end.
func exercise(t testing.TB, more string) *learn.Exercise {
	t.Helper()
	e, err := learn.Parse([]byte(`{"version":2,"id":"a","game":"firegrid","goal":{},"worlds":[{"width":9,"height":9,"player":[4,4],"facing":"east"}]` + more + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func check(e *learn.Exercise, source string) learn.Report {
	c := e.Suite(0).Check(&blocks.Language, source)
	learntest.Judge(c)
	return c.Report
}

func translated(t testing.TB, source, language string) string {
	t.Helper()
	lines, _, err := blocks.Translate(source, exercise(t, "").Task(), language)
	if err != nil {
		t.Fatal(err)
	}
	return blocks.Join(lines)
}

const hurdles = `{"start": [
	["set", "Jumps so far", 0],
	["until", ["atGoal"], [
		["if else", ["frontIsClear"], [["moveForward"]], [
			["if else", ["facing is", "north"], [], [["call", "jump", 2]]]]]]],
	["count", "n", 1, 3, [["print", ["math", ["math", ["get", "n"], "+", 1], "*", 2]]]]],
"functions": [["define", "jump", "height", [
	["repeat", ["get", "height"], [["turnLeft"]]],
	["change", "Jumps so far", 1]]]],
"loose": [[["turnRight"]]]}`

func TestBlocksReadAsATeacherWouldWriteThem(t *testing.T) {
	for language, want := range map[string]string{
		"python": `def jump(height):
    global jumps_so_far
    for _ in range(height):
        turn_left()
    jumps_so_far += 1

jumps_so_far = 0
while not at_goal():
    if front_is_clear():
        move_forward()
    elif facing() == "north":
        pass
    else:
        jump(2)
for n in range(1, 3 + 1):
    print((n + 1) * 2)
`,
		"javascript": `function jump(height) {
  for (let i = 0; i < height; i++) {
    turnLeft();
  }
  jumpsSoFar += 1;
}

let jumpsSoFar = 0;
while (!atGoal()) {
  if (frontIsClear()) {
    moveForward();
  } else if (facing() === "north") {
  } else {
    jump(2);
  }
}
for (let n = 1; n <= 3; n++) {
  console.log((n + 1) * 2);
}
`} {
		if diff := cmp.Diff(want, translated(t, hurdles, language)); diff != "" {
			t.Errorf("%s:\n%s", language, diff)
		}
	}
}

func TestAReportShowsTheBlocksInTheirOwnWords(t *testing.T) {
	got := blocks.Language.Show(hurdles, exercise(t, "").Task())
	for _, want := range []string{"repeat until (at goal)\n    if (front is clear)\n        move forward\n    else\n", "define jump (height)\n", "(((n) + 1) × 2)"} {
		if !strings.Contains(got, want) || strings.Contains(got, "turn right") {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func TestAnErrorPointsAtItsBlockAndSpeaksOfBlocks(t *testing.T) {
	for _, c := range []struct {
		start, functions string
		block            int
		want             string
	}{
		{start: ``, want: "no block is joined to “when run”"},
		{start: `["turnLeft"], ["while", null, []]`, block: 2, want: "“repeat while …” block has an empty socket"},
		{start: `["while", true, [["set", "a", 1]]]`, block: 1, want: "never finished"},
		{start: `["print", ["math", 1, "+", ["math", 1, "/", 0]]]`, block: 3, want: "divide by 0"},
		{start: `["print", ["remainder", 1, 0]]`, block: 2, want: "divide by 0"},
		{start: `["print", ["item", 2, ["list", 1, 2]]]`, block: 2, want: "no item at that place"},
		{start: `["remove", ["list", 1], -2]`, block: 1, want: "no item at that place"},
		{start: `["print", ["get", "a"]]`, block: 2, want: "“a” never gets a value"},
		{start: `["change", "a", 1]`, block: 1, want: "“a” has no value yet"},
		{start: `["set", "a", 1], ["set", "a", "x"]`, block: 2, want: "“a” holds a number, so it cannot be given text too"},
		{start: `["set", "a", ["list"]], ["add", ["get", "a"], ["get", "a"]]`, block: 3, want: "needs a single item, but gets a list"},
		{start: `["set", "a", 2], ["while", true, [["set", "a", ["math", ["get", "a"], "*", 9]]]]`, block: 4, want: "too large"},
		{start: `["count", "i", 1, 2, [["set", "i", 5]]]`, block: 2, want: "the loop sets “i” by itself"},
		{start: `["return", 1]`, block: 1, want: "only inside a function"},
		{start: `["call", "gone"]`, block: 1, want: "no function called “gone”"},
		{start: `["print", ["result", "f"]]`, functions: `["define", "f", "", [["if", false, [["return", 1]]]]]`, block: 2, want: "without reaching a “return” block"},
		{start: `["call", "f"]`, functions: `["define", "f", "", [["call", "f"]]]`, block: 3, want: "calls itself"},
		{start: `["moveObjectTo", 0.5, 1]`, block: 1, want: "“move object to”: x must be a whole number"},
		{start: `["print", ["objectPosition"]]`, block: 2, want: "no cell to give"},
	} {
		worst := check(exercise(t, ""), `{"start":[`+c.start+`],"functions":[`+c.functions+`]}`).Worst()
		if worst == nil {
			t.Errorf("%s passes", c.start)
			continue
		}
		if worst.Line != c.block || !strings.Contains(strings.ToLower(worst.Message), strings.ToLower(c.want)) ||
			strings.Contains(worst.Message, "$") || strings.Contains(worst.Message, "Line") {
			t.Errorf("%s: block %d, %q; want block %d, %q", c.start, worst.Line, worst.Message, c.block, c.want)
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	for source, want := range map[string]string{
		hurdles[:100]:                                   "damaged",
		`{"blocks": {"languageVersion": 0}}`:            "not a blocks file",
		`{"version": 2, "start": 7}`:                    "newer Kindling",
		`{"start": [["fly"]]}`:                          `called "fly", which is unknown`,
		`{"start": [], "loose": [[["fly"]]]}`:           `called "fly", which is unknown`,
		`{"start": [["repeat", 2]]}`:                    "has 2 slots, but this one has 1",
		`{"start": [["atGoal"]]}`:                       "cannot stand in a stack",
		`{"start": [["print", ["math", 1, "; x", 1]]]}`: "not in its block's menu",
		`{"start": [["print", 1e300]]}`:                 "too large",
		`{"start": [` + strings.Repeat(`["turnLeft"],`, 2000) + `["turnLeft"]]}`:                        "more than 2000 blocks",
		`{"start": [["print",` + strings.Repeat(`["not",`, 50) + "true" + strings.Repeat("]", 52) + "}": "nested more than 40",
		strings.Repeat("[", 100_000): "nested more than 40",
	} {
		if err := blocks.Language.Verify(source, exercise(t, "").Task()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: %v, want %q", source, err, want)
		}
	}
}

func TestTextInABlockNeverBecomesCode(t *testing.T) {
	const sly = `\"); moveForward(); //\n\u2028`
	source := `{"code": "moveForward()", "start": [["set", "` + sly + `", "` + sly + `"], ["call", "turnLeft"]],
		"functions": [["define", "turnLeft", "", [["print", ["get", "` + sly + `"]], ["turnRight"]]]]}`
	if v := check(exercise(t, ""), source).Verdicts[0]; v.Status != learn.Passed || v.Actions != 1 {
		t.Errorf("%+v", v)
	}
}

func TestRulesCountOnlyTheBlocksThatRun(t *testing.T) {
	e := exercise(t, `,"rules":{"use":["loop"],"length":2}`)
	for source, want := range map[string]string{
		`{"start":[["repeat",2,[["turnLeft"]]]], "loose":[[["turnLeft"]]]}`: "",
		`{"start":[["turnLeft"]], "loose":[[["repeat",2,[["turnLeft"]]]]]}`: "asks you to use a loop",
		`{"start":[["turnLeft"],["repeat",2,[["turnLeft"]]]]}`:              "has 3 blocks",
	} {
		if v := check(e, source).Verdicts[0]; !strings.Contains(v.Message, want) || want == "" && v.Status != learn.Passed {
			t.Errorf("%s: %q, want %q", source, v.Message, want)
		}
	}
}

func TestLooseBlocksArePointedOut(t *testing.T) {
	program, problem := blocks.Language.Prepare(`{"start": [["turnLeft"]], "loose": [[["turnLeft"]]]}`, exercise(t, "").Task())
	if problem != nil || !strings.Contains(program.Slip, "grey blocks") {
		t.Errorf("got %+v and %v", program, problem)
	}
}

func TestACallsValuesStandApartFromItsBlocksName(t *testing.T) {
	if got := blocks.Language.Reword("goTo(8, 5)", lang.Task{Function: "goTo"}); got != "“go to” (8, 5)" {
		t.Errorf("got %s", got)
	}
}

func TestAFunctionOfBlocksAnswersAnExercise(t *testing.T) {
	e, _ := learn.Parse([]byte(`{"id":"a","function":"lastDigit","cases":[{"args":[123],"want":3},{"args":[-1],"want":9}]}`))
	const file = `{"start":[],"functions":[["define","Last digit","n",[["return",["remainder",["get","n"],10]]]]]}`
	if report := check(e, file); report.Passed() != 2 {
		t.Errorf("%+v", report.Worst())
	}
}

func TestTheToolboxHasOnlyWhatTheExerciseAllows(t *testing.T) {
	p := blocks.PaletteFor(exercise(t, `,"allow":["moveForward","atGoal"],"toolbox":["loops","if"],"rules":{"avoid":["while"]}`).Task())
	want := []blocks.Group{{"actions", []string{"moveForward"}}, {"sensors", []string{"atGoal"}}, {"loops", []string{"repeat", "count"}}, {"conditions", []string{"if"}}}
	if diff := cmp.Diff(want, p.Groups); diff != "" || !p.Strip || blocks.PaletteFor(exercise(t, "").Task()).Strip {
		t.Errorf("strip %v\n%s", p.Strip, diff)
	}
}

func TestEveryGamesKeysCanBeRecordedAsBlocks(t *testing.T) {
	for _, g := range games.All() {
		var calls []lang.Repeat
		for i, control := range slices.DeleteFunc(slices.Clone(g.Controls), func(c game.Control) bool { return c.Call == nil }) {
			calls = append(calls, lang.Repeat{Call: control.Call(g.New(1)), Times: 2*i + 1})
		}
		if _, problem := blocks.Language.Ready(blocks.Language.Write(calls), lang.Task{Commands: g.Commands, Allowed: g.Commands}); problem != nil {
			t.Errorf("%s: %v", g.ID, problem)
		}
	}
}

func TestAStoredFileOpens(t *testing.T) {
	source, err := os.ReadFile(cases.Path("testdata/stored/program.blocks"))
	if err != nil {
		t.Fatal(err)
	}
	if v := check(exercise(t, ""), string(source)).Verdicts[0]; v.Status != learn.Passed || v.Actions != 7 {
		t.Errorf("%+v", v)
	}
}

func FuzzAFileIsReadOrRefused(f *testing.F) {
	stored, err := os.ReadFile("../../../../testdata/stored/program.blocks")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(hurdles)
	f.Add(string(stored))
	for seed := range uint64(5) {
		f.Add(strings.NewReplacer(`"act"`, `"print"`, `["sense"]`, "1").Replace((&maker{Rand: world.NewRand(seed)}).program()))
	}
	task := exercise(f, "").Task()
	f.Fuzz(func(t *testing.T, source string) {
		file, err := blocks.Open(source, task)
		_, problem := blocks.Language.Ready(source, task)
		if err != nil {
			return
		}
		if again := game.JSON(file); blocks.Language.Show(again, task) != blocks.Language.Show(source, task) {
			t.Errorf("it is another program when it is saved as %s", again)
		}
		if problem != nil && strings.Contains(problem.Text, "than can be run") {
			t.Errorf("what it compiles to does not parse")
		}
		text := translated(t, source, "javascript")
		if _, flaw := javascript.Language.Ready(text, task); problem == nil && flaw != nil {
			t.Errorf("the blocks run, but their JavaScript does not: %s\n%s", flaw, text)
		}
		translated(t, source, "python")
	})
}
