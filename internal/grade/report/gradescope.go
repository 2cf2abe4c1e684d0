package report

import (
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

type gradescopeWriter struct {
	out    io.Writer
	task   grade.Task
	points float64
	start  time.Time
}

// Gradescope writes the result of one submission, out of so many points.
func Gradescope(out io.Writer, task grade.Task, points float64) Writer {
	return gradescopeWriter{out, task, points, time.Now()}
}

func (w gradescopeWriter) Row(row grade.Row) error {
	share := func(passed int) float64 { return math.Round(w.points*float64(passed)/float64(row.Total)*1e4) / 1e4 }
	r := results{
		Score: share(row.Passed), ExecutionTime: int(time.Since(w.start).Seconds()), OutputFormat: "text",
		Output: strings.TrimSpace(fmt.Sprintf("Passed %d of %d (%s).\n%s", row.Passed, row.Total, row.Submission, row.Message)),
	}
	add := func(name string, passed, total int, output string) {
		status := learn.Failed
		if passed == total {
			status = learn.Passed
		}
		r.Tests = append(r.Tests, test{name, share(passed), share(total), status, output, "text", "visible"})
	}
	if w.task.Exercise != nil {
		add(w.task.Exercise.Title, row.Passed, row.Total, details(row))
	}
	for _, step := range row.Steps {
		add(fmt.Sprintf("Step %d: %s", step.Step, step.Title), step.Mark(), 1, step.Message)
	}
	encoder := json.NewEncoder(w.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

func (gradescopeWriter) End(Tally) error { return nil }

// details gives a learner the first few failures, with what the program printed.
func details(row grade.Row) string {
	const mostShown = 3
	if len(row.Failures) == 0 {
		return headline(row)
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
