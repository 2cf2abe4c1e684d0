package learn_test

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/kindling/internal/grade/native/jsengine"
	"example.com/kindling/internal/learn"
)

func builtin(t testing.TB, id string) *learn.Exercise {
	t.Helper()
	e, err := learn.Find(learn.Builtin(), id)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func answer(t testing.TB, id, name string) string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("../../testdata/answers", id, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func check(e *learn.Exercise, seed uint64, source string) learn.Report {
	return jsengine.Check(e.Suite(seed), source)
}

func TestModelAnswersPassAndStartersDoNot(t *testing.T) {
	if n := len(learn.Builtin()); n != 12 {
		t.Errorf("%d exercises, want 12", n)
	}
	for _, e := range learn.Builtin() {
		t.Run(e.ID, func(t *testing.T) {
			for _, seed := range []uint64{0, 2027} {
				if r := check(e, seed, answer(t, e.ID, "model.js")); r.Status() != learn.Passed {
					t.Errorf("seed %d: %s\n%s", seed, r.Summary(), r.Worst().Message)
				}
			}
			r := check(e, 0, e.Starter.In("javascript"))
			if r.Status() == learn.Passed || r.Status() == learn.Error {
				t.Fatalf("the starter should run and fall short, but its status is %q", r.Status())
			}
			t.Log(r.Summary(), r.Worst().Message)
		})
	}
}

func BenchmarkCheckModelAnswer(b *testing.B) {
	for _, e := range learn.Builtin() {
		b.Run(e.ID, func(b *testing.B) {
			suite, source := e.Suite(0), answer(b, e.ID, "model.js")
			for b.Loop() {
				jsengine.Check(suite, source)
			}
		})
	}
}
