package learn

import (
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// Status says how an attempt or a whole check ended.
type Status string

// The statuses. Timeout covers the budget of calls as well as the clock.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Error   Status = "error"
	Timeout Status = "timeout"
)

// Verdict is the result of one attempt.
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

// TimedOut is the verdict on a case whose engine had to be ended by the clock.
func TimedOut(index int) Verdict {
	return Verdict{Case: index, Status: Timeout, Fatal: true, Message: "The program never finished, and was stopped. Look for a loop that cannot end."}
}

// Verdict judges the attempt as it stands.
func (a *Attempt) Verdict() Verdict {
	v := Verdict{Case: a.index, Status: a.status, Line: a.problem.Line, Par: a.c.Par, Fatal: a.problem.Fatal}
	if a.c.Want == "" && !a.rehearsing {
		v.Actions = a.world.Steps() - a.c.World.Steps()
	}
	if a.c.Want != "" && a.returned != nil {
		v.Returned = fmt.Sprintf("%.20000s", *a.returned)
	}
	var lines []string
	if v.Status == "" {
		lines = a.shortfall(v.Actions)
		if lines == nil {
			v.Status = Passed
			return v
		}
		v.Status = Failed
	}
	if !v.Fatal && !a.rehearsing {
		lines = append(lines, a.context(v.Status)...)
		v.Moves = a.moves
	}
	for i, line := range lines {
		lines[i] = a.reword(line)
	}
	if a.status != "" {
		lines = slices.Insert(lines, 0, a.language.Message(a.problem))
	}
	if a.program.Slip != "" && v.Status != Error {
		lines = append(lines, a.program.Slip)
	}
	v.Message, v.Output = strings.Join(lines, "\n"), a.output.String()
	return v
}

// shortfall says how a program that ended by itself missed its goal, or returns nil.
func (a *Attempt) shortfall(actions int) []string {
	e := a.exercise
	if a.c.Want != "" {
		return a.c.judgeValue(e.Function, a.returned)
	}
	if lines := a.c.judgeWorld(a.world); lines != nil {
		return lines
	}
	if e.OverPar != nil && a.c.Par > 0 && actions > a.c.Par+*e.OverPar {
		return []string{fmt.Sprintf("The goal was reached in %s, but the limit is %d.", game.Count(actions, "action"), a.c.Par+*e.OverPar)}
	}
	return nil
}

// context returns the lines that help to understand a failure.
func (a *Attempt) context(status Status) (lines []string) {
	e := a.exercise
	add := func(line string) {
		if line != "" {
			lines = append(lines, line)
		}
	}
	add(a.c.hint)
	if status != Error && e.Ticks == 0 {
		add(a.refusal.String())
	}
	if status == Failed && !a.looked && len(a.moves) > 0 && e.Ticks == 0 && e.size() > 1 {
		add("The program used no sensor, so it cannot tell the worlds apart. A fixed route fits only one of them.")
	}
	if a.c.Args != "[]" {
		add("The call was " + e.CallText(a.c) + ".")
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

// Replay returns the worlds that a failed attempt went through, starting with the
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

// Apply does again what an attempt has done. A line of output does nothing.
func (e *Exercise) Apply(w game.World, move Move) game.Result {
	command, ok := e.commands.Find(move.Name)
	if !ok {
		return game.Result{}
	}
	result, _ := command.Call(w, move.Args) // An attempt keeps only the calls that worked.
	return result
}
