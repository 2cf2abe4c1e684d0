package marking

import (
	"slices"

	"example.com/kindling/internal/grade/submission"
)

// Survey asks a worker which packs the teacher's files answer.
type Survey struct {
	Inputs []Input     `json:"inputs"`
	Packs  []Candidate `json:"packs"`
}

// Candidate is a pack that the work may be for.
type Candidate struct {
	Source string          `json:"source"`
	Kind   submission.Kind `json:"kind"`
}

// Guess is the candidate that has the most programs.
type Guess struct {
	Source    string   `json:"source"`    // "" if none has any
	Exercises []string `json:"exercises"` // those that someone has answered
}

// Survey returns nil unless the work may yet suggest what to mark it by.
func (d *Desk) Survey() *Survey {
	if d.findings != nil || len(d.inputs) == 0 || d.unitChosen {
		return nil
	}
	survey := &Survey{Inputs: d.inputs}
	for _, source := range d.sources {
		task, err := source.task("")
		if err == nil && (source.key == d.source.key || !d.sourceChosen) {
			survey.Packs = append(survey.Packs, Candidate{source.key, task.Kind()})
		}
	}
	return survey
}

// Guess answers a survey, in a worker.
func (disk Disk) Guess(survey Survey) (best Guess) {
	for _, candidate := range survey.Packs {
		class, err := submission.Find(disk.inputs(survey.Inputs), candidate.Kind)
		if err != nil { // Read will meet it too, and tell the teacher.
			continue
		}
		guess := Guess{Source: candidate.Source}
		for _, s := range class.Submissions {
			if s.Problem == nil {
				guess.Exercises = append(guess.Exercises, s.Exercise)
			}
		}
		class.Close()
		if len(guess.Exercises) > len(best.Exercises) { // They are listed once for each program.
			best = guess
		}
	}
	slices.Sort(best.Exercises)
	best.Exercises = slices.Compact(best.Exercises)
	return best
}

// Suggest marks by the pack of a guess, or by one of its units if all the work is for that.
func (d *Desk) Suggest(guess Guess) error {
	source := d.findSource(guess.Source)
	if source == nil {
		return nil
	}
	exercises, _ := source.exercises() // The survey has read them.
	var units []string
	for _, e := range exercises {
		if slices.Contains(guess.Exercises, e.ID) {
			units = append(units, e.Unit)
		}
	}
	var unit string
	units = slices.Compact(units)
	if len(units) == 1 && len(source.parts()) > 1 {
		unit = units[0]
	}
	return d.Choose(source.key, unit)
}
