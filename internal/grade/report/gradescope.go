package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
)

// results is Gradescope's results.json. A score of 0 must be written, and text that is not marked as such is read as HTML.
type results struct {
	Score         float64 `json:"score"`
	ExecutionTime int     `json:"execution_time"`
	Output        string  `json:"output"`
	OutputFormat  string  `json:"output_format"`
	Tests         []test  `json:"tests"`
}

type test struct {
	Name         string       `json:"name"`
	Score        float64      `json:"score"`
	MaxScore     float64      `json:"max_score"`
	Status       learn.Status `json:"status"`
	Output       string       `json:"output"`
	OutputFormat string       `json:"output_format"`
	Visibility   string       `json:"visibility"`
}

// Gradescope writes the result of one learner, out of so many points.
func Gradescope(out io.Writer, task grade.Task, points float64) Writer {
	start := time.Now()
	write := func(m grade.Marks) error {
		r := resultsOf(task, m, points)
		r.ExecutionTime = int(time.Since(start).Seconds())
		return r.write(out)
	}
	return &byLearner{exercises: len(task.IDs()), write: write, end: func() error { return nil }}
}

// GradescopeFailure writes the result of a run that the grader could not do.
func GradescopeFailure(out io.Writer, cause error) error {
	text := "The autograder failed, so this score says nothing about your work. Please show this to your teacher.\n\n" + cause.Error()
	return results{Output: text, OutputFormat: "text", Tests: []test{}}.write(out)
}

func (r results) write(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

func resultsOf(task grade.Task, m grade.Marks, points float64) results {
	r, earned, passed := results{OutputFormat: "text"}, 0.0, 0
	worth := func(share float64) float64 { return math.Round(points*share/float64(len(m.Rows))*1e4) / 1e4 }
	add := func(name string, share, most float64, output string) {
		status := learn.Failed
		if share == most {
			status, passed = learn.Passed, passed+1
		}
		r.Tests = append(r.Tests, test{name, worth(share), worth(most), status, output, "text", "visible"})
	}
	for _, row := range m.Rows {
		earned += row.Share()
		r.Output = strings.TrimSpace(fmt.Sprintf("Passed %d of %d (%s).\n%s", row.Passed, row.Total, row.Submission, row.Message))
		if !task.IsLab() {
			add(task.TitleOf(row.Exercise), row.Share(), 1, details(row))
			continue
		}
		for _, step := range row.Steps {
			add(fmt.Sprintf("Step %d: %s", step.Step, step.Title), float64(step.Mark())/float64(row.Total), 1/float64(row.Total), step.Message)
		}
	}
	r.Score = worth(earned)
	if task.IsUnit() {
		r.Output = fmt.Sprintf("Passed %d of %d exercises.", passed, len(m.Rows))
	}
	return r
}

// details gives a learner the first few failures, with what the program printed.
func details(row grade.Row) string {
	const mostShown = 3
	if len(row.Failures) == 0 {
		return cmp.Or(row.Message, Headline(row))
	}
	var parts []string
	for i, v := range row.Failures[:min(len(row.Failures), mostShown)] {
		parts = append(parts, fmt.Sprintf("Check %d of %d: %s%s", v.Case+1, row.Total, v.Message, printed(row.Failures[i:])))
	}
	if more := len(row.Failures) - mostShown; more > 0 {
		parts = append(parts, fmt.Sprintf("… and %d more.", more))
	}
	return strings.Join(parts, "\n\n")
}
