package learn

import (
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang/javascript"
)

// Status says how a trial or a whole check ended.
type Status string

// The statuses. Timeout covers the budget of calls as well as the clock.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Error   Status = "error"
	Timeout Status = "timeout"
)

// Verdict is the result of one trial.
type Verdict struct {
	Case    int    `json:"case"` // its index in the Suite
	Status  Status `json:"status"`
	Message string `json:"message,omitempty"` // why it did not pass; may have several lines
	Line    int    `json:"line,omitempty"`
	Actions int    `json:"actions,omitempty"`
	Par     int    `json:"par,omitempty"`
	// Fatal means that no other case would go differently, or that none can be run.
	Fatal bool `json:"fatal,omitempty"`

	Returned string `json:"returned,omitempty"`
	// Output and Moves are kept only from a failure. Suite.Replay shows it again.
	Output string `json:"output,omitempty"`
	Moves  []Move `json:"moves,omitempty"`
}

var outOfTime = javascript.Problem{Fatal: true, Text: "the program never finished, and was stopped. Look for a loop that cannot end."}

// TimedOut is the verdict on a case whose engine had to be ended by the clock.
func TimedOut(index int) Verdict {
	return Verdict{Case: index, Status: Timeout, Fatal: true, Message: outOfTime.String()}
}

// Verdict judges the trial as it stands.
func (t *Trial) Verdict() Verdict {
	v := Verdict{Case: t.index, Status: t.status, Line: t.problem.Line, Par: t.c.Par, Fatal: t.problem.Fatal}
	if t.c.Want == "" && !t.rehearsing {
		v.Actions = t.world.Steps() - t.c.World.Steps()
	}
	if t.c.Want != "" && t.returned != nil {
		v.Returned = fmt.Sprintf("%.20000s", *t.returned)
	}
	var lines []string
	if v.Status != "" {
		lines = []string{t.problem.String()}
	} else if lines = t.shortfall(v.Actions); lines == nil {
		v.Status = Passed
		return v
	} else {
		v.Status = Failed
	}
	if !v.Fatal && !t.rehearsing {
		lines = append(lines, t.context(v.Status)...)
		v.Moves = t.moves
	}
	v.Message, v.Output = strings.Join(lines, "\n"), t.output.String()
	return v
}

// shortfall says how a program that ended by itself missed its goal, or returns nil.
func (t *Trial) shortfall(actions int) []string {
	e := t.exercise
	if t.c.Want != "" {
		return t.c.judgeValue(e.Function, t.returned)
	}
	if lines := t.c.judgeWorld(t.world); lines != nil {
		return lines
	}
	if e.OverPar != nil && t.c.Par > 0 && actions > t.c.Par+*e.OverPar {
		return []string{fmt.Sprintf("The goal was reached in %s, but the limit is %d.", game.Count(actions, "action"), t.c.Par+*e.OverPar)}
	}
	return nil
}

// context returns the lines that help to understand a failure.
func (t *Trial) context(status Status) (lines []string) {
	e := t.exercise
	add := func(line string) {
		if line != "" {
			lines = append(lines, line)
		}
	}
	add(t.c.hint)
	if status != Error && e.Ticks == 0 {
		add(t.refusal.String())
	}
	if status == Failed && !t.looked && len(t.moves) > 0 && e.Ticks == 0 && e.size() > 1 {
		add("The program used no sensor, so it cannot tell the worlds apart. A fixed route fits only one of them.")
	}
	if t.c.Args != "[]" {
		add("The call was " + e.CallText(t.c) + ".")
	}
	return lines
}

// CallText writes the call that a case makes, as a learner could type it.
func (e *Exercise) CallText(c Case) string {
	return e.Function + "(" + showArguments(c.Args) + ")"
}

// Heading names case i in a few words, such as "World 3 · goTo(8, 5)".
func (s *Suite) Heading(i int) string {
	e, c := s.Exercise, s.Case(i)
	name := c.Name
	if s.Len() == 1 {
		name = e.Title
	}
	if c.Args == "[]" {
		return name
	}
	if last := strings.LastIndexByte(c.Args, ','); len(c.Args) > 24 && len(c.Args)-last < 12 {
		return fmt.Sprintf("%s · %s(…, %s)", name, e.Function, c.Args[last+1:len(c.Args)-1])
	}
	return fmt.Sprintf("%s · %.40s", name, e.CallText(c))
}

// Replay returns the worlds that a failed trial went through, starting with the
// first. For a function of a move they are the board before, and as the function left it.
func (s *Suite) Replay(v Verdict) []game.World {
	c := s.Case(v.Case)
	if c.World == nil {
		return nil
	}
	worlds := []game.World{c.World}
	if after, ok := s.Exercise.Shown(c.World, v.Returned); ok {
		return append(worlds, after)
	}
	for _, move := range v.Moves {
		worlds = append(worlds, s.Exercise.Apply(worlds[len(worlds)-1], move).Worlds...)
	}
	return worlds
}

// Apply does again what a trial has done. A line of output does nothing.
func (e *Exercise) Apply(w game.World, move Move) game.Result {
	command, ok := e.commands.Find(move.Name)
	if !ok {
		return game.Result{}
	}
	result, _ := command.Call(w, move.Args) // A trial keeps only the calls that worked.
	return result
}
