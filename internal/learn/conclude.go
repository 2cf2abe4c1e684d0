package learn

import (
	"slices"
	"strings"
)

// conclude draws from a finished report what no single attempt can show.
func (c *Check) conclude() {
	e := c.Suite.Exercise
	c.Length = e.Length.In(c.Language.ID)
	if facts := c.Program.Facts; facts != nil {
		c.Statements = facts.Statements
	}
	worst := c.Worst()
	if worst == nil {
		return
	}
	if c.Total > 1 { // The verdict on a lone case has its advice already.
		worst.advise(c.Language.Reword(e.adviceFor(c.Report), e.Task()))
	}
	c.failIdleness()
}

// failIdleness takes from a program that never calls a command the worlds in which there happened to be nothing to do.
func (c *Check) failIdleness() {
	acted := func(v Verdict) bool { return !v.Idle }
	unfinished := func(v Verdict) bool { return v.Status != Passed && !v.BrokeRule }
	first := slices.IndexFunc(c.Verdicts, unfinished)
	if first < 0 || slices.ContainsFunc(c.Verdicts, acted) {
		return
	}
	for i, v := range c.Verdicts {
		if !unfinished(v) {
			message := strings.TrimSpace("A program that calls no command passes no world.\n" + c.Program.Slip)
			c.Verdicts[i] = Verdict{Case: v.Case, Status: Failed, Message: message, Par: v.Par, Idle: true}
		}
	}
}

// advise adds what a teacher says to a learner who makes this mistake.
func (v *Verdict) advise(advice string) {
	if advice != "" {
		v.Message, v.Advice = v.Message+"\n"+advice, advice
	}
}
