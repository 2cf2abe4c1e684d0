package grade

import (
	"fmt"

	"example.com/kindling/internal/learn"
)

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

// labRow sums up the steps of a lab. The first that is not done speaks for the row.
func labRow(report learn.Report) Row {
	row := Row{Status: learn.Passed, Passed: report.Passed(), Total: report.Total, Steps: untried(report.Total)}
	for i, v := range report.Verdicts {
		step := &row.Steps[i]
		step.Status, step.Message = v.Status, Brief(v.Message)
		if v.Status != learn.Passed && row.Status == learn.Passed {
			row.Status, row.Message = v.Status, fmt.Sprintf("Step %d: %s", step.Step, step.Message)
		}
	}
	return row
}

// untried returns the first steps of the lab, as they are until they have been checked.
func untried(count int) (steps []Step) {
	for i, title := range learn.Lab().Steps()[:count] {
		steps = append(steps, Step{Step: i + 1, Title: title, Status: learn.Error})
	}
	return steps
}
