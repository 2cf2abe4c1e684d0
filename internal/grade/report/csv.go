package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/kindling/internal/grade"
)

type csvWriter struct{ out *csv.Writer }

// CSV writes a sheet with a line for each row. A lab has a column of ones and zeros for each step.
// A unit has a line for each learner instead, with a column for each exercise and a total.
func CSV(out io.Writer, task grade.Task) Writer {
	if task.IsUnit() {
		return MarkSheet(out, task, func(id string) string { return id })
	}
	w := csvWriter{csv.NewWriter(out)}
	heading := []string{"submission", "status", "passed", "total", "message"}
	if !task.IsLab() {
		heading = append(heading, "actions", "par")
	} else {
		for i := range task.Exercises[0].Steps() {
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

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// table writes a heading, and then the line that cells makes of each learner's marks, if any.
func table(out io.Writer, task grade.Task, heading [][]string, cells func(grade.Marks) []string) Writer {
	sheet := csv.NewWriter(out)
	for _, line := range heading {
		_ = sheet.Write(line) // The flush at the end reports a failure.
	}
	write := func(m grade.Marks) error {
		if line := cells(m); line != nil {
			return sheet.Write(line)
		}
		return nil
	}
	return &byLearner{exercises: len(task.IDs()), write: write, end: func() error { return sheet.WriteAll(nil) }}
}

// MarkSheet has a line for each learner, a column for each exercise, and a total. The columns are headed by the name of each id.
func MarkSheet(out io.Writer, task grade.Task, name func(id string) string) Writer {
	heading := []string{"learner"}
	for _, id := range task.IDs() {
		heading = append(heading, inert(name(id)))
	}
	return table(out, task, [][]string{append(heading, "total")}, func(m grade.Marks) []string {
		cells := []string{inert(m.Learner.Name)}
		for _, row := range m.Rows {
			cells = append(cells, number(row.Mark()))
		}
		return append(cells, number(m.Total()))
	})
}

// inert puts text on one line, in a form that no spreadsheet runs, even one that splits cells at semicolons.
func inert(text string) string {
	cells := strings.Split(Printable(text), ";")
	for i, cell := range cells {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '"' }))
		if strings.ContainsRune("-=+@－＝＋＠", first) {
			cells[i] = "'" + cell
		}
	}
	return strings.Join(cells, ";")
}
