package report

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
)

// widestName is the width of a column of names. A longer one is written whole, and only its own line is out of step.
const widestName = 48

type textWriter struct {
	out     io.Writer
	task    grade.Task
	heading []string // of the columns of names
	widths  []int
	alone   bool
	started bool
	causes  grade.Causes
}

// Text writes a table for a terminal, with the start of each message. A single
// submission gets all of it, and a unit ends with its failures by cause.
func Text(out io.Writer, task grade.Task, submissions []submission.Submission) Writer {
	w := &textWriter{out: out, task: task, heading: []string{"SUBMISSION"}, alone: len(submissions) == 1}
	if task.IsUnit() {
		w.heading = []string{"PUPIL", "EXERCISE"}
	}
	for _, title := range w.heading {
		w.widths = append(w.widths, len(title))
	}
	for _, s := range submissions {
		for i, name := range w.names(s.Name, s.Learner.Name, s.Exercise) {
			w.widths[i] = max(w.widths[i], min(uniseg.StringWidth(Printable(name)), widestName))
		}
	}
	return w
}

func (w *textWriter) names(submission, learner, exercise string) []string {
	if w.task.IsUnit() {
		return []string{learner, exercise}
	}
	return []string{submission}
}

func (w *textWriter) Row(row grade.Row) error {
	var text string
	if !w.started {
		text, w.started = w.line(w.heading, "STATUS", "PASSED", "NOTE"), true
	}
	note, more := Headline(row), ""
	if w.alone && row.Message != "" {
		note, more = "", "\n"+printableLines(row.Message+printed(row.Failures), "")
	}
	if row.Steps != nil {
		note = stepMarks(row.Steps) + "  " + note
	}
	if w.task.IsUnit() {
		w.causes.Add(row)
	}
	text += w.line(w.names(row.Submission, row.Learner, row.Exercise), string(row.Status), fmt.Sprintf("%d/%d", row.Passed, row.Total), note)
	_, err := io.WriteString(w.out, text+more)
	return err
}

func (w *textWriter) line(names []string, status, passed, note string) string {
	var line strings.Builder
	for i, name := range names {
		name = Printable(name)
		line.WriteString(name + strings.Repeat(" ", 2+max(0, w.widths[i]-uniseg.StringWidth(name))))
	}
	fmt.Fprintf(&line, "%-7s  %7s  %s", status, passed, Printable(note))
	return strings.TrimRight(line.String(), " ") + "\n"
}

func (w *textWriter) End(tally Tally) error {
	if w.alone {
		return nil
	}
	var text strings.Builder
	for _, id := range w.task.IDs() {
		for i, cause := range w.causes.Of(id) {
			if i == 0 {
				fmt.Fprintf(&text, "\nWhat went wrong in %s:\n", id)
			}
			fmt.Fprintf(&text, "%4d  %s\n      %s\n", len(cause.Learners), Printable(shorten(cause.Message)), Printable(shorten(strings.Join(cause.Learners, ", "))))
		}
	}
	_, err := fmt.Fprintf(w.out, "%s\n%v\n", &text, tally)
	return err
}

// Headline says in one line how a submission did.
func Headline(row grade.Row) string {
	if row.Message == "" && row.Par > 0 {
		return learn.AgainstPar(row.Actions, row.Par)
	}
	first, rest, _ := strings.Cut(row.Message, "\n")
	if strings.HasSuffix(first, ":") {
		second, _, _ := strings.Cut(rest, "\n")
		first += " " + second
	}
	return shorten(first)
}

func shorten(text string) string { return game.Shorten(text, 140) }

func printableLines(text, indent string) string {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		lines.WriteString(indent + Printable(strings.TrimSuffix(line, "\n")) + "\n")
	}
	return lines.String()
}

// printed introduces the output of the first failure, if it has any.
func printed(failures []learn.Verdict) string {
	if len(failures) == 0 || failures[0].Output == "" {
		return ""
	}
	return "\nThe program printed:\n  " + strings.ReplaceAll(strings.TrimRight(failures[0].Output, "\n"), "\n", "\n  ")
}

func stepMarks(steps []grade.Step) (marks string) {
	for _, step := range steps {
		marks += [...]string{"-", "+"}[step.Mark()]
	}
	return marks
}

// Printable keeps a user's text from moving the cursor, starting a line or turning one round.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
}
