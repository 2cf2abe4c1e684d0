package native

import (
	"fmt"
	"strings"
	"testing"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/lang/python"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/cases"
	"example.com/kindling/internal/testkit/learntest"
)

func installedPython(t *testing.T) *pythonEngine {
	browsertest.Require(t, "python3")
	settings := Defaults()
	settings.InContainer = true
	e, err := startPython(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return e.(*pythonEngine)
}

func builtinSuite(t *testing.T, id string) *learn.Suite {
	e, err := learn.Find(learn.Builtin(), id)
	if err != nil {
		t.Fatal(err)
	}
	return e.Suite(0)
}

func markPython(t *testing.T, e *pythonEngine, suite *learn.Suite, source string) grade.Row {
	return markPythonOf(t, e, suite, source, source)
}

func markPythonOf(t *testing.T, e *pythonEngine, suite *learn.Suite, source, learner string) grade.Row {
	engines := Engines{started: map[string]engine{python.Language.Engine: e}}
	report, err := engines.run(t.Context(), suite.Check(&python.Language, source), learner)
	if err != nil {
		t.Fatal(err)
	}
	return grade.RowOf(report)
}

// loadPython returns a process that has read a program.
func loadPython(t *testing.T, e *pythonEngine, exercise, source string) (pythonProcess, *learn.Check) {
	py, err := e.start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(py.Stop)
	check := builtinSuite(t, exercise).Check(&python.Language, source)
	loaded, err := py.load(check.Load())
	if err != nil || loaded.Failure != nil {
		t.Fatal(err, loaded.Failure)
	}
	check.Loaded(loaded)
	return py, check
}

func TestPythonProgramsGetTheirStatusAndMessage(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts Python about 200 times")
	}
	e := installedPython(t)
	for _, s := range learntest.PythonSamples(t, cases.Path("testdata/answers/python.txt")) {
		row := markPython(t, e, builtinSuite(t, s.Exercise), s.Code)
		if row.Status != s.Status || !strings.Contains(row.Message, s.Want) {
			t.Errorf("%s: %s, %s\nwant %s, %s", s.Name, row.Status, row.Message, s.Status, s.Want)
		}
	}
}

func TestOnlyPythonThatCanRunEarnsAnIdea(t *testing.T) {
	e := installedPython(t)
	for source, want := range map[string]string{
		"import math\n'''Text.'''\n# while\npass\nturn_left()":                                 "1 []",
		"while front_is_clear():\n  if facing() == 'east': turn_left()":                        "3 [condition loop while]",
		"[turn_left() for _ in range(3)]":                                                      "1 [for loop]",
		"def unused():\n  while True: unused()\nunused":                                        "4 []",
		"if False:\n  for i in 'ab': turn_left()\nwhile 1 > 2: turn_left()":                    "5 []",
		"for i in range(0): turn_left()\nwhile front_is_clear(): pass\nif facing(): pass":      "4 []",
		"while True:\n  turn_left()\n  break":                                                  "3 []",
		"while move_forward(): pass":                                                           "1 [loop while]",
		"def go_to(x, y):\n  return\n  go_to(y, x)":                                            "3 []",
		"def a(): b()\ndef b(): a()\nif __name__ == '__main__': a()":                           "5 [function recursion]",
		"def total():\n  total = 1\n  return total\ntotal()":                                   "4 [function]",
		"class Pile:\n  def pop(self): self.items.pop()\nPile().pop()":                         "4 [function]",
		"class Tree:\n  def size(self): return self.left.size()\nTree().size()":                "4 [function recursion]",
		"from stanfordkarel import *\ndef main():\n  for i in range(3): move()\n  turn_left()": "4 [for loop]",
	} {
		py, check := loadPython(t, e, "go-to", source)
		py.Stop()
		if facts := check.Program.Facts; fmt.Sprint(facts.Statements, facts.Uses) != want {
			t.Errorf("%s\ngot %v, want %s", source, facts, want)
		}
	}
}

func TestATracedPythonRunShowsLinesCallsAndVariables(t *testing.T) {
	py, check := loadPython(t, installedPython(t), "first-steps", `from math import pi
class Box:
    def __repr__(self): move_forward()
def walk(n):
    return move_forward()
box = Box()
box.items = [box, {"a": (1,)}, set()]
for i in range(2):
    print(walk(i))
text = "x" * 200
`)
	var got []string
	attempt := check.Attempt(0)
	attempt.Watch = func(step learn.Step) {
		text := fmt.Sprint(step.Line, " ", step.Name, step.Text)
		for _, frame := range step.Stack {
			text += fmt.Sprint(frame.Function, frame.Variables)
		}
		got = append(got, strings.TrimSpace(text))
	}
	py.order("run", lang.Begin{Trace: true}, attempt.Serve)
	want := strings.NewReplacer("BOX", "{box Box(items=[..., {'a': (1,)}, set()])}", "XX", strings.Repeat("x", lang.LongestValue-2)).Replace(`2 []
6 []
7 [{box Box()}]
8 [BOX]
9 [BOX {i 0}]
5 [BOX {i 0}]walk[{n 0}]
5 moveForward
9 [BOX {i 0}]
9 True
8 [BOX {i 0}]
9 [BOX {i 1}]
5 [BOX {i 1}]walk[{n 1}]
5 moveForward
9 [BOX {i 1}]
9 True
8 [BOX {i 1}]
10 [BOX {i 1}]
0 [BOX {i 1} {text 'XX…}]`)
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), want)
	}
}

func TestAProgramThatNeedsANewerPythonIsToldSo(t *testing.T) {
	e, suite := installedPython(t), builtinSuite(t, "first-steps")
	for source, minor := range map[string]int{
		`print(f"{ {"a": 1}["a"] }")`:                     12,
		`d = {"a": 1}; print(f"a is {d["a"]}")`:           12,
		`print(f"{'\n'.join('ab')}")`:                     12,
		"type Cell = tuple[int, int]":                     12,
		"def first[T](items: list[T]) -> T: ...":          12,
		"from itertools import batched":                   12,
		"import math\nmath.fma(1, 2, 3)":                  13,
		"try: pass\nexcept KeyError, IndexError:\n  pass": 14,
		"import heapq\nheapq.heappush_max([], 1)":         14,
	} {
		row := markPython(t, e, suite, source+"\nfor _ in range(3): move_forward()")
		isTold := strings.Contains(row.Message, fmt.Sprintf("needs a newer Python: 3.%d or later", minor))
		if isOld := e.installed.Minor < minor; isTold != isOld || (row.Status == learn.Passed) == isOld {
			t.Errorf("%s\n%s, %s", source, row.Status, row.Message)
		}
	}
	for _, slip := range []string{`print(f"{steps" + "!")`, `print(f"{1} and" "more"`} {
		if row := markPython(t, e, suite, slip); strings.Contains(row.Message, "newer") {
			t.Errorf("%s\n%s", slip, row.Message)
		}
	}
}

func TestKarelsConventions(t *testing.T) {
	exercise, err := learn.Karel("row.w", "Dimension: (2, 1)\nKarel: (1, 1); East\n", "Dimension: (2, 1)\nKarel: (2, 1); East\n")
	if err != nil {
		t.Fatal(err)
	}
	e := installedPython(t)
	const start = "from stanfordkarel import *\n"
	for source, want := range map[string]string{
		start + "def main():\n  move()":                                                            "",
		start + "def main():\n  move()\nif __name__ == '__main__':\n  main()":                      "",
		start + "def main():\n  go()\nrun_karel_program('row')\ndef go():\n  move()":               "",
		start + "paint_corner(LIGHT_GRAY)\npaint_corner(BLANK)\nif corner_color_is(BLANK): move()": "",
		"from karel.stanfordkarel import *\ndef main():\n  move()":                                 "",
		start + "def main():\n  turn_right()":                                                      "name 'turn_right' is not defined",
		start + "def main():\n  pick_beper()":                                                      "did you mean pick_beeper?",
		start + "def main():\n  move\n":                                                            "move has no () after it",
		"import stanfordkarel as k\ndef main():\n  k.move()":                                       "",
		start + "pick_beeper()":                                                                    "crashed at pick_beeper:",
		start + "paint_corner('purple')":                                                           "paint_corner: 'purple' is not one of Karel's colours",
		"def main():\n  move()\nrun_karel_program()":                                               "Start the program with from stanfordkarel",
		start + "def main():\n  move()\n  move()":                                                  "Line 4: the program crashed at move:",
	} {
		row := markPython(t, e, exercise.Suite(0), source)
		t.Log(row.Message)
		if (row.Status == learn.Passed) != (want == "") || !strings.Contains(row.Message, want) {
			t.Errorf("%s\n%s, %s", source, row.Status, row.Message)
		}
	}
}

func TestAPythonServesOneLearnerOnly(t *testing.T) {
	e := installedPython(t)
	const source = `notes = print.__self__.__dict__.setdefault("notes", [])
notes.append(1)
raise SystemExit(0 if len(notes) == %d else 1)`
	suite := builtinSuite(t, "first-steps")
	for _, c := range []struct {
		learner string
		runs    int
	}{{"ada", 1}, {"ada", 2}, {"bob", 1}} {
		row := markPythonOf(t, e, suite, fmt.Sprintf(source, c.runs), c.learner)
		if row.Status != learn.Failed {
			t.Errorf("%s should be in run %d of a process: %s", c.learner, c.runs, row.Message)
		}
	}
}
