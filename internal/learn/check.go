package learn

import (
	"example.com/kindling/internal/learn/labexam"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/learn/studio"
)

// Check takes one program through the cases of a suite. The page, the command
// and the line protocol differ only in what runs the program.
type Check struct {
	Report
	Suite    *Suite
	Language *lang.Language
	// Program is empty if the source could not be prepared.
	Program *lang.Program

	problem *lang.Problem // why the program cannot run at all
}

// Check prepares a program for judging.
func (s *Suite) Check(language *lang.Language, source string) *Check {
	c := s.CheckUnread()
	c.Language = language
	program, problem := language.Ready(source, s.Exercise.Task())
	if s.Exercise.IsLab() && !s.Exercise.Offers(language.ID) {
		problem = &notForLab
	}
	if problem != nil {
		c.problem = problem
	} else {
		c.Program = program
	}
	return c
}

// CheckUnread judges a program that Kindling does not read, and knows only by its requests.
func (s *Suite) CheckUnread() *Check {
	return &Check{Report: Report{Total: s.Len(), Lab: s.Exercise.IsLab()}, Suite: s, Language: &lang.Language{}, Program: &lang.Program{}}
}

// Task is what a language needs to know of the exercise.
func (e *Exercise) Task() lang.Task {
	if e.IsLab() {
		return studio.Task()
	}
	return lang.Task{Function: e.Function, Commands: e.commands, Allowed: e.Allowed(), Toolbox: e.Toolbox, Avoid: e.Rules.Avoid}
}

// Runnable reports whether there is anything for an engine to run.
func (c *Check) Runnable() bool { return c.problem == nil }

// Load returns what to give an engine.
func (c *Check) Load() lang.Load {
	load := c.Language.Load(c.Program, c.Suite.Exercise.Task())
	if c.Lab {
		load.Limits.SignOfLife = labexam.SignOfLife
	}
	return load
}

// Loaded takes an engine's answer to Load. It must come before any of the learner's code has run there.
func (c *Check) Loaded(answer lang.Loaded) {
	if c.Program.Facts == nil {
		c.Program.Facts = answer.Facts
	}
	if answer.Failure != nil && c.problem == nil {
		c.problem = new(c.Program.Problem(*answer.Failure))
		c.problem.Fatal = true
	}
}

// Attempt begins a run on case i. If the program is not Runnable, it has failed already.
func (c *Check) Attempt(i int) *Attempt {
	a := newAttempt(c.Suite.Exercise, i, c.Suite.Case(i))
	a.language, a.program = c.Language, c.Program
	if c.problem != nil {
		a.Fail(*c.problem)
	} else if c.Lab {
		a.exam = labexam.Begin(c.Language, c.Program, i+1)
	}
	return a
}

// Advance judges the next case. run takes the program through it, and its error is the machine's, not the program's.
func (c *Check) Advance(run func(*Attempt) error) error {
	attempt := c.Attempt(len(c.Verdicts))
	if c.Runnable() {
		if err := run(attempt); err != nil {
			return err
		}
	}
	c.Judge(attempt)
	return nil
}

// Judge adds the verdict on an attempt that is over.
func (c *Check) Judge(attempt *Attempt) {
	c.Verdicts = append(c.Verdicts, attempt.Verdict())
	if c.Done() {
		c.conclude()
	}
}

// Run advances until the report is done, or until run returns an error.
func (c *Check) Run(run func(*Attempt) error) error {
	for !c.Done() {
		if err := c.Advance(run); err != nil {
			return err
		}
	}
	return nil
}
