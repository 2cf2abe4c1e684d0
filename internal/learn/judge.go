package learn

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/kindling/game"
)

// mostMarks bounds the wrong cells that a verdict carries.
const mostMarks = 2_000

const swapped = "It looks as if x and y are swapped. A position is [x, y]: first the column, then the row."

// shortfall says how a program that ended by itself missed its goal, or returns nil. It marks the cells that differ in v.
func (a *Attempt) shortfall(v *Verdict) []string {
	e, c := a.exercise, a.c
	if isOpen(c.Case) {
		return a.leave(v)
	}
	if c.Want != "" {
		return c.judgeValue(e.Function, a.returned)
	}
	if miss := e.miss(a.world, c.Goal); miss.Why != "" {
		v.Marks.Wrong = miss.Cells[:min(len(miss.Cells), mostMarks)]
		if a.wentToSwappedCell() {
			return []string{miss.Why, swapped}
		}
		return []string{miss.Why}
	}
	if e.OverPar != nil && c.Par > 0 && v.Actions > c.Par+*e.OverPar {
		return []string{fmt.Sprintf("The goal was reached in %s, but the limit is %d.", game.Count(v.Actions, "action"), c.Par+*e.OverPar)}
	}
	return nil
}

// leave notes in v what the program left behind, for a case whose goal the answer has yet to decide.
func (a *Attempt) leave(v *Verdict) []string {
	switch {
	case a.c.Want == "":
		v.Left = json.RawMessage(game.JSON(fieldsOf(a.world, openFields(a.c.Goal))))
	case a.returned != nil && json.Valid([]byte(*a.returned)):
		v.Left = json.RawMessage(*a.returned)
	default:
		return []string{a.exercise.Function + " returned no value that can be compared."}
	}
	return []string{"The goal here is what the exercise's answer leaves behind, and that has not been run."}
}

// wentToSwappedCell reports whether the function was given x and y, and brought something to y, x instead.
func (a *Attempt) wentToSwappedCell() bool {
	start, end := game.Goal(stateOf(a.c.World)), game.Goal(stateOf(a.world))
	for field := range a.c.Goal {
		want, was, got := a.c.Goal.Cell(field), start.Cell(field), end.Cell(field)
		if want == nil || got == nil || game.JSON(want) != a.c.Args || was != nil && *was == *got {
			continue
		}
		if *got != *want && got.X == want.Y && got.Y == want.X {
			return true
		}
	}
	return false
}

// judgeValue says what is wrong with a returned value, or returns nil.
func (c Case) judgeValue(function string, returned *string) []string {
	if returned == nil {
		return []string{function + " did not return."}
	}
	if *returned == c.Want {
		return nil
	}
	whole := fmt.Sprintf("%s returned %s, but should return %s.", function, brief(*returned), brief(c.Want))
	if *returned == "undefined" {
		return []string{whole, "A function gives undefined when it ends without reaching a return, or returns something that has no value."}
	}
	got, ok := decode(*returned)
	if !ok {
		return []string{whole}
	}
	want, _ := decode(c.Want)
	d := compare("", got, want)
	if d == nil {
		return nil
	}
	if d.path != "" {
		whole = fmt.Sprintf("In what %s returned, %v.", function, d)
	}
	switch {
	case d.isQuoted():
		return []string{whole, "That is a string. Return the value itself, not text that spells it."}
	case d.isSwapped() && c.World != nil: // Without a board, a pair need not be a position.
		return []string{whole, swapped}
	}
	return []string{whole}
}

const noCommand = "The program called no command, so nothing happened on the board."

// idle reports whether the program should work on the board, and has not so much as looked at it.
func (a *Attempt) idle() bool {
	return a.calls == 0 && a.c.Want == "" && a.exercise.Ticks == 0 && len(a.exercise.Allowed()) > 0
}

// context returns the lines that help to understand a failure. Each is true of this very run.
func (a *Attempt) context(status Status) (lines []string) {
	e := a.exercise
	add := func(when bool, line string) {
		if when && line != "" {
			lines = append(lines, line)
		}
	}
	add(status == Failed && a.idle(), noCommand)
	add(true, a.c.Hint)
	add(status != Error && e.Ticks == 0, a.refusal.String())
	add(status == Failed && a.wentBlindly(), "The program used no sensor, so it cannot tell the worlds apart. A fixed route fits only one kind of world.")
	if a.c.Args != "[]" {
		lines = append(lines, "The call was "+e.CallText(a.c)+".")
	}
	return lines
}

// wentBlindly reports whether the program must do the same in all of several worlds, though it could have looked.
func (a *Attempt) wentBlindly() bool {
	e := a.exercise
	couldLook := slices.ContainsFunc(e.Allowed(), func(c game.Command) bool { return c.Sensor })
	return couldLook && !a.looked && a.calls > 0 && a.c.Args == "[]" && e.Ticks == 0 && e.size() > 1
}
