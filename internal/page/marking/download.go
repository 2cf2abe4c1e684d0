package marking

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/grade/report"
	"example.com/kindling/internal/grade/submission"
)

// Download is a file of marks.
type Download struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
	Note string `json:"note"` // says whom it leaves out
}

// SetPoints says what a full mark is worth in a gradebook.
func (d *Desk) SetPoints(points float64) { d.points = points }

// Download writes the marks as "marks", "feedback", or the name of a site in View.Gradebooks.
func (d *Desk) Download(format string) (Download, error) {
	var out bytes.Buffer
	writer, ending, err := d.writer(&out, format)
	if err != nil {
		return Download{}, err
	}
	for _, l := range d.learners {
		for _, row := range l.rows {
			err = errors.Join(err, writer.Row(row))
		}
	}
	if err := errors.Join(err, writer.End(report.Tally{})); err != nil {
		return Download{}, err
	}
	var notes []string
	name := cmp.Or(handin.FileWords(d.task.Title), "Kindling") + " - " + format
	if p := d.Progress(); p.Marked < p.Learners {
		name += " (partial)"
		notes = append(notes, "The file leaves out "+game.Count(p.Learners-p.Marked, "pupil")+" with no marks yet.")
	}
	if unlisted := d.unlisted(submission.Site(format)); unlisted != nil && len(unlisted) < len(d.learners) {
		notes = append(notes, fmt.Sprintf("Not in the file, as %s gave no id for them: %s.", format, report.Printable(strings.Join(unlisted, ", "))))
	} else {
		d.downloaded = true
	}
	return Download{name + ending, out.Bytes(), strings.Join(notes, "\n")}, nil
}

func (d *Desk) writer(out io.Writer, format string) (writer report.Writer, ending string, err error) {
	switch {
	case format == "marks":
		_, err = io.WriteString(out, "\ufeff") // Without it, Excel garbles names with accents.
		return report.MarkSheet(out, d.task, d.task.TitleOf), ".csv", err
	case format == "feedback":
		return report.Feedback(out, d.task), ".zip", nil
	case d.points <= 0 || d.points > 1e6:
		return nil, "", errors.New("the points for a full mark must be above 0, and at most a million")
	case format == string(submission.Canvas):
		return report.Canvas(out, d.task, d.points), ".csv", nil
	case format == string(submission.Moodle):
		return report.Moodle(out, d.task, d.points), ".csv", nil
	}
	return nil, "", fmt.Errorf("there is no format %q", format)
}

func (d *Desk) unlisted(site submission.Site) []string {
	learners := make([]*submission.Learner, len(d.learners))
	for i, l := range d.learners {
		learners[i] = l.Learner
	}
	return report.Unlisted(site, learners)
}
