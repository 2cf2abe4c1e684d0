// Package report writes grades, for the command and the page alike. Rows come learner
// by learner, and no format keeps more than one learner's, so the size of a class does not matter.
package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
)

// Writer is a report in the making.
type Writer interface {
	Row(grade.Row) error
	// End finishes the report, however few rows it has.
	End(Tally) error
}

// Tally counts rows.
type Tally struct {
	Expected int
	Graded   int
	Missing  int // rows with nothing handed in, which are not in Statuses
	Statuses map[learn.Status]int
}

// Add counts a row.
func (t *Tally) Add(row grade.Row) {
	if t.Statuses == nil {
		t.Statuses = map[learn.Status]int{}
	}
	t.Graded++
	if row.Missing {
		t.Missing++
	} else {
		t.Statuses[row.Status]++
	}
}

// String says, for example, "4 submissions: 2 passed, 1 failed, 1 timeout."
func (t Tally) String() string {
	text := fmt.Sprintf("%s: %d passed", game.Count(t.Graded, "submission"), t.Statuses[learn.Passed])
	if n := t.Statuses[learn.Failed]; n > 0 {
		text += fmt.Sprintf(", %d failed", n)
	}
	if n := t.Statuses[learn.Error]; n > 0 {
		text += ", " + game.Count(n, "error")
	}
	if n := t.Statuses[learn.Timeout]; n > 0 {
		text += ", " + game.Count(n, "timeout")
	}
	if t.Missing > 0 {
		text += fmt.Sprintf(", %d not handed in", t.Missing)
	}
	if left := t.Expected - t.Graded; left > 0 {
		text += fmt.Sprintf(". Grading was stopped with %d left", left)
	}
	return text + "."
}

// byLearner is a Writer for a format that has one entry for each learner.
type byLearner struct {
	exercises int
	write     func(grade.Marks) error
	end       func() error
	marks     grade.Marks
}

func (w *byLearner) Row(row grade.Row) error {
	var err error
	if row.Answer.Learner != w.marks.Learner {
		err = w.flush()
	}
	w.marks.Add(row)
	return err
}

// flush leaves out a learner whom a stopped run did not finish, as their total would be wrong.
func (w *byLearner) flush() error {
	marks := w.marks
	w.marks = grade.Marks{}
	if len(marks.Rows) < w.exercises {
		return nil
	}
	return w.write(marks)
}

func (w *byLearner) End(Tally) error { return cmp.Or(w.flush(), w.end()) }

type jsonWriter struct {
	out  io.Writer
	rows int
}

// JSON writes an array, with a line for each row.
func JSON(out io.Writer) Writer { return &jsonWriter{out: out} }

func (w *jsonWriter) Row(row grade.Row) error {
	text, _ := json.Marshal(row) // It holds only strings and whole numbers.
	before := ",\n"
	if w.rows == 0 {
		before = "[\n"
	}
	w.rows++
	_, err := fmt.Fprintf(w.out, "%s%s", before, text)
	return err
}

func (w *jsonWriter) End(Tally) error {
	end := "\n]\n"
	if w.rows == 0 {
		end = "[]\n"
	}
	_, err := io.WriteString(w.out, end)
	return err
}
