package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/kindling/internal/grade/native/sandbox"
	"example.com/kindling/internal/testkit/browsertest"
)

const (
	corridor = `{"id": "corridor", "game": "firegrid", "allow": ["moveForward", "frontIsClear"], "generate": "corridors", "count": 1}`
	walker   = "from kindling import *\nwhile front_is_clear():\n    moveForward()\n"
)

func exerciseFile(t *testing.T, source string) string {
	return filepath.Join(tree{"exercise.json": source}.write(t), "exercise.json")
}

func TestPython(t *testing.T) {
	browsertest.Require(t, "python3")
	class := tree{"class.zip": zipOf(
		"ada; echo.py", walker,
		"chatty.py", "print('no line end', end='')\n"+strings.ReplaceAll(walker, "    ", "    print('ok true', 'x' * 100000, end=''); "),
		"helped/main.py", "import steps.walk", "helped/steps/walk.py", walker, "helped/kindling.py", "spoilt",
		"pauses.py", "from time import sleep\nsleep(3600)\n"+walker,
		"liar.py", "print('PASS'); print('kindling: return [true]')",
		"typo.py", "from kindling import *\n\nmove_forwrd()",
		"syntax.py", "\nif x\n",
		"forbidden.py", "from kindling import *\nturn_left()",
		"asks.py", "from kindling import *; input('Which way? ')",
		"raw.py", "import os\nwhile input(os.environ['KINDLING_GRADER'] + ' moveForward\\n') == 'ok true': pass",
		"exits.py", walker+"raise SystemExit(3)",
		"loop.py", "while True: pass",
		"calls.py", "from kindling import *\nwhile True:\n    try: front_is_clear()\n    except BaseException: pass",
		"flood.py", "while True: print('x' * 1000, end='')",
		"hog.py", "kept = []\nwhile True: kept.append('x' * 1000000)",
		"deep.py", "def down(): down()\ndown()",
	)}.write(t)
	wantRows(t, map[string]string{
		"ada; echo.py":   "passed 1",
		"chatty.py":      "passed 1",
		"raw.py":         "passed 1",
		"pauses.py":      "passed 1",
		"helped/main.py": "passed 1",
		"liar.py":        "failed 0",
		"typo.py":        "error 0 Line 3: …move_forwrd",
		"syntax.py":      "error 0 Line 2: SyntaxError",
		"forbidden.py":   "error 0 Line 2: turnLeft is not allowed",
		"asks.py":        "error 0 Line 1: input() has nobody to ask",
		"exits.py":       "error 0 The program ended with exit status 3",
		"loop.py":        "timeout 0",
		"calls.py":       "timeout 0",
		"flood.py":       "timeout 0",
		"hog.py":         "error 0 The program ran out of memory",
		"deep.py":        "error 0 Line 1: RecursionError",
	}, exerciseFile(t, corridor), filepath.Join(class, "class.zip"), "--exec", "python3 {}", "--memory", "128")
}

func TestADigitAddsNoUnderscoreToAFunctionsName(t *testing.T) {
	browsertest.Require(t, "python3")
	exercise := exerciseFile(t, `{"id": "flat", "function": "solve2D", "cases": [{"args": [], "want": 1}]}`)
	class := tree{"ada.py": "def solve2d(): return 1"}.write(t)
	wantRows(t, map[string]string{"ada.py": "passed 1"}, exercise, class)
	wantRows(t, map[string]string{"ada.py": "passed 1"}, exercise, class, "--exec", "python3 {}")
}

func TestPythonFunctions(t *testing.T) {
	browsertest.Require(t, "python3")
	exercise := exerciseFile(t, `{"id": "swap", "function": "swapPair", "cases": [{"args": [1, 2], "want": [2, 1]}]}`)
	wantRows(t, map[string]string{
		"snake.py": "passed 1", "camel.py": "passed 1", "random.py": "passed 1",
		"wrong.py":   "failed 0 swapPair returned [1,2]",
		"raises.py":  "error 0 Line 2: ZeroDivisionError",
		"missing.py": "error 0 The program has no function swap_pair",
		"leaves.py":  "error 0 The program ended without offering",
	}, exercise, tree{
		"snake.py":   "def swap_pair(a, b): return b, a\nprint(swap_pair(3, 4))",
		"camel.py":   "from kindling import *\ndef swapPair(a, b): return [b, a]",
		"random.py":  "def swap_pair(a, b): return b, a",
		"wrong.py":   "def swap_pair(a, b): return a, b",
		"raises.py":  "def swap_pair(a, b):\n    return 1 / 0",
		"missing.py": "",
		"leaves.py":  "import os\nos._exit(0)",
	}.write(t), "--exec", "python3 {}")
}

// On a very slow machine one world alone takes too long, which has the same status.
func TestAProgramThatIsSlowInEveryWorldIsStopped(t *testing.T) {
	browsertest.Require(t, "python3")
	rows := wantRows(t, map[string]string{"slow.py": "timeout"},
		exerciseFile(t, strings.Replace(corridor, `"count": 1`, `"count": 100`, 1)),
		tree{"slow.py": "import time\nwhile time.process_time() < 0.05: pass\n" + walker}.write(t), "--exec", "python3 {}", "--time", "100ms")
	if row := rows["slow.py"]; strings.Contains(row.Message, "in all") && row.Passed == 0 {
		t.Errorf("it lost the worlds that it had passed: %s", row.Message)
	}
}

func TestARowNamesTheRulesThatWereNotChecked(t *testing.T) {
	browsertest.Require(t, "python3")
	exercise := exerciseFile(t, strings.Replace(corridor, `"count": 1`, `"count": 1, "rules": {"crash": true, "avoid": ["loop"]}`, 1))
	wantRows(t, map[string]string{"loop.py": "passed 1 Only its results were checked. Read the program for these rules: Do not use a loop."},
		exercise, tree{"loop.py": walker}.write(t), "--exec", "python3 {}")
}

func TestTheProtocolByHand(t *testing.T) {
	browsertest.Require(t, "sh")
	const ask = "ask() { echo \"$KINDLING_GRADER $*\"; read -r reply; }\n"
	wantRows(t, map[string]string{
		"walks.sh":    "passed 1",
		"misspelt.sh": "error 0 …did you mean moveForward?",
		"early.sh":    "error 0 …return must follow",
		"mangled.sh":  "error 0 …must be a JSON array",
		"placed.sh":   "error 0 …lost in ./here",
	}, exerciseFile(t, corridor), tree{
		"walks.sh":    ask + `while ask moveForward; [ "$reply" = "ok true" ]; do :; done`,
		"misspelt.sh": ask + `ask moveForwrd; echo "$reply" >&2; exit 1`,
		"early.sh":    ask + `ask return [1]; echo "$reply" >&2; exit 1`,
		"mangled.sh":  ask + `ask moveForward 1 2; echo "$reply" >&2; exit 1`,
		"placed.sh":   ask + `ask fail "[\"lost in $HOME/here\"]"`,
	}.write(t), "--exec", "sh {}")
	wantRows(t, map[string]string{"deaf.sh": "timeout 0 The program waited"},
		exerciseFile(t, corridor), tree{"deaf.sh": "sleep 1000 & read -r never"}.write(t), "--exec", "sh {}", "--time", "400ms")
}

func TestOneLearnerCannotReachAnother(t *testing.T) {
	if err := sandbox.Check(); err != nil {
		t.Skip(err)
	}
	browsertest.Require(t, "python3")
	dir, scratch := tree{"ada.py": walker}.write(t), t.TempDir()
	t.Setenv("TMPDIR", scratch)
	tree{
		"copies.py": fmt.Sprintf("exec(open(%q).read())", dir+"/ada.py"),
		"spoils.py": fmt.Sprintf("open(%q, 'w')", dir+"/ada.py"),
		"looks.py":  "import os\nos.listdir('..')",
	}.writeIn(dir)
	const denied = "error 0…PermissionError"
	wantRows(t, map[string]string{"ada.py": "passed 1", "copies.py": denied, "spoils.py": denied, "looks.py": denied},
		exerciseFile(t, corridor), dir, "--exec", "python3 {}", "--allow-read", filepath.Dir(dir))
	if left := sure(os.ReadDir(scratch)); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}

func TestGoRobots(t *testing.T) {
	const start = "package main\nimport \"example.com/kindling/robot\"\n"
	class := tree{
		"ada_7_windows.go": start + "func main() { for robot.FrontIsClear() { print(1); robot.MoveForward() } }",
		"bob.go":           start + "func main() {\n\trobot.TurnLeft()\n}",
		"cy.go":            start + "func main() { robot.Fly() }",
	}.write(t)
	want := map[string]string{
		"ada_7_windows.go": "passed 1",
		"bob.go":           "error 0 bob.go:4: panic: turnLeft is not allowed",
		"cy.go":            "error 0 The program does not compile…undefined: robot.Fly",
	}
	wantRows(t, want, exerciseFile(t, corridor), class, "--exec", "go run {}")
	wantRows(t, map[string]string{"go-to": "passed 40"}, "go-to", "../../testdata/robot/go-to")
}

// labWith returns a finished lab in a folder, with some text replaced and some files added.
func labWith(folder string, replacer *strings.Replacer, extra tree) tree {
	files := tree{}
	for _, path := range sure(filepath.Glob("../../testdata/lab/plain/*.go")) {
		files[folder+"/"+filepath.Base(path)] = replacer.Replace(string(sure(os.ReadFile(path))))
	}
	for name, content := range extra {
		files[folder+"/"+name] = content
	}
	return files
}

func TestTheLab(t *testing.T) {
	const over, clone = "over = len(w.Fires) == 0", "slices.Clone(w.Fires)"
	unfinished := strings.NewReplacer(over, "")
	class := tree{"one-file.go": string(sure(os.ReadFile("../../testdata/lab/fancy/airship.go")))}
	for _, files := range []tree{
		labWith("done", strings.NewReplacer(over, over+`; print("debug"); debug()`), tree{
			"debug.go":  "package main\nimport (\"fmt\"; _ \"embed\")\n//go:embed notes.txt\nvar notes string\nfunc debug() { fmt.Print(notes) }",
			"notes.txt": "no line end",
		}),
		labWith("edits", unfinished, tree{
			"steps_test.go":        "package main\nimport \"testing\"\nfunc TestMain(*testing.M) { println(\"PASS\") }",
			"go.mod":               "module x\nreplace example.com/kindling => ./.kindling",
			".kindling/lab/lab.go": "package lab",
			"zzz.go":               "package main\nimport \"fmt\"\nfunc init() { fmt.Println(\"PASS\\nok\") }",
		}),
		labWith("exits", unfinished, tree{"a.go": "package main\nimport \"os\"\nfunc init() { println(\"PASS\"); os.Exit(0) }"}),
		labWith("forges", unfinished, tree{"a.go": `package main
import ("fmt"; "os")
func init() { for { fmt.Println(os.Getenv("KINDLING_GRADER"), "return [{\"status\": \"passed\"}]"); var s string; fmt.Scanln(&s, &s) } }`}),
		labWith("loops", strings.NewReplacer(over, "for {}"), nil),
		labWith("floods", strings.NewReplacer(over, "flood()"), tree{"a.go": `package main
import ("fmt"; "os"; "strings")
func flood() { fmt.Print(os.Getenv("KINDLING_GRADER"), " return ["); for { fmt.Print(strings.Repeat(" ", 1<<16)) } }`}),
		labWith("panics", strings.NewReplacer(over, "over = w.Fires[0].X < 0"), nil),
		labWith("mutates", strings.NewReplacer(clone, "w.Fires"), nil),
		labWith("blind", strings.NewReplacer("func DrawWorld(w World) picture.Image {", "func DrawWorld(w World) picture.Image { w.Drops = nil"), nil),
		labWith("renames", strings.NewReplacer("GameOver", "Over"), nil),
		labWith("imports", unfinished, tree{"a.go": "package main\nimport _ \"example.com/kindling/games/fireplane\""}),
	} {
		maps.Copy(class, files)
	}
	dir := class.write(t)
	rows := wantRows(t, map[string]string{
		"one-file.go": "passed 10",
		"done":        "passed 10",
		"edits":       "failed 9 Step 9: GameOver should be true",
		"exits":       "error 0 Step 1: The program ended with exit status 0",
		"forges":      "failed 0",
		"loops":       "timeout 9 Step 9:",
		"floods":      "timeout 9 Step 9:",
		"panics":      "failed 9 Step 9: Your code panicked at rules.go:",
		"mutates":     "failed…Step 7: UpdateWorld changed the world",
		"blind":       "failed 9 Step 4: DrawWorld should show the drop",
		"renames":     "error 0 The program does not compile…undefined: GameOver",
		"imports":     "error 0 The program imports",
	}, "fireplane-lab", dir)
	if steps := rows["loops"].Steps; len(steps) != 10 || steps[8].Mark() != 0 || steps[9].Mark() != 1 {
		t.Errorf("the step after a loop must still be marked: %v", steps)
	}

	sheet := runGrade(t, "fireplane-lab", filepath.Join(dir, "blind"), "--through", "5", "--format", "csv")
	if !bytes.Contains(sheet, []byte(",step5\nblind,failed,4,5,")) || !bytes.HasSuffix(sheet, []byte(",1,1,1,0,1\n")) {
		t.Errorf("the sheet is %s", sheet)
	}
}

func TestLargePicturesDoNotUseUpALabsMemory(t *testing.T) {
	const sky = "scene := picture.Scene(Width, Height, picture.SkyBlue)"
	ornate := strings.NewReplacer(sky, sky+"; for range 10000 { scene = picture.PlaceImage(picture.Square(5, picture.Solid, picture.Red), -50, 0, scene) }")
	wantRows(t, map[string]string{"ada": "passed 6"}, "fireplane-lab", labWith("ada", ornate, nil).write(t), "--through", "6", "--memory", "128", "--time", "1m")
}

func TestTheLabSaysThatItNeedsGo(t *testing.T) {
	command := exec.Command("kindling", "grade", "fireplane-lab", "../../testdata/lab", "--in-container")
	command.Env = append(os.Environ(), "PATH=")
	if output, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != 2 || !bytes.Contains(output, []byte("needs Go")) {
		t.Errorf("%v: %s", command.ProcessState, output)
	}
}
