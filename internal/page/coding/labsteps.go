package coding

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
)

// LabStep is one of the lab's steps.
type LabStep struct {
	Title   string  `json:"title"`
	Address Address `json:"address"`
	Done    bool    `json:"done"`
}

const doneFolder = "lab-steps"

// doneRecord names the list of the steps that passed when the lab was last checked in a language.
func doneRecord(language string) string { return doneFolder + "/" + language }

func (p *Panel) stepsDone(language string) []bool {
	var kept []bool
	p.Store.Get(doneRecord(language), &kept)
	done := make([]bool, len(learn.Lab().Steps()))
	copy(done, kept)
	return done
}

// firstUndone returns a step's number, or 0 if all are done.
func firstUndone(done []bool) int { return slices.Index(done, false) + 1 }

func stepTitle(step int) string {
	return game.Capital(learn.Lab().Steps()[step-1])
}

// labStops puts the steps on the map. One that is done in any language has all its stars.
func (p *Panel) labStops() []Stop {
	stops := make([]Stop, len(learn.Lab().Steps()))
	for i := range stops {
		stops[i] = Stop{Title: stepTitle(i + 1), Address: Address{"exercise": learn.LabID, "step": strconv.Itoa(i + 1)}}
	}
	for _, language := range learn.Lab().Offered() {
		for i, isDone := range p.stepsDone(language) {
			if isDone {
				stops[i].Stars.Count = learn.MostStars
			}
		}
	}
	return stops
}

// done says of each step whether it passed when it was last checked. A program that cannot run at all changes nothing.
func (l *lab) done() []bool {
	done := l.panel.stepsDone(l.language.ID)
	if l.check == nil {
		return done
	}
	for _, v := range l.check.Verdicts {
		done[v.Case] = v.Status == learn.Passed || v.Fatal && done[v.Case]
	}
	return done
}

func (l *lab) address(step int) Address {
	return Address{"exercise": learn.LabID, "language": l.language.ID, "step": strconv.Itoa(step)}
}

func (l *lab) steps() (steps []LabStep) {
	for i, isDone := range l.done() {
		steps = append(steps, LabStep{stepTitle(i + 1), l.address(i + 1), isDone})
	}
	return steps
}

// startCheck returns the job that checks every step, as marking will.
func (l *lab) startCheck() (job int) {
	l.forgetCheck()
	l.check, l.checked = learn.Lab().Suite(0).Check(l.language, l.code), l.step
	l.job = l.panel.jobs.Add(&runner.Job{Check: l.check, Done: func(err error) {
		l.job, l.trouble = 0, err
		l.panel.Store.Put(doneRecord(l.language.ID), l.done())
	}})
	return l.job
}

func (l *lab) forgetCheck() {
	l.panel.jobs.Drop(l.job)
	l.check, l.checked, l.job, l.trouble = nil, 0, 0, nil
}

// result says what the last check found of the step that is showing, unless the learner has gone on from there.
func (l *lab) result() *Result {
	if l.step > l.checked {
		return nil
	}
	if l.trouble != nil {
		return &Result{Kind: failed, Text: l.trouble.Error()}
	}
	if n := len(l.check.Verdicts); n > 0 {
		v := l.check.Verdicts[min(l.step, n)-1]
		if v.Fatal || v.Status != learn.Passed && n >= l.step {
			return l.failure(v)
		}
	}
	if l.job != 0 {
		return &Result{Kind: note, Text: "Checking…"}
	}
	return l.success()
}

func (l *lab) failure(v learn.Verdict) *Result {
	r := &Result{Kind: failed, Title: "Not yet.", Text: v.Message, Line: v.Line, Column: v.Column}
	if first := firstUndone(l.done()); !v.Fatal && first < l.step {
		r.Offer = &Offer{Label: fmt.Sprintf("Step %d comes first", first), Address: l.address(first)}
	}
	return r
}

func (l *lab) success() *Result {
	r := &Result{Kind: passed, Title: fmt.Sprintf("Step %d is done.", l.step)}
	switch next := firstUndone(l.done()); {
	case next == 0:
		r.Title, r.Text = "All ten steps are done!", "Hand it in. Then make it yours: under Program, copy it to your projects, where it can have sprites and be shared."
	case next < l.step:
		r.Text = fmt.Sprintf("But step %d is not.", next)
		r.Offer = &Offer{Label: fmt.Sprint("Go to step ", next), Address: l.address(next)}
	default:
		r.Offer = &Offer{Label: "Next: " + stepTitle(next), Address: l.address(next)}
	}
	return r
}
