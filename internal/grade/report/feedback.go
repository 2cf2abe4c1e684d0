package report

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
)

// Feedback writes a zip with a Sheet for each learner.
func Feedback(out io.Writer, task grade.Task) Writer {
	archive, taken := zip.NewWriter(out), map[string]bool{}
	write := func(m grade.Marks) error {
		words := cmp.Or(handin.FileWords(m.Learner.Name), "Pupil")
		name := words
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", words, n)
		}
		taken[strings.ToLower(name)] = true
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name + ".txt", Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = io.WriteString(file, Sheet(task, m))
		}
		return err
	}
	return &byLearner{exercises: len(task.IDs()), write: write, end: archive.Close}
}

// Sheet is one learner's feedback, as plain text. It has nothing of anyone else's, and not the seed.
func Sheet(task grade.Task, m grade.Marks) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n", Printable(cmp.Or(m.Learner.Namesake, m.Learner.Name)), Printable(task.Title))
	if task.IsUnit() {
		fmt.Fprintf(&text, "Total: %s of %d\n", number(m.Total()), len(m.Rows))
	}
	for _, row := range m.Rows {
		fmt.Fprintf(&text, "\n%s: passed %d of %d\n", Printable(task.TitleOf(row.Exercise)), row.Passed, row.Total)
		if row.Status == learn.Passed {
			text.WriteString(printableLines(Headline(row), "  "))
		} else {
			text.WriteString(printableLines(row.Message+printed(row.Failures), "  "))
		}
	}
	return text.String()
}
