package audit

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
)

const (
	chargeLength = 200 // longer than any corridor that fits a screen
	mostRoutes   = 8
)

// lazyProgram uses no sensor. It is in no language, so rules about how a program is written do not stop it.
type lazyProgram struct {
	name   string
	moves  []learn.Move
	result string // of the exercise's function
	remedy string
}

func (a *audit) tryLazyPrograms(suite, teachers *learn.Suite) error {
	routes, err := a.fixedRoutes(teachers)
	if err != nil {
		return err
	}
	nothing := lazyProgram{name: "A program that does nothing", remedy: "Give it a goal that takes some work."}
	for _, p := range slices.Concat([]lazyProgram{nothing}, charges(suite.Exercise), fixedResults(suite), routes) {
		if p.passes(suite) {
			a.Faults = append(a.Faults, Fault{Text: fmt.Sprintf("%s passes %s. %s", p.name, worldsOf(suite), p.remedy), Lazy: true})
			break
		}
	}
	return nil
}

// charges repeats one action blindly, or for a pilot one key.
func charges(e *learn.Exercise) (programs []lazyProgram) {
	remedy := `Make bumping a crash, with the rule "crash", or move the goal.`
	if e.Rules.Crash || e.Ticks > 0 {
		remedy = "Change the worlds or the goal."
	}
	for _, command := range e.Commands() {
		for _, args := range plainArguments(command) {
			call := game.JSON(args)
			call = call[1 : len(call)-1]
			p := lazyProgram{name: fmt.Sprintf("A blind charge, %s(%s) again and again,", command.Name, call), remedy: remedy}
			if e.Ticks > 0 {
				p.result = call
			} else {
				p.moves = slices.Repeat([]learn.Move{{Name: command.Name, Args: args}}, chargeLength)
			}
			programs = append(programs, p)
		}
	}
	return programs
}

// plainArguments lists the ways to call an action that take no thought.
func plainArguments(command game.Command) (calls [][]any) {
	switch {
	case command.Sensor:
	case len(command.Params) == 0:
		calls = [][]any{{}}
	case len(command.Params) == 1:
		for _, choice := range command.Params[0].Choices {
			calls = append(calls, []any{choice.Value})
		}
	}
	return calls
}

// fixedResults answers every call as the first one wants.
func fixedResults(suite *learn.Suite) []lazyProgram {
	want := suite.Case(0).Want
	if want == "" || suite.Len() == 1 {
		return nil
	}
	return []lazyProgram{{name: fmt.Sprintf("A function that always returns %.40s", want), result: want, remedy: "Add a case that wants something else."}}
}

// fixedRoutes does everywhere what the answer did in one world, if it did not do the same in all.
// The longest routes come first, since they are likeliest to cover the others.
func (a *audit) fixedRoutes(teachers *learn.Suite) ([]lazyProgram, error) {
	if len(a.exercise.Answer) == 0 || teachers.Len() == 1 || a.exercise.Ticks > 0 || len(a.exercise.Allowed()) == 0 {
		return nil, nil
	}
	language, source := a.exercise.Answer.Pick()
	report, err := a.check(teachers, language, source)
	var routes []lazyProgram
	seen := map[string]bool{}
	for _, v := range report.Verdicts {
		if route := game.JSON(v.Moves); !seen[route] {
			seen[route] = true
			name := fmt.Sprintf("A fixed route, the answer's in %s,", teachers.Case(v.Case).Name)
			routes = append(routes, lazyProgram{name: name, moves: v.Moves, remedy: "Make the worlds differ more, or make bumping a crash."})
		}
	}
	if len(routes) < 2 {
		return nil, err
	}
	slices.SortStableFunc(routes, func(a, b lazyProgram) int { return len(b.moves) - len(a.moves) })
	return routes[:min(len(routes), mostRoutes)], err
}

func (p lazyProgram) passes(suite *learn.Suite) bool {
	check := suite.CheckUnread()
	for i := range suite.Len() {
		attempt := check.Attempt(i)
		p.run(attempt, suite.Exercise)
		if attempt.Verdict().Status != learn.Passed {
			return false
		}
	}
	return true
}

func (p lazyProgram) run(attempt *learn.Attempt, e *learn.Exercise) {
	if e.Function == "" {
		p.act(attempt, e)
		return
	}
	for attempt.NextCall() != nil {
		p.act(attempt, e)
		attempt.Return(cmp.Or(p.result, "undefined"))
	}
}

func (p lazyProgram) act(attempt *learn.Attempt, e *learn.Exercise) {
	names := e.Commands().Names()
	for _, move := range p.moves {
		if _, err := attempt.Call(slices.Index(names, move.Name), move.Args); err != nil {
			return
		}
	}
}
