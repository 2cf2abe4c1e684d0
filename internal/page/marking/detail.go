package marking

import (
	"slices"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/report"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
)

// Place is a cell of the table.
type Place struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// Detail is what a cell opens.
type Detail struct {
	Cell
	Title    string   `json:"title"`
	Stars    int      `json:"stars"` // that the program earned in this run
	Message  string   `json:"message"`
	File     string   `json:"file"`
	Replaces []string `json:"replaces,omitempty"`

	Language string `json:"language"` // "" if there is no program
	Program  string `json:"program"`
	Wrong    int    `json:"wrong"` // the line of Program that Message is about, or 0

	Worlds []World `json:"worlds,omitempty"` // those that were tried
	First  int     `json:"first"`            // the one that Message is about

	Steps []grade.Step `json:"steps,omitempty"` // of the lab, which has no worlds
}

// World is a case that can be watched.
type World struct {
	Name   string `json:"name"`
	Passed bool   `json:"passed"`
}

func (d *Desk) rowAt(at Place) (grade.Row, error) {
	if at.Line >= len(d.learners) || d.learners[at.Line].rows == nil {
		return grade.Row{}, errNotThere
	}
	return d.learners[at.Line].marks().Rows[at.Column], nil
}

// Detail describes a cell.
func (d *Desk) Detail(at Place) (Detail, error) {
	row, err := d.rowAt(at)
	if err != nil {
		return Detail{}, err
	}
	suite := d.suites[row.Exercise]
	detail := Detail{Cell: cellOf(row), Stars: row.Stars, Message: row.Message, File: report.Printable(row.Submission), Replaces: row.Replaces}
	detail.Title = report.Printable(row.Learner + ": " + suite.Exercise.Title)
	if row.Status == learn.Passed {
		detail.Message = report.Headline(row)
	}
	language, _, problem := row.Answer.Program()
	if problem == nil {
		detail.Language, detail.Program = language.ID, row.Program(suite.Exercise)
	}
	if suite.Exercise.IsLab() {
		detail.Steps = row.Steps
		return detail, nil
	}
	for i := range row.Passed + len(row.Failures) {
		detail.Worlds = append(detail.Worlds, World{suite.Case(i).Name, true})
	}
	for _, failure := range slices.Backward(row.Failures) {
		detail.Worlds[failure.Case].Passed = false
		if failure.Message == row.Message {
			detail.First, detail.Wrong = failure.Case, failure.Line
		}
	}
	if problem == nil && language.Show != nil {
		detail.Wrong = 0 // Its lines are not those of the text.
	}
	return detail, nil
}

// Watch returns a job that runs a cell's program on one world again, and gives show a verdict that can be replayed.
func (d *Desk) Watch(at Place, world int, show func(*learn.Suite, learn.Verdict)) (job int, err error) {
	row, err := d.rowAt(at)
	if err != nil {
		return 0, err
	}
	language, source, err := row.Answer.Program()
	if err != nil {
		return 0, err
	}
	check := d.suites[row.Exercise].Check(language, source)
	done := func(err error) {
		if err == nil {
			show(check.Suite, check.Verdicts[0])
		}
	}
	return d.jobs.Add(&runner.Job{Check: check, Case: world, Watch: func(learn.Step) {}, Done: done}), nil
}
