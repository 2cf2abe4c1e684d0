package coding

import (
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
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
	slowSpeed   = 0 // pauses at every line
	normalSpeed = 1
	mostLag     = 100 * time.Millisecond
	briefRun    = 3 * time.Second // the longest that a learner who has passed waits for the stars
)

// Playback says where in a run the board is.
type Playback struct {
	At      int     `json:"at"`
	Steps   int     `json:"steps"`
	Playing bool    `json:"playing"`
	Caption string  `json:"caption"`
	Scopes  []Scope `json:"scopes"`
}

// playback is a place in a timeline, which the clock or the learner moves.
type playback struct {
	timeline
	marks       game.Marks // what went wrong, for the last board
	revealed    bool       // the result need not wait for the end
	illustrates bool       // the result is a check's, and stays
	brief       bool       // it is to take no longer than briefRun
	finished    bool       // it has come to rest since the result was revealed
	moves       int        // in the whole run, once that is complete

	at, wanted int // wanted may be ahead of what has been reported
	drawn      int
	marked     bool // the board shows the marks
	playing    bool
	due        time.Duration // when the next step is; 0 for at once
}

func newPlayback(e *learn.Exercise, c learn.Case, playing bool) *playback {
	return &playback{timeline: timeline{exercise: e, c: c, moments: []moment{{world: c.World}}}, playing: playing, drawn: -1}
}

// finish ends the run. Its result is told when the playback gets there, but an error at once unless the learner is stepping.
func (b *playback) finish(v learn.Verdict) {
	if v.Returned != "" {
		b.addReturn(v.Returned)
	}
	b.complete, b.marks, b.moves = true, v.Marks, b.movesBetween(0, len(b.moments)-1)
	b.revealed = b.revealed || v.Status == learn.Error && b.playing || v.Status == learn.Timeout
}

func (b *playback) seek(at int) {
	if b != nil {
		b.playing, b.wanted = false, max(at, 0)
	}
}

func (b *playback) isOver() bool { return b.complete && b.at == b.end() }

func (b *playback) stepOn() {
	if b.isOver() {
		b.seek(0)
	} else {
		b.seek(b.wanted + 1)
	}
}

func (b *playback) toggle() {
	if b == nil {
		return
	}
	b.playing, b.due, b.brief = !b.playing, 0, false
	if b.playing && b.isOver() {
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
	b.due = max(b.due, now-mostLag)
	for b.due <= now && b.wanted < b.end() {
		b.wanted++
		b.due += b.pause(b.moments[b.wanted], speed)
	}
	if b.wanted >= b.end() && b.due <= now {
		b.playing, b.due = !b.complete, 0
	}
}

// pause says how long a moment stays on show. In a game that runs by the clock, only its ticks take time.
func (b *playback) pause(m moment, speed int) time.Duration {
	pace := paces[min(max(speed, 0), len(paces)-1)]
	if b.brief && b.moves > 0 {
		longest := briefRun / time.Duration(b.moves)
		pace.move, pace.tick = min(pace.move, longest), min(pace.tick, longest)
		speed = normalSpeed
	}
	switch {
	case m.Name == game.TickCommand:
		return pace.tick
	case m.Name == game.PressCommand || b.exercise.Ticks > 0:
		return 0
	case m.moved || speed == slowSpeed:
		return pace.move
	}
	return 0
}

// showPlayback brings the board and the output to the wanted step, and fills in v.
func (p *Panel) showPlayback(v *View) {
	b := p.playback
	b.at = min(b.wanted, b.end())
	if b.complete {
		b.wanted = b.at
	}
	m, before := b.moments[b.at], b.moments[max(b.at-1, 0)]
	p.drawMoment()
	p.setOutput(b.output.String()[:m.printed])
	b.revealed = b.revealed || b.isOver()
	b.finished = b.finished || b.revealed && !b.playing
	v.Finished = b.finished
	if !b.revealed {
		v.Result = nil
	}
	scopes := m.stack.scopes(before.stack)
	v.Line = m.line
	v.Playback = &Playback{At: b.at, Steps: b.end(), Playing: b.playing, Caption: p.caption(m, scopes), Scopes: scopes}
}

// drawMoment puts the playback's world on the board. It slides there if that is one move on, and there is time.
func (p *Panel) drawMoment() {
	b := p.playback
	w, from, wasMarked := b.moments[b.at].world, b.drawn, b.marked
	b.drawn, b.marked = b.at, b.isOver() && len(b.marks.Crash)+len(b.marks.Wrong) > 0
	moves := b.movesBetween(max(from, 0), b.at)
	if w == nil || from >= 0 && moves == 0 && b.marked == wasMarked {
		return
	}
	p.preview(w, from >= 0 && from < b.at && moves == 1 && (p.speed <= normalSpeed || !b.playing))
	if b.marked {
		p.session.Mark(b.marks)
	}
}
