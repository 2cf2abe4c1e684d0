package marking

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/grade"
	"example.com/kindling/internal/learn"
)

// The page keeps three things over a reload: the files, a Snapshot, and each learner's Results.
// It then reads the files again, and runs only the programs that have no results.

// Snapshot is all that the teacher has given and chosen.
type Snapshot struct {
	Inputs       []Input       `json:"inputs,omitempty"`
	Packs        []TeacherFile `json:"packs,omitempty"`
	Source       string        `json:"source"`
	Unit         string        `json:"unit"`
	SourceChosen bool          `json:"sourceChosen"`
	UnitChosen   bool          `json:"unitChosen"`
	Seed         string        `json:"seed"`
	Points       float64       `json:"points"`
	Downloaded   bool          `json:"downloaded"`
}

// TeacherFile is a pack that was dropped in to mark by.
type TeacherFile struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Snapshot returns what Resume needs.
func (d *Desk) Snapshot() Snapshot {
	s := Snapshot{
		Inputs: d.inputs, Source: d.source.key, Unit: d.unit, SourceChosen: d.sourceChosen, UnitChosen: d.unitChosen,
		Seed: fmt.Sprint(d.seed), Points: d.points, Downloaded: d.downloaded,
	}
	for _, source := range d.sources {
		if source.Origin == File {
			s.Packs = append(s.Packs, TeacherFile{source.pack.File, string(source.pack.JSON())})
		}
	}
	return s
}

// Resume takes up the class of a snapshot, after Offer. If its pack has gone, the work suggests another.
func (d *Desk) Resume(s Snapshot) error {
	d.inputs, d.points = s.Inputs, s.Points
	for _, file := range slices.Backward(s.Packs) {
		p, err := games.ReadPack(file.Name, []byte(file.Text))
		if err != nil {
			return err
		}
		p.File = file.Name
		d.sources = slices.Insert(d.sources, 0, NewSource(File, file.Name, p))
	}
	if err := d.SetSeed(s.Seed); err != nil {
		return err
	}
	if err := d.Choose(s.Source, s.Unit); err == nil {
		d.sourceChosen, d.unitChosen, d.downloaded = s.SourceChosen, s.UnitChosen, s.Downloaded
	}
	return nil
}

// result is a grade.Row with the parts that its own JSON leaves out.
type result struct {
	Row      grade.Row       `json:"row"`
	Failures []learn.Verdict `json:"failures,omitempty"`
	Stars    int             `json:"stars,omitempty"`
}

// ResultsName names a learner's results by all that they depend on. It is "" if the learner has their marks.
func (d *Desk) ResultsName(index int) string {
	l := d.learners[index]
	if l.rows != nil {
		return ""
	}
	return d.taskID + "-" + game.LevelID([]byte(l.programs))
}

// Results returns what came of running a learner's programs.
func (d *Desk) Results(index int) string {
	tried := d.learners[index].tried
	results := make([][]result, len(tried))
	for i, rows := range tried {
		for _, row := range rows {
			results[i] = append(results[i], result{row, row.Failures, row.Stars})
		}
	}
	return game.JSON(results)
}

// Recall gives a learner their marks from Results of the same name. If those cannot be read, it leaves the programs to be run.
func (d *Desk) Recall(index int, text string) {
	l := d.learners[index]
	var results [][]result
	err := json.Unmarshal([]byte(text), &results)
	if err != nil || len(results) != len(l.submissions) {
		return
	}
	for i, kept := range results {
		l.tried[i] = nil
		for _, r := range kept {
			r.Row.Failures, r.Row.Stars = r.Failures, r.Stars
			l.tried[i] = append(l.tried[i], r.Row)
		}
	}
	l.conclude()
	d.tried[l.programs] = l.tried
}
