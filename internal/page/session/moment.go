package session

import (
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// mostUndos bounds the memory that a long game takes.
const mostUndos = 10_000

// moment is a world, how the player got there, and what is known about winning from it.
type moment struct {
	id     int
	world  game.World
	origin *origin
	trail  *trail
	helped bool // the computer made some of the moves
	alone  int  // how many came before the first of those

	advice  *game.Advice // nil until known
	loss    *Loss        // nil unless it is known to be lost
	checked bool         // loss was worked out for this very world
	hinted  bool         // the player asked for a hint here
}

func (s *Session) newMoment(m moment) *moment {
	s.serial++
	m.id = s.serial
	return &m
}

// after returns the moment that keys lead to from m. Following advice keeps the rest of it.
func (s *Session) after(m *moment, byComputer bool, w game.World, keys ...world.Key) *moment {
	next := moment{world: w, origin: m.origin, trail: m.trail.with(keys), helped: m.helped, alone: m.alone, loss: m.loss}
	if byComputer && !m.helped {
		next.helped, next.alone = true, m.trail.length()
	}
	if a := m.advice; a != nil && len(a.Keys) >= len(keys) && slices.Equal(a.Keys[:len(keys)], keys) {
		next.advice, next.checked = &game.Advice{Keys: a.Keys[len(keys):], Proved: a.Proved}, true
	}
	return s.newMoment(next)
}

// advance makes m the current moment, so that undo returns to the one before.
func (t *table) advance(m *moment) {
	if len(t.past) == mostUndos {
		t.past[0], t.past = nil, t.past[1:]
	}
	t.past, t.now = append(t.past, t.now), m
}

// apply takes on what a key or a command did. It is one step for undo.
func (s *Session) apply(result game.Result) {
	if len(result.Worlds) == 0 {
		s.announce("Nothing happened. ")
		return
	}
	m := s.after(s.now, s.auto, result.Worlds[len(result.Worlds)-1], result.Keys...)
	s.advance(m)
	if s.game.Tick == nil {
		s.stage.enqueue(result.Worlds)
	} else {
		s.stage.cut(m.world)
	}
	s.recordScore()
	s.announce("")
}

// Undo takes back the last move, command or restart, and reports whether there was one.
func (s *Session) Undo() bool {
	if len(s.past) == 0 && s.Lent() == consoleLoan {
		s.GiveBack()
		return true
	}
	if len(s.past) == 0 {
		return false
	}
	s.now, s.past = s.past[len(s.past)-1], s.past[:len(s.past)-1]
	s.now.hinted = false
	s.cut()
	return true
}

// Restart returns to the start of the same world. It can be undone.
func (s *Session) Restart() {
	if s.bare() {
		return
	}
	o := s.now.origin
	if o.level > 0 && o.levelID == "" {
		o = s.levelOrigin(s.table, o.level)
	}
	if s.now != o.first {
		s.advance(o.first)
	}
	s.now.hinted = false
	s.cut()
}

// rewind undoes to the last position that could be won.
func (s *Session) rewind() {
	if s.now.loss == nil {
		s.Undo()
		return
	}
	for winnable := s.now.loss.LastWinnable; s.now.trail.length() > winnable; {
		undone := s.Undo()
		if !undone {
			s.Restart()
			return
		}
	}
}
