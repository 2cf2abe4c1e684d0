package verdicts

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/cases"
	"example.com/kindling/internal/testkit/learntest"
)

// checkPython is checkProgram. The exercise is an id or a whole one.
func checkPython(t *testing.T, window browsertest.Window, exercise any, code string) (got verdict) {
	row := window.JSON(fmt.Sprintf(`checkProgram(%s, "python", %s)`, browsertest.Quote(exercise), browsertest.Quote(code)))
	if err := json.Unmarshal([]byte(row), &got); err != nil {
		t.Fatal(err, row)
	}
	return got
}

// Each release of Python has its own words for errors, so only the advice is compared.
func TestOnePythonVerdictEverywhere(t *testing.T) {
	samples := learntest.PythonSamples(t, "../../testdata/answers/python.txt")
	if len(samples) < 150 {
		t.Errorf("there are only %d programs", len(samples))
	}
	var programs []learntest.Sample
	for _, sample := range samples {
		programs = append(programs, sample.Sample)
	}
	want := fromCommand(t, programs, ".py")
	browsertest.InEachBrowser(t, func(t *testing.T, window browsertest.Window) {
		window.Go(browsertest.FileURL(t, browsertest.Page(t)))
		for i, sample := range samples {
			got := checkPython(t, window, sample.Exercise, sample.Code)
			isSame := got.Status == want[i].Status && got.Passed == want[i].Passed && got.Total == want[i].Total
			if !isSame || got.Status != string(sample.Status) || !strings.Contains(got.Message, sample.Want) {
				t.Errorf("%s\n   page: %+v\ncommand: %+v\n   want: %s", sample.Name, got, want[i], sample.Want)
			}
		}
		if requests := window.JSON(`performance.getEntriesByType("resource").filter((r) => !/^(data|blob):/.test(r.name))`); requests != "[]" {
			t.Errorf("the page asked for %s", requests)
		}
	})
}

type karelRun struct {
	Name, World, Program string
	End                  *string // nil if the program makes an illegal move
}

func TestKarelProgramsEndAsInKarel(t *testing.T) {
	command, tab := buildCommand(t), browsertest.Open(t, "")
	for _, run := range cases.Read[karelRun](t, "karel-runs.jsonl") {
		end := run.World
		if run.End != nil {
			end = *run.End
		}
		exercise, err := learn.Karel("world.w", run.World, end)
		if err != nil {
			t.Fatal(run.Name, err)
		}
		page, row := checkPython(t, tab, exercise.Source, run.Program), gradeKarel(t, command, run, end)
		isRight := run.End != nil && row.Status == "passed" || run.End == nil && strings.Contains(row.Message, "crashed")
		if !isRight || page != row {
			t.Errorf("%s\n   page: %+v\ncommand: %+v", run.Name, page, row)
		}
	}
}

func gradeKarel(t *testing.T, command string, run karelRun, end string) verdict {
	dir := t.TempDir()
	for name, text := range map[string]string{"world.w": run.World, "world_end.w": end, "ada.py": run.Program} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	grade := exec.Command(command, "grade", "world.w", "ada.py", "--format", "json")
	grade.Dir = dir
	output, status := grade.Output() // It is 1 if the program fails.
	var rows []verdict
	if err := json.Unmarshal(output, &rows); err != nil || len(rows) != 1 {
		t.Fatalf("%s: %v, %v\n%s", run.Name, status, err, output)
	}
	return rows[0]
}
