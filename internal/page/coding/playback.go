package coding

import (
	"fmt"
	"strings"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/world"
)

// paces gives, for each speed, the time of a move and of a tick of the clock.
var paces = [...]struct{ move, tick time.Duration }{
	{600 * time.Millisecond, 4 * time.Second / world.DefaultRate},
	{150 * time.Millisecond, time.Second / world.DefaultRate},
	{40 * time.Millisecond, time.Second / 4 / world.DefaultRate},
	{2 * time.Millisecond, time.Millisecond},
}

const (
	slowSpeed   = 0 // pauses at sensors and output as well
	normalSpeed = 1
	// mostSteps bounds the steps that are spent on showing one call as many moves.
	mostSteps = 50_000
	mostLag   = 100 * time.Millisecond
)

// Playback says where in a run the board is.
type Playback struct {
	At      int    `json:"at"`
	Steps   int    `json:"steps"`
	Playing bool   `json:"playing"`
	Caption string `json:"caption"`
}

// moment is a step of a run, and the state of things after it.
type moment struct {
	runner.Step
	value   any
	world   game.World
	printed int // bytes of output so far
	moved   bool
}

// playback is a run, which grows as the worker reports it.
type playback struct {
	exercise *learn.Exercise
	c        learn.Case
	moments  []moment // the first is the start
	output   strings.Builder
	complete bool
	spoiled  bool // the result need not wait for the end

	at, wanted int // wanted may be ahead of what has been reported
	drawn      int
	playing    bool
	due        time.Duration // when the next step is; 0 for at once
}

func newPlayback(e *learn.Exercise, c learn.Case, playing bool) *playback {
	return &playback{exercise: e, c: c, moments: []moment{{world: c.World}}, playing: playing, drawn: -1}
}

func (b *playback) end() int { return len(b.moments) - 1 }

func (b *playback) last() game.World { return b.moments[b.end()].world }

func (b *playback) add(step runner.Step) {
	b.output.WriteString(step.Text)
	m := moment{Step: step, world: b.last(), printed: b.output.Len()}
	result := b.exercise.Apply(m.world, step.Move)
	if m.value = result.Value; len(result.Worlds) == 0 {
		b.moments = append(b.moments, m)
		return
	}
	after := result.Worlds[len(result.Worlds)-1]
	if between := after.Steps() - m.world.Steps() - 1; between > 0 && len(b.moments)+between < mostSteps {
		for i := range between {
			if step.Name == "tick" { // which gives only its last world
				m.world = b.exercise.Apply(m.world, learn.Move{Name: step.Name}).Worlds[0]
			} else {
				m.world = result.Worlds[i]
			}
			m.moved = true
			b.moments = append(b.moments, m)
		}
	}
	m.world, m.moved = after, true
	b.moments = append(b.moments, m)
}

// finish ends the run, and returns its result.
func (b *playback) finish(v learn.Verdict) *Result {
	b.complete = true
	if v.Returned != "" {
		m := moment{world: b.last(), printed: b.output.Len(), moved: true}
		m.Text = fmt.Sprintf("%s returned %.200s", b.exercise.Function, v.Returned)
		if shown, ok := b.exercise.Shown(b.c.World, v.Returned); ok {
			m.world = shown
		}
		b.moments = append(b.moments, m)
	}
	if v.Status != learn.Passed {
		b.spoiled = b.spoiled || v.Status != learn.Failed
		return &Result{Kind: "failed", Text: v.Message, Line: v.Line}
	}
	result := &Result{Kind: "passed"}
	if v.Returned != "" {
		result.Text = fmt.Sprintf("%s returned %.400s.", b.exercise.CallText(b.c), v.Returned)
	} else if v.Par > 0 {
		result.Text = learn.AgainstPar(v.Actions, v.Par)
	}
	return result
}

func (b *playback) seek(at int) {
	if b != nil {
		b.playing, b.wanted = false, max(at, 0)
	}
}

func (b *playback) stepOn() {
	if b.complete && b.at == b.end() {
		b.seek(0)
	} else {
		b.seek(b.at + 1)
	}
}

func (b *playback) toggle() {
	if b == nil {
		return
	}
	if b.playing, b.due = !b.playing, 0; b.playing && b.complete && b.at == b.end() {
		b.wanted = 0
	}
}

// advance plays the steps that are due.
func (b *playback) advance(now time.Duration, speed int) {
	if b == nil || !b.playing {
		return
	}
	if b.due == 0 {
		b.due = now
	}
	pace := paces[min(max(speed, 0), len(paces)-1)]
	for b.due = max(b.due, now-mostLag); b.due <= now && b.wanted < b.end(); {
		b.wanted++
		switch m := b.moments[b.wanted]; {
		case m.Name == "tick":
			b.due += pace.tick
		case m.Name != "press" && (m.moved || speed == slowSpeed):
			b.due += pace.move
		}
	}
	if b.wanted >= b.end() && b.due <= now {
		b.playing, b.due = !b.complete, 0
	}
}

// showPlayback brings the board and the output to the wanted step, and fills in v.
func (p *Panel) showPlayback(v *View) {
	b := p.playback
	if b.at = min(b.wanted, b.end()); b.complete {
		b.wanted = b.at
	}
	m := b.moments[b.at]
	if b.drawn != b.at && m.world != nil {
		if b.drawn < 0 || b.movedBetween(b.drawn, b.at) > 0 {
			p.preview(m.world, b.drawn >= 0 && b.drawn < b.at && b.movedBetween(b.drawn, b.at) == 1 && (p.speed <= normalSpeed || !b.playing))
		}
		b.drawn = b.at
	}
	p.setOutput(b.output.String()[:m.printed])
	if b.at == b.end() {
		b.spoiled = b.spoiled || b.complete
	}
	if !b.spoiled {
		v.Result = nil
	}
	v.Line, v.Playback = m.Line, &Playback{At: b.at, Steps: b.end(), Playing: b.playing, Caption: m.caption()}
}

func (b *playback) movedBetween(from, to int) (moves int) {
	for _, m := range b.moments[min(from, to)+1 : max(from, to)+1] {
		if m.moved {
			moves++
		}
	}
	return moves
}

// caption says, for example, "Line 3: tileAt(2, 5) → 1".
func (m moment) caption() string {
	text := strings.TrimSpace(m.Text)
	switch {
	case m.Name != "":
		args := string(encode(append([]any{}, m.Args...)))
		text = fmt.Sprintf("%s(%s) → %s", m.Name, strings.ReplaceAll(args[1:len(args)-1], ",", ", "), encode(m.value))
	case m.Text == "":
		return "The start"
	case !m.moved:
		text = "printed " + text
	}
	if m.Line > 0 {
		text = fmt.Sprintf("Line %d: %s", m.Line, text)
	}
	return fmt.Sprintf("%.200s", text)
}
