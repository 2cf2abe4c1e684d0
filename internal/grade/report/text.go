package report

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
)

const (
	nameHeading = "SUBMISSION"
	widestName  = 48 // a longer one is written whole, and only its own line is out of step
)

type textWriter struct {
	out     io.Writer
	width   int
	alone   bool
	started bool
}

// Text writes a table for a terminal, with the start of each message. A single submission gets all of it.
func Text(out io.Writer, submissions []submission.Submission) Writer {
	w := &textWriter{out: out, width: len(nameHeading), alone: len(submissions) == 1}
	for _, s := range submissions {
		w.width = max(w.width, min(uniseg.StringWidth(Printable(s.Name)), widestName))
	}
	return w
}

func (w *textWriter) Row(row grade.Row) error {
	var text string
	if !w.started {
		text, w.started = w.line(nameHeading, "STATUS", "PASSED", "NOTE"), true
	}
	note, more := headline(row), ""
	if w.alone && row.Message != "" {
		note, more = "", "\n"
		for line := range strings.Lines(row.Message + printed(row.Failures)) {
			more += Printable(strings.TrimSuffix(line, "\n")) + "\n"
		}
	}
	if row.Steps != nil {
		note = stepMarks(row.Steps) + "  " + note
	}
	_, err := io.WriteString(w.out, text+w.line(row.Submission, string(row.Status), fmt.Sprintf("%d/%d", row.Passed, row.Total), note)+more)
	return err
}

func (w *textWriter) line(name, status, passed, note string) string {
	name = Printable(name)
	padding := strings.Repeat(" ", max(0, w.width-uniseg.StringWidth(name)))
	return strings.TrimRight(fmt.Sprintf("%s%s  %-7s  %7s  %s", name, padding, status, passed, Printable(note)), " ") + "\n"
}

func (w *textWriter) End(tally Tally) error {
	if w.alone {
		return nil
	}
	_, err := fmt.Fprintf(w.out, "\n%v\n", tally)
	return err
}

// headline says in one line how a submission did.
func headline(row grade.Row) string {
	if row.Message == "" && row.Par > 0 {
		return learn.AgainstPar(row.Actions, row.Par)
	}
	first, rest, _ := strings.Cut(row.Message, "\n")
	if strings.HasSuffix(first, ":") {
		second, _, _ := strings.Cut(rest, "\n")
		first += " " + second
	}
	if short := fmt.Sprintf("%.140s", first); short != first {
		return short + "…"
	}
	return first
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
