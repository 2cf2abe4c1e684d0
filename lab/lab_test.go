package lab_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/kindling/internal/build/scaffold"
	"example.com/kindling/lab"
)

// source is a learner's files, by name.
type source map[string]string

// verdicts holds each step's message, or "" if it passed.
type verdicts [len(lab.Titles)]string

func read(t *testing.T, dir string) source {
	paths, _ := filepath.Glob(filepath.Join("..", dir, "*.go"))
	files := source{}
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(path)] = string(text)
	}
	return files
}

var markedLine = regexp.MustCompile(`(?m)^.*// step (\d+)$`)

// after returns the plain game as it was after a step, with each pair of texts replaced.
func after(t *testing.T, step int, edits ...string) source {
	files := read(t, "testdata/lab/plain")
	for name, text := range files {
		files[name] = markedLine.ReplaceAllStringFunc(text, func(line string) string {
			if n, _ := strconv.Atoi(markedLine.FindStringSubmatch(line)[1]); n > step {
				return ""
			}
			return line
		})
	}
	for edit := range slices.Chunk(edits, 2) {
		count := 0
		for name, text := range files {
			count += strings.Count(text, edit[0])
			files[name] = strings.ReplaceAll(text, edit[0], edit[1])
		}
		if count != 1 {
			t.Fatalf("the plain game has %q %d times", edit[0], count)
		}
	}
	return files
}

// check runs every step on each game. The games become packages of one program, which is linked only once.
func check(t *testing.T, games []source) []verdicts {
	overlay, scratch := map[string]string{}, t.TempDir()
	add := func(path, text string) {
		virtual, _ := filepath.Abs(filepath.Join("..", "testdata", "lab", "overlay", path))
		overlay[virtual] = filepath.Join(scratch, strconv.Itoa(len(overlay)))
		if err := os.WriteFile(overlay[virtual], []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var imports, checks string
	for i, game := range games {
		game["adapter.go"] = string(scaffold.LabAdapter()) + "var Check = labGame.Check"
		for name, text := range game {
			add(fmt.Sprintf("g%d/%s", i, name), strings.Replace(text, "package main", "package game", 1))
		}
		imports += fmt.Sprintf("import g%d \"example.com/kindling/testdata/lab/overlay/g%[1]d\"\n", i)
		checks += fmt.Sprintf("g%d.Check,", i)
	}
	add("main.go", fmt.Sprintf(driver, imports, checks))
	config, _ := json.Marshal(map[string]any{"Replace": overlay})
	if err := os.WriteFile(filepath.Join(scratch, "overlay.json"), config, 0o644); err != nil {
		t.Fatal(err)
	}
	run := exec.Command("go", "run", "-overlay", filepath.Join(scratch, "overlay.json"), "../testdata/lab/overlay")
	run.Stderr = t.Output()
	output, err := run.Output()
	var all []verdicts
	if err != nil || json.Unmarshal(output, &all) != nil || len(all) != len(games) {
		t.Fatalf("%v: %s", err, output)
	}
	return all
}

const driver = `package main
import ("encoding/json"; "os")
%s
func main() {
	var all [][10]string
	for _, check := range []func(int) error{%s} {
		var messages [10]string
		for i := range messages {
			if err := check(i + 1); err != nil {
				messages[i] = err.Error()
			}
		}
		all = append(all, messages)
	}
	json.NewEncoder(os.Stdout).Encode(all)
}`

func (v verdicts) wantPassedThrough(t *testing.T, last int) {
	t.Helper()
	for i, message := range v[:last] {
		if message != "" {
			t.Errorf("step %d fails:\n%s", i+1, message)
		}
	}
}

func TestFinishedGamesPassAndTheBlankStarterFails(t *testing.T) {
	const reach = "<= 15"
	got := check(t, []source{
		read(t, "examples/fireplane-lab"), read(t, "testdata/lab/plain"), read(t, "testdata/lab/fancy"),
		// The ends of what the handout allows.
		after(t, 10, reach, "<= 5"), after(t, 10, reach, "< 5", "d.Y + 4", "d.Y + 3"), after(t, 10, reach, "<= 40"),
		after(t, 10, "p.X > Width", "p.X >= Width", "d.Y <= Height", "d.Y < Height"),
		after(t, 10, "p.X -= Width", "p.X = 0", "p.X += Width", "p.X = Width"),
	})
	if step := slices.Index(got[0][:], ""); step >= 0 {
		t.Errorf("the blank starter passes step %d", step+1)
	}
	for i, finished := range got[1:] {
		t.Run(strconv.Itoa(i+1), func(t *testing.T) { finished.wantPassedThrough(t, 10) })
	}
}

func TestEachStepPassesWhenDoneAndNotBefore(t *testing.T) {
	var games []source
	for done := 1; done < 10; done++ {
		games = append(games, after(t, done))
	}
	for i, got := range check(t, games) {
		done := i + 1
		t.Run(fmt.Sprint("after step ", done), func(t *testing.T) {
			got.wantPassedThrough(t, done)
			for step := done + 1; step <= 10; step++ {
				if !strings.Contains(got[step-1], "Hint: ") {
					t.Errorf("step %d is not done, and its message is %q", step, got[step-1])
				}
			}
		})
	}
}

func TestTypicalMistakesAreExplained(t *testing.T) {
	var games []source
	for _, m := range mistakes {
		games = append(games, after(t, max(m.step, m.during), m.edits...))
	}
	for i, got := range check(t, games) {
		m := mistakes[i]
		t.Run(m.name, func(t *testing.T) {
			got.wantPassedThrough(t, m.step-1)
			t.Log("\n" + got[m.step-1])
			if !strings.Contains(strings.Join(strings.Fields(got[m.step-1]), " "), m.want) {
				t.Errorf("step %d should say %q", m.step, m.want)
			}
		})
	}
}

// log stands for a learner's *testing.T.
type log struct{ lines []string }

func (*log) Helper() {}
func (l *log) Fatal(args ...any) {
	l.lines = append(l.lines, "fatal: "+strings.TrimSpace(fmt.Sprint(args...)))
}
func (l *log) Skip(args ...any) { l.lines = append(l.lines, "skip: "+fmt.Sprint(args...)) }

func TestASessionReportsOnlyTheFirstFailure(t *testing.T) {
	session := lab.Session{Check: func(step int) error {
		if step == 1 {
			return nil
		}
		return fmt.Errorf("no %d", step)
	}}
	var got log
	for step := 1; step <= 3; step++ {
		session.Test(&got, step)
	}
	if want := []string{"fatal: [#.........] Step 2 of 10: draw the plane\n\nno 2", "skip: Step 2 comes first."}; !slices.Equal(got.lines, want) {
		t.Errorf("got %q, want %q", got.lines, want)
	}
}

func TestASessionGivesUpOnAFunctionThatNeverReturns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		never := make(chan error)
		defer close(never)
		var got log
		(&lab.Session{Check: func(int) error { return <-never }}).Test(&got, 5)
		if len(got.lines) != 1 || !strings.Contains(got.lines[0], "never returned") {
			t.Errorf("got %q", got.lines)
		}
	})
}
