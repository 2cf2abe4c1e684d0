package session

import (
	"time"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

const (
	tickTime = time.Second / world.DefaultRate
	// mostLag is the most time that a slow frame makes up for. Beyond it, the game slows down instead.
	mostLag = 500 * time.Millisecond
)

// pause says why a clocked game stands still.
type pause uint8

const (
	running pause = iota
	waiting       // the player was away; any key goes on
	paused        // the player asked; keys act, but only resuming or stepping lets time pass
)

// clock turns the time of frames into ticks, whatever the display's rate.
type clock struct {
	now     time.Duration
	ticked  time.Duration // when the last tick was due
	started bool
	keys    world.State[*moment] // knows which keys are held
}

func (t *table) wait() {
	if t.game.Tick != nil && t.pause == running {
		t.pause = waiting
	}
}

// Hide tells the session that the page cannot be seen. A clocked game waits for the player's return.
func (s *Session) Hide() {
	s.wait()
	s.ReleaseKeys()
	s.clock.started = false
}

func (s *Session) ticking() bool {
	return s.game.Tick != nil && s.pause == running && s.preview == nil && s.now.world.Outcome() == game.Playing
}

// program runs a clocked game on the library, which repeats the held keys.
func (s *Session) program() world.Program[*moment] {
	act := func(m *moment, key world.Key) *moment {
		w, happened := step(s.game, m.world, key)
		if !happened {
			return m
		}
		return s.after(m, s.auto, w, key)
	}
	return world.Program[*moment]{OnKey: act, OnTick: func(m *moment) *moment { return act(m, game.TickKey) }}
}

func (s *Session) send(e world.Event) {
	s.clock.keys.World = s.now
	s.clock.keys = s.program().Step(s.clock.keys, e)
	next := s.clock.keys.World
	if next == s.now {
		return
	}
	if e.Kind == world.Press {
		s.advance(next)
	}
	s.now = next
	s.stage.cut(next.world)
	s.recordScore()
}

func (s *Session) tick() {
	for s.auto {
		key := s.autoKey()
		if key == "" || key == game.TickKey {
			break
		}
		s.send(world.Event{Kind: world.Press, Key: key})
		s.send(world.Event{Kind: world.Release, Key: key})
		if s.script == nil {
			break // the pilot, like a player, presses one key at a time
		}
	}
	s.send(world.Event{Kind: world.Tick})
}

// pass lets time go on until now: ticks, the computer's moves, animation, and the wait after a win.
func (s *Session) pass(now time.Duration) {
	c := &s.clock
	if !c.started || !s.ticking() {
		c.ticked, c.started = now, s.ticking()
	}
	for c.ticked = max(c.ticked, now-mostLag); s.ticking() && now-c.ticked >= tickTime; c.ticked += tickTime {
		s.tick()
	}
	s.stage.advance(now)
	if s.now.world.Outcome() != game.Playing {
		s.takeOver()
	}
	if s.auto && s.game.Tick == nil && !s.stage.busy() {
		if key := s.autoKey(); key != "" {
			s.apply(game.Pressed(s.now.world, key))
			s.stage.advance(now)
		}
	}
	c.now = now
	if left, counting := s.countdown(); counting && left <= 0 {
		s.next()
		s.pass(now)
	}
}

// countdown returns the time until the next game starts by itself, and whether one will.
// It will not once the player has asked for the picker.
func (s *Session) countdown() (time.Duration, bool) {
	counting := s.preview == nil && s.picker == 0 && s.stage.ended && s.stage.shown.Outcome() == game.Won && s.game.AfterWin > 0 && s.hasNext()
	return s.stage.endedAt + s.game.AfterWin - s.clock.now, counting
}

// wake returns how long the page may sleep: 0 asks for the next display frame, and false for none.
func (s *Session) wake() (time.Duration, bool) {
	_, cheering := s.cheer()
	if s.stage.busy() || cheering || s.ticking() || s.auto && s.game.Tick == nil && (s.script != nil || s.now.advice != nil) {
		return 0, true
	}
	left, counting := s.countdown()
	return left%time.Second + time.Millisecond, counting // the banner counts the seconds
}
