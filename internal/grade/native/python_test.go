package native

import (
	"strings"
	"testing"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang/python"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/learntest"
)

// pythonChecker returns a function that marks a program on an exercise.
func pythonChecker(t *testing.T) func(e *learn.Exercise, source string) grade.Row {
	browsertest.Require(t, "python3")
	engine, err := startPython(t.Context(), Settings{Memory: 512 << 20, InContainer: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(engine.Close)
	return func(e *learn.Exercise, source string) grade.Row {
		report, err := engine.Check(t.Context(), program{suite: e.Suite(0), language: &python.Language, source: source})
		if err != nil {
			t.Fatal(err)
		}
		return grade.RowOf(report)
	}
}

func builtin(t *testing.T, id string) *learn.Exercise {
	e, err := learn.Find(learn.Builtin(), id)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestPythonPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts Python about 200 times")
	}
	check := pythonChecker(t)
	for _, s := range learntest.PythonSamples(t, "../../../testdata/answers/python.txt") {
		t.Run(s.Name, func(t *testing.T) {
			row := check(builtin(t, s.Exercise), s.Code)
			t.Log(row.Message)
			if row.Status != s.Status || !strings.Contains(row.Message, s.Want) {
				t.Errorf("got %s, want %s and %q", row.Status, s.Status, s.Want)
			}
		})
	}
}
