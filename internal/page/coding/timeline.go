package coding

import (
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
)

const (
	// mostInBetween bounds the moments that are spent on showing one call as many moves.
	mostInBetween = 50_000
	// mostMoments is more than any run has.
	mostMoments = 1 << 30
)

// moment is a line of a run, or one of the things that it did, and the state of things after that.
type moment struct {
	learn.Move
	line    int
	value   any // that the call returned
	world   game.World
	stack   stack
	printed int // bytes of output so far
	moved   bool
}

// idle reports whether the line has neither called a command nor printed.
func (m moment) idle() bool { return m.Name == "" && m.Text == "" }

// timeline is a run, which grows as the worker reports it.
type timeline struct {
	exercise *learn.Exercise
	c        learn.Case
	moments  []moment // the first is the start
	output   strings.Builder
	complete bool
}

// end returns the last moment that can be shown. A line that has only just begun may yet act.
func (t *timeline) end() int {
	last := len(t.moments) - 1
	if last > 0 && !t.complete && t.moments[last].idle() {
		return last - 1
	}
	return last
}

func (t *timeline) newest() *moment { return &t.moments[len(t.moments)-1] }

func (t *timeline) last() game.World { return t.newest().world }

// following returns a moment in which nothing has changed since the newest.
func (t *timeline) following(line int) moment {
	newest := t.newest()
	return moment{line: line, world: newest.world, stack: newest.stack, printed: t.output.Len()}
}

func (t *timeline) add(step learn.Step) {
	if step.Name == "" && step.Text == "" {
		t.reach(step.Line, stack{step.Stack, step.Depth})
		return
	}
	t.output.WriteString(step.Text)
	m := t.following(step.Line)
	m.Move = step.Move
	if len(t.moments) > 1 && t.newest().idle() && t.newest().line == step.Line {
		t.moments = t.moments[:len(t.moments)-1] // The line and its first call are one step.
	}
	t.perform(m)
}

// reach notes that a line is about to run, which tells what the one before did to the variables. Line 0 is the end.
func (t *timeline) reach(line int, now stack) {
	if len(t.moments) > 1 {
		t.newest().stack = t.newest().stack.after(now)
	}
	if line > 0 {
		m := t.following(line)
		m.stack = now
		t.moments = append(t.moments, m)
	}
}

// perform adds a moment for each action that a call comes to.
func (t *timeline) perform(m moment) {
	result := t.exercise.Apply(m.world, m.Move)
	m.value, m.moved = result.Value, len(result.Worlds) > 0
	if !m.moved {
		t.moments = append(t.moments, m)
		return
	}
	after := result.Worlds[len(result.Worlds)-1]
	between := after.Steps() - m.world.Steps() - 1
	if len(t.moments)+between >= mostInBetween {
		between = 0
	}
	for i := range between {
		if m.Name == game.TickCommand { // which gives only its last world
			m.world = t.exercise.Apply(m.world, learn.Move{Name: m.Name}).Worlds[0]
		} else {
			m.world = result.Worlds[i]
		}
		t.moments = append(t.moments, m)
	}
	m.world = after
	t.moments = append(t.moments, m)
}

// addReturn ends the run with what the exercise's function returned.
func (t *timeline) addReturn(returned string) {
	m := t.following(0)
	m.Text, m.moved = fmt.Sprintf("%s returned %.200s", t.exercise.Function, returned), true
	if shown, ok := t.exercise.Shown(t.c.World, returned); ok {
		m.world = shown
	}
	t.moments = append(t.moments, m)
}

func (t *timeline) movesBetween(from, to int) (moves int) {
	for _, m := range t.moments[min(from, to)+1 : max(from, to)+1] {
		if m.moved {
			moves++
		}
	}
	return moves
}

// caption says, for example, "Line 3: tileAt(2, 5) → 1" or "Line 4: count = 2".
func (p *Panel) caption(m moment, scopes []Scope) string {
	text := strings.TrimSpace(m.Text)
	switch {
	case m.Name != "":
		args := game.JSON(append([]any{}, m.Args...))
		text = p.spell(fmt.Sprintf("%s(%s) → %s", m.Name, strings.ReplaceAll(args[1:len(args)-1], ",", ", "), game.JSON(m.value)))
	case m.moved:
		text = p.spell(text)
	case m.Text != "":
		text = "printed " + text
	case m.line == 0:
		return "The start"
	default:
		text = changesIn(scopes)
	}
	return strings.TrimSuffix(p.language.Message(lang.Problem{Line: m.line, Text: fmt.Sprintf("%.200s", text)}), ": ")
}
