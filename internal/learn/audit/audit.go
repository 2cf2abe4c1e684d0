// Package audit tries an exercise as its author should: its answers must pass, also on worlds that
// nobody has seen, and its known wrong answers, its starters and some lazy programs must not.
// It runs no program itself, so the command and the page give the same verdict.
package audit

import (
	"fmt"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
)

// manyWorlds is the fewest unseen worlds that each answer is tried on.
const manyWorlds = 100

// Result is the verdict on an exercise. It is sound if there are no Faults.
type Result struct {
	ID       string   `json:"id"`
	Answered []string `json:"answered"` // the languages of the answers that were tried
	Worlds   int      `json:"worlds"`   // or cases, that each was tried on
	Faults   []Fault  `json:"faults"`
	Notes    []string `json:"notes"` // what could not be tried, or will have no effect
}

// Fault is one way in which an exercise would mark a learner wrongly.
type Fault struct {
	Text  string `json:"text"`
	Board string `json:"board,omitempty"` // the world that Text names, as text

	// Lazy means that a lazy program passes.
	Lazy bool `json:"-"`
	// Language, Suite and Verdict replay an answer's failure. They are empty for other faults.
	Language string         `json:"-"`
	Suite    *learn.Suite   `json:"-"`
	Verdict  *learn.Verdict `json:"-"`
}

// audit is the work on one exercise.
type audit struct {
	Result
	exercise *learn.Exercise
	check    learn.Checker
}

// Exercise audits a teacher's copy. seed, which is not 0, picks the unseen worlds. The error is the machine's.
func Exercise(e *learn.Exercise, seed uint64, check learn.Checker) (Result, error) {
	a := &audit{Result: Result{ID: e.ID, Answered: e.Answer.Languages(), Faults: []Fault{}, Notes: []string{}}, exercise: e, check: check}
	a.noteMissingAnswers()
	for _, round := range a.rounds(seed) {
		if err := a.try(round); err != nil || len(a.Faults) > 0 {
			return a.Result, err
		}
	}
	return a.Result, nil
}

// round is one set of worlds to try.
type round struct {
	seed  uint64
	count int // in place of the exercise's; 0 keeps it
}

// rounds lists the worlds that learners see, those of a marking, and for the answers many more.
func (a *audit) rounds(seed uint64) []round {
	e := a.exercise
	if !e.Varies() {
		return []round{{}}
	}
	rounds := []round{{}, {seed: seed}}
	if total := e.Suite(0).Len(); total < manyWorlds && len(e.Answer) > 0 {
		rounds = append(rounds, round{seed: seed + 1, count: e.Count * ((manyWorlds + total - 1) / total)})
	}
	return rounds
}

func (a *audit) try(r round) error {
	changes := map[string]any{"wrong": nil}
	if r.count > 0 {
		changes["count"] = r.count
	}
	teachers, err := a.exercise.With(changes)
	if err != nil {
		a.Notes = append(a.Notes, fmt.Sprintf("It was not tried on more worlds: %v.", err))
		return nil
	}
	suite, err := a.suiteOf(teachers, r.seed)
	if suite == nil {
		return err
	}
	a.Worlds += suite.Len()
	if err := a.tryAnswers(suite); err != nil || r.count > 0 || len(a.Faults) > 0 {
		return err
	}
	if err := a.tryWrongAnswers(suite); err != nil {
		return err
	}
	if r.seed == 0 {
		if err := a.tryStarters(suite); err != nil {
			return err
		}
	}
	return a.tryLazyPrograms(suite, teachers.Suite(r.seed))
}

func (a *audit) fault(format string, args ...any) {
	a.Faults = append(a.Faults, Fault{Text: fmt.Sprintf(format, args...)})
}

func (a *audit) noteMissingAnswers() {
	if len(a.exercise.Answer) == 0 {
		a.Notes = append(a.Notes, "It has no answer, so nothing shows that it can be passed.")
		return
	}
	for _, language := range a.exercise.Offered() {
		if a.exercise.Answer.In(language) == "" {
			a.Notes = append(a.Notes, fmt.Sprintf("It is offered in %s, but has no answer in that.", titleOf(language)))
		}
	}
}

func titleOf(id string) string {
	language, _ := languages.Find(id) // The exercise names only languages that exist.
	return language.Title
}

// worldsOf names all the cases of a suite.
func worldsOf(s *learn.Suite) string {
	switch {
	case s.Len() == 1:
		return s.Case(0).Name
	case s.Seed == 0:
		return fmt.Sprintf("%s to %s", s.Case(0).Name, s.Case(s.Len()-1).Name)
	}
	return fmt.Sprintf("%s to %s of seed %d", s.Case(0).Name, s.Case(s.Len()-1).Name, s.Seed)
}
