// Package lab checks the ten steps of the Fire Plane lab, which
// "kindling new fireplane-lab" sets out.
//
// The learner designs the types. The checks reach them only through the
// functions of a [Game], and look at pictures only to see that something is
// drawn in the right place. "go test" and "kindling grade" run the same checks.
package lab

import (
	"fmt"
	"strings"
	"time"

	"example.com/kindling/internal/learn/labcheck"
)

// Titles names the steps. Step 1 is Titles[0].
var Titles = labcheck.Titles

// Game is a learner's functions, on the learner's types for a world, a plane, a fire
// and a drop. The starter's adapter_test.go sets each of its fields to the function of that name.
type Game[W, P, F, D any] labcheck.Game[W, P, F, D]

// Check returns nil if a step, from 1 to 10, is done. Otherwise the error tells
// the learner what is wrong and what to try. It has no limit of time.
func (g Game[W, P, F, D]) Check(step int) error { return labcheck.Game[W, P, F, D](g).Check(step) }

// T is the part of *testing.T that a [Session] uses. The grader links no package testing.
type T interface {
	Helper()
	Fatal(args ...any)
	Skip(args ...any)
}

// Session is one run of "go test". It reports the first step that fails and
// skips those after it, so that a learner has one message to read.
type Session struct {
	// Check is the Check method of a [Game].
	Check func(step int) error

	passed, failed int // the last of the steps from 1 that all passed, and the first that failed
}

// failure is a message for the learner.
type failure string

func (f failure) Error() string { return string(f) }

// patience is thousands of times what a step takes.
const patience = 10 * time.Second

// Test fails t unless the step is done.
func (s *Session) Test(t T, step int) {
	t.Helper()
	if s.failed != 0 && s.failed < step {
		t.Skip(fmt.Sprintf("Step %d comes first.", s.failed))
		return
	}
	result := make(chan error, 1)
	go func() { result <- s.Check(step) }()
	var err error
	select {
	case err = <-result:
	case <-time.After(patience):
		err = failure("One of your functions never returned.\n\nHint: look for a loop whose condition stays true.")
	}
	if err == nil {
		if s.passed == step-1 {
			s.passed = step
		}
		return
	}
	s.failed = step
	progress := strings.Repeat("#", s.passed) + strings.Repeat(".", len(Titles)-s.passed)
	t.Fatal(fmt.Sprintf("\n\n[%s] Step %d of %d: %s\n\n%v\n", progress, step, len(Titles), Titles[step-1], err))
}
