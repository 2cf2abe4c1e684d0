// Package grade holds the results of marking, for the command and the page alike.
// The code that runs processes is in the package native.
package grade

import (
	"errors"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
)

// Row is the grade of one submission.
type Row struct {
	Submission string       `json:"submission"`
	Status     learn.Status `json:"status"`
	Passed     int          `json:"passed"`
	Total      int          `json:"total"`
	Message    string       `json:"message"` // why it did not pass
	Actions    int          `json:"actions,omitempty"`
	Par        int          `json:"par,omitempty"`
	Steps      []Step       `json:"steps,omitempty"` // of a lab
	Learner    string       `json:"learner"`
	Exercise   string       `json:"exercise"`
	Missing    bool         `json:"missing,omitempty"`  // nothing was handed in for the exercise
	Replaces   []string     `json:"replaces,omitempty"` // the learner's earlier files, which do not count

	// Answer is the one of the learner's programs that counts.
	Answer   submission.Submission `json:"-"`
	Failures []learn.Verdict       `json:"-"` // of an exercise
	Stars    int                   `json:"-"` // likewise
}

// mostMessage is in characters.
const mostMessage = 3000

// RowOf sums up a check.
func RowOf(report learn.Report) Row {
	if report.Lab {
		return labRow(report)
	}
	row := Row{Status: report.Status(), Passed: report.Passed(), Total: report.Total, Stars: report.Stars()}
	row.Actions, row.Par = report.Score()
	if worst := report.Worst(); worst != nil {
		row.Message = Brief(worst.Message)
	}
	for _, verdict := range report.Verdicts {
		if verdict.Status != learn.Passed {
			verdict.Message, verdict.Output = Brief(verdict.Message), Brief(verdict.Output)
			row.Failures = append(row.Failures, verdict)
		}
	}
	return row
}

// Conclude returns a submission's row, given those of its Answers in their order. The
// best counts, so there is no need to go on after one that has passed.
func Conclude(s submission.Submission, rows []Row) Row {
	best := 0
	for i, row := range rows {
		if row.Passed > rows[best].Passed {
			best = i
		}
	}
	row := rows[best]
	row.Answer, row.Answer.Learner = s.Answers()[best], s.Learner
	row.Submission, row.Learner, row.Exercise = row.Answer.Name, s.Learner.Name, s.Exercise
	row.Missing, row.Replaces = errors.Is(s.Problem, submission.ErrMissing), s.Replaces
	if s.Exercise == learn.LabID && row.Steps == nil {
		row.Steps = untried(row.Total)
	}
	return row
}

// Program returns the text of the answer for a teacher to read, or "" if a command ran it.
func (r Row) Program(e *learn.Exercise) string {
	language, source, err := r.Answer.Program()
	if err == nil && language.Show != nil {
		return language.Show(source, e.Task())
	}
	return source
}

// Share is the part of the worlds or steps that passed, from 0 to 1.
func (r Row) Share() float64 { return float64(r.Passed) / float64(max(r.Total, 1)) }

// Refused is the row of a submission that cannot be run at all.
func Refused(total int, why error) Row {
	return Row{Status: learn.Error, Total: total, Message: sentence(why)}
}

func sentence(err error) string {
	text := err.Error()
	for _, word := range []string{"the ", "there ", "it ", "no ", "zips "} { // A file's name keeps its case.
		if strings.HasPrefix(text, word) {
			text = game.Capital(text)
		}
	}
	if !strings.Contains(text, "\n") {
		text += "."
	}
	return Brief(text)
}

// Brief cuts a message that is too long to be read.
func Brief(text string) string { return game.Shorten(text, mostMessage) }
