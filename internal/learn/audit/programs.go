package audit

import (
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/internal/learn"
)

// suiteOf returns the cases that a class is judged by. It is nil if the answer gives them no goal, which is a fault.
func (a *audit) suiteOf(teachers *learn.Exercise, seed uint64) (*learn.Suite, error) {
	e, err := teachers.ForClass(seed, a.check)
	if failure, ok := errors.AsType[*learn.AnswerError](err); ok {
		a.answerFails(failure.Language, failure.Suite, &failure.Verdict)
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return e.Suite(seed), nil
}

func (a *audit) tryAnswers(suite *learn.Suite) error {
	for _, language := range a.exercise.Answer.Languages() {
		report, err := a.check(suite, language, a.exercise.Answer.In(language))
		if err != nil {
			return err
		}
		if worst := report.Worst(); worst != nil {
			a.answerFails(language, suite, worst)
		} else if !report.Short() {
			a.fault(`The answer in %s has a length of %d, but "length" gives its star only up to %d.`, titleOf(language), report.Statements, report.Length)
		}
	}
	return nil
}

func (a *audit) answerFails(language string, suite *learn.Suite, v *learn.Verdict) {
	c := suite.Case(v.Case)
	place := c.Name
	if suite.Seed != 0 {
		place += fmt.Sprint(" of seed ", suite.Seed)
	}
	fault := Fault{Text: fmt.Sprintf("The answer in %s fails in %s.\n%s", titleOf(language), place, v.Message), Language: language, Suite: suite, Verdict: v}
	if c.World != nil {
		fault.Board = c.World.Text()
	}
	a.Faults = append(a.Faults, fault)
}

func (a *audit) tryWrongAnswers(suite *learn.Suite) error {
	var earlier []string // the likeness of each
	for i, mistake := range a.exercise.Wrong {
		likeness := mistake.Like
		for _, language := range mistake.Program.Languages() {
			report, err := a.check(suite, language, mistake.Program.In(language))
			if err != nil {
				return err
			}
			if report.Status() == learn.Passed {
				a.fault("Wrong answer %d, in %s, passes %s.", i+1, titleOf(language), worldsOf(suite))
			}
			likeness = report.Likeness()
		}
		if suite.Seed == 0 && len(a.Faults) == 0 {
			a.noteIdleAdvice(i, likeness, earlier)
		}
		earlier = append(earlier, likeness)
	}
	return nil
}

// noteIdleAdvice says so if no learner can get the advice of wrong answer i.
func (a *audit) noteIdleAdvice(i int, likeness string, earlier []string) {
	const never = "The advice of wrong answer %d is never given, since it %s."
	if likeness == "" {
		a.Notes = append(a.Notes, fmt.Sprintf(never, i+1, "only breaks a rule, or ends in an error everywhere"))
	} else if twin := slices.Index(earlier, likeness); twin >= 0 {
		a.Notes = append(a.Notes, fmt.Sprintf(never, i+1, fmt.Sprint("behaves just like wrong answer ", twin+1)))
	}
}

// tryStarters lets a starter pass only if the task is to make it shorter or quicker.
func (a *audit) tryStarters(suite *learn.Suite) error {
	for _, language := range a.exercise.Starter.Languages() {
		report, err := a.check(suite, language, a.exercise.Starter.In(language))
		if err != nil {
			return err
		}
		if report.Stars() == learn.MostStars {
			a.fault("The starter in %s already passes %s.", titleOf(language), worldsOf(suite))
		}
	}
	return nil
}
