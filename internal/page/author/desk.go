// Package author writes the exercises of the editor's draft, for a teacher who never sees their JSON.
// Each change is an edit of that draft, which so keeps, saves and undoes it. It knows no game and no language.
package author

import (
	"encoding/json"
	"slices"

	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/page/editor"
)

// The steps of writing an exercise. One shows at a time.
const (
	worldStep    = "world"
	taskStep     = "task"
	programsStep = "programs"
	rulesStep    = "rules"
)

// Desk is the work on the exercises of whichever draft is open. It is the editor's Guest.
type Desk struct {
	editor func() *editor.Editor
	jobs   *runner.Jobs

	sheets     map[*byte]*sheet      // by where their source lies, since a source never changes
	judgements map[string]*judgement // by a sheet's gist
	running    *runningAudit
	marking    int               // the rule of variation that the Mark tool is for
	pictures   map[string]string // the addresses of embedded pictures, by their short names
}

// New returns a desk that asks for the editor when it needs it, and has programs run as jobs.
func New(open func() *editor.Editor, jobs *runner.Jobs) *Desk {
	return &Desk{editor: open, jobs: jobs, sheets: map[*byte]*sheet{}, judgements: map[string]*judgement{}, pictures: map[string]string{}}
}

// Write shows the exercises, or else the levels.
func (d *Desk) Write(writing bool) { d.turn(func(p *editor.Place) { p.Writing = writing }) }

// place returns where the author is, which is at an exercise if there is any.
func (d *Desk) place() editor.Place {
	draft := d.editor().Draft()
	p := draft.Place
	p.Exercise = within(p.Exercise, len(draft.Rest.Exercises))
	if p.Step == "" {
		p.Step = worldStep
	}
	return p
}

func (d *Desk) turn(change func(*editor.Place)) {
	p := d.place()
	change(&p)
	d.editor().GoTo(p)
}

// within returns the index of a list that is nearest to i, or 0 for an empty list.
func within(i, length int) int { return max(min(i, length-1), 0) }

func (d *Desk) sheetOf(source json.RawMessage) *sheet {
	if d.sheets[&source[0]] == nil {
		d.sheets[&source[0]] = readSheet(source)
	}
	return d.sheets[&source[0]]
}

// current returns the exercise that is being written, or nil.
func (d *Desk) current() *sheet {
	sources := d.editor().Draft().Rest.Exercises
	if len(sources) == 0 {
		return nil
	}
	return d.sheetOf(sources[d.place().Exercise])
}

func (d *Desk) all() (sheets []*sheet) {
	for _, source := range d.editor().Draft().Rest.Exercises {
		sheets = append(sheets, d.sheetOf(source))
	}
	return sheets
}

// forget drops what is known of exercises as they no longer are.
func (d *Desk) forget() {
	sheets, judgements := map[*byte]*sheet{}, map[string]*judgement{}
	for _, s := range d.all() {
		sheets[&s.Source[0]], judgements[s.gist()] = s, d.judgements[s.gist()]
	}
	d.sheets, d.judgements = sheets, judgements
	if d.running != nil && judgements[d.running.gist] == nil {
		d.dropAudit()
	}
}

// change replaces some fields of the current exercise, as one step to undo.
func (d *Desk) change(c changes) { d.editor().Replace(d.changed(c)) }

// amend is change for what is typed into a field.
func (d *Desk) amend(field string, c changes) { d.editor().Amend("exercise "+field, d.changed(c)) }

func (d *Desk) changed(c changes) editor.Draft {
	draft := d.editor().Draft()
	draft.Rest.Exercises = slices.Clone(draft.Rest.Exercises)
	draft.Rest.Exercises[d.place().Exercise] = d.current().with(c)
	return draft
}
