package marking

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/grade/report"
	"example.com/kindling/internal/grade/submission"
	"example.com/kindling/internal/learn"
)

// View is all that the page shows, but for the lines of the table and the causes.
type View struct {
	Sources  []SourceView `json:"sources"`
	Source   string       `json:"source"`
	Unit     string       `json:"unit"`
	Seed     string       `json:"seed"`
	SeedNote string       `json:"seedNote"`

	Inputs   []string              `json:"inputs,omitempty"`
	Question *submission.Ambiguity `json:"question,omitempty"`
	Advice   string                `json:"advice"` // if there is nothing to mark
	Notes    []string              `json:"notes,omitempty"`

	Exercises  []string          `json:"exercises"` // the titles of the columns
	Gradebooks []submission.Site `json:"gradebooks,omitempty"`
	Points     float64           `json:"points"`
}

// SourceView lists what can be chosen of a Source.
type SourceView struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Parts []Part `json:"parts"`
}

// View describes the desk.
func (d *Desk) View() View {
	v := View{Source: d.source.key, Unit: d.unit, Seed: strconv.FormatUint(d.seed, 10), SeedNote: d.seedNote(), Points: d.points}
	for _, s := range d.sources {
		v.Sources = append(v.Sources, SourceView{s.key, fmt.Sprintf("%s (%s)", s.title(), s.Origin), s.parts()})
	}
	for _, in := range d.inputs {
		v.Inputs = append(v.Inputs, in.Name)
	}
	for _, e := range d.task.Exercises {
		v.Exercises = append(v.Exercises, e.Title)
	}
	for _, site := range []submission.Site{submission.Canvas, submission.Moodle} {
		if len(d.unlisted(site)) < len(d.learners) {
			v.Gradebooks = append(v.Gradebooks, site)
		}
	}
	if d.findings == nil {
		return v
	}
	v.Question = d.findings.Question
	for _, note := range d.findings.Notes {
		v.Notes = append(v.Notes, report.Printable(note))
	}
	if v.Question == nil && !d.hasPrograms() {
		v.Advice = "There is no program for “" + d.task.Title + "” here. If the class had other exercises, choose them above, or add their teacher's file."
	}
	return v
}

func (d *Desk) seedNote() string {
	var settled []string
	for _, e := range d.task.Exercises {
		if e.Settled != nil && !e.HasAnswers() {
			settled = append(settled, e.Title)
		}
	}
	switch {
	case d.seed == 0:
		return "Seed 0 gives the worlds that pupils have seen. Any other number gives new ones."
	case settled != nil:
		return "Only the teacher's file, with its answers, gives unseen worlds for: " + report.Printable(strings.Join(settled, ", ")) + "."
	case !slices.ContainsFunc(d.task.Exercises, func(e *learn.Exercise) bool { return e.Varies() || e.Settled != nil }):
		return "The seed changes nothing here, since no world of these exercises varies."
	}
	return "The seed picks worlds that pupils have not seen. The same seed gives the same marks."
}

func (d *Desk) hasPrograms() bool {
	isProgram := func(s submission.Submission) bool { return s.Problem == nil }
	return slices.ContainsFunc(d.learners, func(l *learner) bool { return slices.ContainsFunc(l.submissions, isProgram) })
}

// Progress says how far the marking is.
type Progress struct {
	Learners int  `json:"learners"`
	Marked   int  `json:"marked"`
	Done     bool `json:"done"`    // there is nothing to read or to run
	Unsaved  bool `json:"unsaved"` // closing the tab would lose marks
}

// Progress counts the learners who have their marks.
func (d *Desk) Progress() Progress {
	p := Progress{Learners: len(d.learners)}
	for _, l := range d.learners {
		if l.rows != nil {
			p.Marked++
		}
	}
	p.Done = d.Request() == nil && p.Marked == p.Learners
	p.Unsaved = !d.downloaded && len(d.tried) > 0 && (d.learners == nil || d.hasPrograms())
	return p
}

// Line is a learner's line of the table.
type Line struct {
	Name  string  `json:"name"`
	File  string  `json:"file,omitempty"`  // tells namesakes apart
	Cells []Cell  `json:"cells,omitempty"` // none until the learner has their marks
	Total float64 `json:"total"`
}

// Cell is how a learner did in an exercise.
type Cell struct {
	Status  learn.Status `json:"status"`
	Passed  int          `json:"passed"`
	Total   int          `json:"total"`
	Missing bool         `json:"missing,omitempty"`
}

func cellOf(row grade.Row) Cell { return Cell{row.Status, row.Passed, row.Total, row.Missing} }

// Line describes a learner.
func (d *Desk) Line(index int) Line {
	l := d.learners[index]
	marks := l.marks()
	line := Line{Name: report.Printable(l.Name), Total: marks.Total()}
	if l.Namesake != "" {
		line.File = report.Printable(l.Path)
	}
	for _, row := range marks.Rows {
		line.Cells = append(line.Cells, cellOf(row))
	}
	return line
}

// Cause is a grade.Cause, with its learners by their place in the table.
type Cause struct {
	Message  string `json:"message"`
	Learners []int  `json:"learners"`
}

// Causes groups the failures in one column of the table, the commonest first.
func (d *Desk) Causes(column int) []Cause {
	var failures grade.Causes
	places := map[string]int{}
	for i, l := range d.learners {
		if l.rows == nil {
			continue
		}
		// In a unit, a file that cannot be read is among the notes, and would be a cause in every exercise.
		if row := l.marks().Rows[column]; row.Answer.Problem == nil || !d.task.IsUnit() {
			failures.Add(row)
			places[l.Name] = i
		}
	}
	causes := []Cause{}
	for _, found := range failures.Of(d.task.Exercises[column].ID) {
		cause := Cause{Message: report.Printable(found.Message)}
		for _, name := range found.Learners {
			cause.Learners = append(cause.Learners, places[name])
		}
		causes = append(causes, cause)
	}
	return causes
}
