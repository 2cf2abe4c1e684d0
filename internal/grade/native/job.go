// Package native runs a class's programs, each in a process of its own, and has
// them judged by the checks that learners see.
package native

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
)

// Job says what to grade by.
type Job struct {
	grade.Task
	Command Command // nil if each program goes to the engine of its language
	Settings
}

// Kind says what to look for among the files of a class.
func (j Job) Kind() submission.Kind {
	kind := j.Task.Kind()
	kind.Command, kind.Go = j.Command != nil, j.NeedsGo()
	if j.Command.isGo() {
		kind.Patterns = []string{"*.go"}
	} else if kind.Command {
		kind.Patterns = j.Command.patterns()
	}
	return kind
}

// NeedsGo reports whether submissions may have to be compiled with the Go on PATH.
func (j Job) NeedsGo() bool { return j.IsLab() || j.Command.isGo() }

// Settled returns the job with class copies of its exercises, for which it runs any answers that they have.
func (j Job) Settled(ctx context.Context) (_ Job, err error) {
	engines := NewEngines(j.Settings)
	defer engines.Close()
	j.Task, err = j.Settle(engines.Checker(ctx))
	return j, err
}

// Grader gets a Settled job ready to grade some submissions, or says what is missing before any has a mark.
func (j Job) Grader(ctx context.Context, submissions []submission.Submission) (Grader, error) {
	d := &dispatcher{suites: j.Suites(), engines: NewEngines(j.Settings)}
	if err := d.start(ctx, j, submissions); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

// dispatcher hands each program to the engine of its language, to the teacher's command, or to the grader of labs in Go.
type dispatcher struct {
	suites  map[string]*learn.Suite
	engines *Engines
	command *programs
	goLabs  *goLabs
}

func (d *dispatcher) start(ctx context.Context, j Job, submissions []submission.Submission) (err error) {
	for _, s := range submissions {
		for _, answer := range s.Answers() {
			language, unknown := languages.Find(answer.Language) // Its row will say so.
			if unknown != nil {
				continue
			}
			if _, err := d.engines.start(ctx, language); err != nil {
				return fmt.Errorf("cannot grade %q: %w", answer.Name, err)
			}
		}
	}
	switch {
	case j.Command != nil:
		d.command, err = newPrograms(ctx, j.Command, j.Settings)
	case j.IsLab() && slices.ContainsFunc(submissions, needsCommand):
		d.goLabs, err = newGoLabs(ctx, j.Settings)
	}
	return err
}

func needsCommand(s submission.Submission) bool { return s.Problem == nil && s.Language == "" }

func (d *dispatcher) Grade(ctx context.Context, s submission.Submission) (grade.Row, error) {
	var rows []grade.Row
	for _, answer := range s.Answers() {
		row, err := d.gradeAnswer(ctx, d.suites[s.Exercise], answer, s.Learner.Name)
		if err != nil {
			return row, err
		}
		rows = append(rows, row)
		if row.Status == learn.Passed {
			break
		}
	}
	return grade.Conclude(s, rows), nil
}

func (d *dispatcher) gradeAnswer(ctx context.Context, suite *learn.Suite, s submission.Submission, learner string) (grade.Row, error) {
	switch {
	case !needsCommand(s):
	case d.goLabs != nil:
		return d.goLabs.grade(ctx, suite, s)
	case suite.Exercise.IsLab():
		return grade.Refused(suite.Len(), errors.New("the lab is run by no other command: mark it with kindling grade "+learn.LabID)), nil
	default:
		return d.command.grade(ctx, suite, s)
	}
	language, source, err := s.Program()
	if err != nil {
		return grade.Refused(suite.Len(), err), nil
	}
	report, err := d.engines.run(ctx, suite.Check(language, source), learner)
	return grade.RowOf(report), err
}

func (d *dispatcher) Close() {
	d.engines.Close()
	if d.command != nil {
		d.command.Close()
	}
	if d.goLabs != nil {
		d.goLabs.Close()
	}
}
