// Package grade runs a class's programs, each in a process of its own, and has
// them judged by the checks that learners see.
package grade

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"example.com/kindling/internal/grade/sandbox"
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

	Failures []learn.Verdict `json:"-"` // of an exercise
}

// Step is the mark for one step of a lab.
type Step struct {
	Step    int          `json:"step"`
	Title   string       `json:"title"`
	Status  learn.Status `json:"status"`
	Message string       `json:"message,omitempty"`
}

// Mark is 1 if the step is done, and 0 otherwise.
func (s Step) Mark() int {
	if s.Status == learn.Passed {
		return 1
	}
	return 0
}

// mostMessage is in characters.
const mostMessage = 3000

func rowOf(report learn.Report) Row {
	row := Row{Status: report.Status(), Passed: report.Passed(), Total: report.Total}
	row.Actions, row.Par = report.Score()
	if worst := report.Worst(); worst != nil {
		row.Message = brief(worst.Message)
	}
	for _, verdict := range report.Verdicts {
		if verdict.Status != learn.Passed {
			verdict.Message, verdict.Output = brief(verdict.Message), brief(verdict.Output)
			row.Failures = append(row.Failures, verdict)
		}
	}
	return row
}

// refused is the row of a submission that cannot be run at all.
func refused(total int, why error) Row {
	return Row{Status: learn.Error, Total: total, Message: sentence(why)}
}

func sentence(err error) string {
	text := err.Error()
	for _, word := range []string{"the ", "there ", "it ", "no ", "zips "} { // A file's name keeps its case.
		if strings.HasPrefix(text, word) {
			text = strings.ToUpper(text[:1]) + text[1:]
		}
	}
	if !strings.Contains(text, "\n") {
		text += "."
	}
	return brief(text)
}

func brief(text string) string {
	if len(text) <= mostMessage {
		return text
	}
	return fmt.Sprintf("%.*s…", mostMessage, text)
}

// overLimit returns the verdict on case index if err is a limit that its process broke.
func overLimit(err error, index int, limits sandbox.Limits) (learn.Verdict, bool) {
	v := learn.TimedOut(index)
	switch {
	case errors.Is(err, sandbox.ErrTime):
	case errors.Is(err, sandbox.ErrSleep):
		v.Message = fmt.Sprintf("The program waited for %v, and was stopped. It should neither sleep nor ask for input.", limits.Sleep)
	case errors.Is(err, sandbox.ErrOutput):
		v.Message = fmt.Sprintf("The program never finished. It was stopped after printing %s; look for a loop that cannot end.", humanize.IBytes(sandbox.MostOutput))
	case errors.Is(err, sandbox.ErrMemory):
		v.Status = learn.Error
		v.Message = fmt.Sprintf("The program ran out of memory; the limit is %s. Look for something that grows for ever.", humanize.IBytes(uint64(limits.Memory)))
	case errors.Is(err, sandbox.ErrProcesses):
		v.Status, v.Message = learn.Error, "The program started too many processes or threads, and was stopped."
	default:
		return v, false
	}
	return v, true
}
