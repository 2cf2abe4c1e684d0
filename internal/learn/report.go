package learn

import (
	"fmt"
	"slices"

	"example.com/kindling/game"
)

// hopeless is how many cases a program may start with, never finishing any, before it is spared the rest.
const hopeless = 10

// Report gathers the verdicts on one program.
type Report struct {
	Total    int
	Verdicts []Verdict // in order; cases after the last were not tried
	Lab      bool      // the cases are its steps

	Statements int // or blocks, in the program; 0 if Kindling cannot read it
	Length     int // the most statements that earn a star; 0 if any number does
}

// Done reports whether no more cases are to be tried.
func (r Report) Done() bool {
	n := len(r.Verdicts)
	return n >= r.Total || n > 0 && r.Verdicts[n-1].Fatal ||
		n == hopeless && !slices.ContainsFunc(r.Verdicts, func(v Verdict) bool { return v.Status != Timeout })
}

// DropReplays frees what is kept only to show the failures again.
func (r Report) DropReplays() {
	for i := range r.Verdicts {
		r.Verdicts[i].Moves, r.Verdicts[i].Returned, r.Verdicts[i].Marks = nil, "", game.Marks{}
	}
}

// Passed counts the cases that passed.
func (r Report) Passed() (n int) {
	for i := range r.Verdicts {
		if r.Verdicts[i].Status == Passed {
			n++
		}
	}
	return n
}

// Worst returns the verdict that speaks for the report: the one that ended it
// early, or else the first wrong result, or else the first broken rule. It is nil if there is no failure.
func (r Report) Worst() *Verdict {
	if n := len(r.Verdicts); n > 0 && r.Verdicts[n-1].Fatal {
		return &r.Verdicts[n-1]
	}
	var worst *Verdict
	for i := range r.Verdicts {
		v := &r.Verdicts[i]
		if v.Status != Passed && (worst == nil || worst.BrokeRule && !v.BrokeRule) {
			worst = v
		}
	}
	return worst
}

// Status is Passed if all cases did, and Failed if only some did. If none did, it is the worst verdict's.
func (r Report) Status() Status {
	switch worst := r.Worst(); {
	case r.Passed() == r.Total:
		return Passed
	case worst != nil && (worst.Fatal || r.Passed() == 0):
		return worst.Status
	}
	return Failed
}

// Score adds up the actions and the par of the passed cases that have a par.
func (r Report) Score() (actions, par int) {
	for i := range r.Verdicts {
		if v := &r.Verdicts[i]; v.Status == Passed && v.Par > 0 {
			actions, par = actions+v.Actions, par+v.Par
		}
	}
	return actions, par
}

// Short reports whether the program keeps within the exercise's length, if that has one.
func (r Report) Short() bool { return r.Length == 0 || r.Statements <= r.Length }

// MeetsPar reports whether the program meets par in the passed cases that have one.
func (r Report) MeetsPar() bool {
	actions, par := r.Score()
	return actions <= par
}

// MostStars is what the best program earns.
const MostStars = 3

// Stars is 0 unless every case passed. Then it is 1, and one more each for Short and MeetsPar.
func (r Report) Stars() int {
	if r.Status() != Passed {
		return 0
	}
	return StarsFor(r.Short(), r.MeetsPar())
}

// StarsFor counts the stars of a program that has passed.
func StarsFor(short, meetsPar bool) int {
	stars := 1
	for _, earned := range []bool{short, meetsPar} {
		if earned {
			stars++
		}
	}
	return stars
}

// Summary says, for example, "Passed 97 of 100." or "Passed 100 of 100. Actions: 5120; par is 4300."
func (r Report) Summary() string {
	text := fmt.Sprintf("Passed %d of %d.", r.Passed(), r.Total)
	if actions, par := r.Score(); par > 0 && r.Passed() == r.Total {
		text += " " + AgainstPar(actions, par)
	}
	return text
}

// AgainstPar compares a number of actions with the fewest possible.
func AgainstPar(actions, par int) string {
	if actions <= par {
		return fmt.Sprintf("Actions: %d, which is par.", actions)
	}
	return fmt.Sprintf("Actions: %d; par is %d.", actions, par)
}
