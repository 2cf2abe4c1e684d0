package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"example.com/kindling/internal/grade"
)

type csvWriter struct{ out *csv.Writer }

// CSV writes a sheet with a line for each row. A lab has a column of ones and zeros for each step.
func CSV(out io.Writer, task grade.Task) Writer {
	w := csvWriter{csv.NewWriter(out)}
	heading := []string{"submission", "status", "passed", "total", "message"}
	if task.Exercise != nil {
		heading = append(heading, "actions", "par")
	} else {
		for i := range task.Through {
			heading = append(heading, fmt.Sprint("step", i+1))
		}
	}
	_ = w.out.Write(heading) // The next flush reports a failure.
	return w
}

func (w csvWriter) Row(row grade.Row) error {
	cells := []string{inert(row.Submission), string(row.Status), strconv.Itoa(row.Passed), strconv.Itoa(row.Total), inert(row.Message)}
	if row.Par > 0 {
		cells = append(cells, strconv.Itoa(row.Actions), strconv.Itoa(row.Par))
	} else if row.Steps == nil {
		cells = append(cells, "", "")
	}
	for _, step := range row.Steps {
		cells = append(cells, strconv.Itoa(step.Mark()))
	}
	return w.out.WriteAll([][]string{cells})
}

func (w csvWriter) End(Tally) error { return w.out.WriteAll(nil) }

// formula matches the start of one, also where a spreadsheet that splits at semicolons would begin a cell.
var formula = regexp.MustCompile(`(^|;)([\s\pZ"]*[-=+@－＝＋＠])`)

// inert puts text on one line, in a form that no spreadsheet runs.
func inert(text string) string { return formula.ReplaceAllString(Printable(text), "$1'$2") }
