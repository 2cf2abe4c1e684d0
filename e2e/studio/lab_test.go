package studio

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/testkit/browsertest"
)

const stepsDone = `document.querySelectorAll("#lab-list .done").length`

func labAnswer(t *testing.T, ending string) string {
	text, err := os.ReadFile("../../testdata/studio-lab/fireplane-lab." + ending)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// retype replaces a line of the program, key by key.
func (s studio) retype(line int, text string) {
	s.Click(fmt.Sprintf("#studio-code .cm-line:nth-child(%d)", line))
	s.Press("End", "Shift+Home", "Backspace")
	for _, character := range text {
		event := browsertest.KeyEvent(string(character))
		event.WindowsVirtualKeyCode = 0 // That of "(" would be an arrow's.
		s.Send(event)
	}
}

func (s studio) checkStep(says string) {
	s.t.Helper()
	s.Click("#studio-check")
	s.WaitText("#lab-result", says)
}

func TestTheLabsFirstStepByKeys(t *testing.T) {
	s := studio{browsertest.Open(t, "#panel=course"), t}
	s.running(func() { s.Click(`[data-exercise="fireplane-lab"]`) })
	s.WaitText("#lab-title", "1. Data definitions")
	s.Run(`location.hash = "exercise=fireplane-lab&language=javascript"`)
	s.WaitText("#studio-code", "function newPlane")
	s.checkStep("planeParts should give back what newPlane was given")
	s.CheckAccess("the lab")

	for line, text := range map[int]string{
		10: "return {x, y, direction};", 14: "return [plane.x, plane.y, plane.way];",
		18: "return [x, y, intensity];", 22: "return fire;", 26: "return [x, y];", 30: "return drop;",
		34: "return [plane, fires, drops];", 38: "return world;",
	} {
		s.retype(line, text)
	}
	s.checkStep("it returned [120, 40, undefined]")
	s.retype(14, "return [plane.x, plane.y, plane.direction];")
	s.retype(42, `return [newPlane(9, 40, "left"), [[90, 380, 2], [300, 380, 3], [500, 380, 4]], []];`)
	s.retype(46, `const p = newPlane(9, 40, "left"); return [[p, [], []], [p, [[9, 380, 1]], [[9, 90]]]];`)
	s.checkStep("Step 1 is done.")
	s.WaitText("#studio-world", "left")
	s.Click("#lab-result button")
	s.WaitText("#lab-title", "2. Draw the plane")
	s.want("#lab-result", "")

	s.Reload()
	s.WaitText("#lab-title", "2. Draw the plane")
	s.WaitText("#studio-code", "return fire;")
	s.Want(stepsDone, "1")
	s.Click("#lab-map")
	s.WaitText(".unit:last-child .tally", "1 of 10 done")
}

func TestTheLabIsMarkedAlikeInThePageAndByTheCommand(t *testing.T) {
	browsertest.Require(t, "python3")
	python, javaScript := labAnswer(t, "py"), labAnswer(t, "js")
	s := studio{browsertest.Open(t, "#exercise=fireplane-lab&language=python"), t}
	s.write(python)
	s.checkStep("All ten steps are done!")
	s.Want(stepsDone, "10")
	s.Click("#studio-lab-hand-in")
	s.Type("Ada")
	handedIn := s.Download("dialog form button")

	class := t.TempDir()
	programs := map[string]string{
		"model.py": python, "model.js": javaScript,
		"wrong.py": strings.NewReplacer("<= 15", "<= 15 + None", "elif intensity < 5", "elif intensity < 1").Replace(python),
		"wrong.js": strings.NewReplacer("world.fires.length === 0", "(() => { for (;;); })()", "+ 0.01", "+ rate").Replace(javaScript),
	}
	for name, source := range programs {
		if err := os.WriteFile(filepath.Join(class, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command("go", "run", "../../cmd/kindling", "grade", "fireplane-lab", class, handedIn, "--format", "json", "--in-container")
	output, _ := command.Output() // Its status is 1, since not all pass.
	var rows []grade.Row
	if err := json.Unmarshal(output, &rows); err != nil || len(rows) != len(programs)+1 {
		t.Fatalf("%v: %s", err, output)
	}
	for _, want := range rows {
		name := filepath.Base(want.Submission)
		if isRight := !strings.HasPrefix(name, "wrong"); isRight != (want.Passed == 10) {
			t.Errorf("%s passes %d steps: %s", name, want.Passed, want.Message)
		}
		if programs[name] == "" {
			continue
		}
		language := map[string]string{".py": "python", ".js": "javascript"}[filepath.Ext(name)]
		got := browsertest.Eval[grade.Row](s.Tab, fmt.Sprintf(`checkProgram("fireplane-lab", %q, %s)`, language, browsertest.Quote(programs[name])))
		got.Submission, got.Learner = want.Submission, want.Learner
		if !reflect.DeepEqual(got, want) {
			t.Errorf("the page gives\n%+v\nand the command\n%+v", got, want)
		}
	}

	s.Run(`location.hash = "panel=marking"`)
	s.WaitText("#marking-panel", "Learn to program")
	s.Drop("#marking-panel", handedIn, filepath.Join(class, "wrong.py"))
	s.WaitText("#marking-status", "Marked 2 of 2")
	s.Click("#marking-table tbody tr:first-child td button")
	s.WaitText("#marking-message", "Passed 10 of 10")
	s.WaitText("#marking-steps", "fires grow")
	s.WaitText("#marking-program", "def new_plane")
}
