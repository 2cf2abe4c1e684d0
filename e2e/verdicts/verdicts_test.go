// Package verdicts holds the command and three browsers to one verdict on each program.
package verdicts

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/learntest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

type verdict struct {
	Status        string
	Passed, Total int
	Message       string
}

func buildCommand(t *testing.T) string {
	command := filepath.Join(t.TempDir(), "kindling")
	if output, err := exec.Command("go", "build", "-o", command, "../../cmd/kindling").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return command
}

// fromCommand grades the samples, in files with the given ending, with the command's default settings.
func fromCommand(t *testing.T, samples []learntest.Sample, ending string) []verdict {
	dir, command := t.TempDir(), buildCommand(t)
	files := map[string][]string{}
	for i, sample := range samples {
		file := filepath.Join(dir, fmt.Sprint(i, ending))
		if err := os.WriteFile(file, []byte(sample.Code), 0o644); err != nil {
			t.Fatal(err)
		}
		files[sample.Exercise] = append(files[sample.Exercise], file)
	}
	verdicts := make([]verdict, len(samples))
	for exercise, names := range files {
		grade := exec.Command(command, slices.Concat([]string{"grade", exercise, "--format", "json"}, names)...)
		output, status := grade.Output() // It is 1 if any program fails.
		var rows []struct {
			verdict
			Submission string
		}
		if err := json.Unmarshal(output, &rows); err != nil || len(rows) != len(names) {
			t.Fatalf("%s: %v, %v\n%s", exercise, status, err, output)
		}
		for _, row := range rows {
			var i int
			if _, err := fmt.Sscanf(filepath.Base(row.Submission), "%d.", &i); err != nil {
				t.Fatal(err)
			}
			verdicts[i] = row.verdict
		}
	}
	return verdicts
}

func compare(t *testing.T, samples []learntest.Sample) {
	want := fromCommand(t, samples, ".js")
	for i, sample := range samples {
		if (want[i].Status == "passed") != (sample.Want == "") || !strings.Contains(want[i].Message, sample.Want) {
			t.Errorf("%s, %s\ncommand: %+v\n   want: %s", sample.Exercise, sample.Name, want[i], sample.Want)
		}
	}
	browsertest.InEachBrowser(t, func(t *testing.T, window browsertest.Window) {
		window.Go(browsertest.FileURL(t, browsertest.Page(t)))
		for i, sample := range samples {
			var got verdict
			row := window.JSON(fmt.Sprintf(`checkProgram(%q, "javascript", %s)`, sample.Exercise, browsertest.Quote(sample.Code)))
			if json.Unmarshal([]byte(row), &got) != nil || got != want[i] {
				t.Errorf("%s, %s\n   page: %+v\ncommand: %+v", sample.Exercise, sample.Name, got, want[i])
			}
		}
	})
}

func TestOneVerdictEverywhere(t *testing.T) {
	samples := learntest.Samples(t, "../../testdata/answers")
	if len(samples) < 150 {
		t.Errorf("there are only %d programs", len(samples))
	}
	compare(t, samples)
}

// With KINDLING_LAG=cores it takes every program, and not only those near a limit.
func TestOneVerdictOnABusyMachine(t *testing.T) {
	samples := learntest.Samples(t, "../../testdata/answers")
	if os.Getenv("KINDLING_LAG") != "cores" {
		samples = slices.DeleteFunc(samples, func(s learntest.Sample) bool { return !strings.HasPrefix(s.Name, "limit: ") })
	}
	for range runtime.NumCPU() {
		go func() {
			for t.Context().Err() == nil {
				runtime.Gosched()
			}
		}()
	}
	compare(t, samples)
}
