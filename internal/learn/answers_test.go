package learn_test

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/kindling/course"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/testkit/learntest"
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
	return learntest.Report(e.Suite(seed), source)
}

func BenchmarkCheckModelAnswer(b *testing.B) {
	for _, e := range course.Exercises() {
		b.Run(e.ID, func(b *testing.B) {
			suite, source := e.Suite(0), e.Answer.In("javascript")
			for b.Loop() {
				learntest.Report(suite, source)
			}
		})
	}
}
