package session

import (
	"slices"
	"sort"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// Searching can take seconds, so the session only asks questions. The page
// carries each to a worker, which calls Solve, and brings the answer back to Hear.

// Topic is a kind of Question. Each has its own worker, so a slow one cannot hold up a quick one.
type Topic string

const (
	lossTopic  Topic = "loss"
	routeTopic Topic = "route"
)

// How long a search may take. The player waits for a hint, but not for par.
const (
	parTime  = 4 * time.Second
	hintTime = 1500 * time.Millisecond
)

// Question is work for Solve.
type Question struct {
	ID       int           `json:"id"`
	Topic    Topic         `json:"topic"`
	Limit    time.Duration `json:"limit"`
	Position Position      `json:"position"`
}

// Answer is what Solve found.
type Answer struct {
	ID     int         `json:"id"`
	Topic  Topic       `json:"topic"`
	Advice game.Advice `json:"advice"`
	Loss   *Loss       `json:"loss"`
}

// Loss explains a position that cannot be won.
type Loss struct {
	Reason       string `json:"reason"`
	LastWinnable int    `json:"lastWinnable"` // the number of moves until then; -1 if it never was
}

// wanted returns the moment that the session would like to know about, or nil.
func (s *Session) wanted(topic Topic) *moment {
	m, first := s.now, s.now.origin.first
	unrated := slices.IndexFunc(s.unrated, func(m *moment) bool { return m.advice == nil })
	switch {
	case s.preview != nil || s.noWorkers:
	case topic == lossTopic:
		if s.game.Lost != nil && !m.checked && m.world.Outcome() != game.Won {
			return m
		}
	case s.game.Advise == nil:
	case m.advice == nil && m.loss == nil && (m.hinted || s.auto && s.script == nil):
		return m
	case unrated >= 0:
		return s.unrated[unrated]
	case first.advice == nil && first.world.Steps() == 0:
		return first
	}
	return nil
}

// Question returns the current question on a topic, or nil.
func (s *Session) Question(topic Topic) *Question {
	m := s.wanted(topic)
	if m == nil {
		return nil
	}
	s.asked[topic] = m
	q := &Question{ID: m.id, Topic: topic, Limit: parTime, Position: s.positionAt(m)}
	if m.hinted || s.auto {
		q.Limit = hintTime
	}
	return q
}

// Solve answers a question. It does not use or change the session's own games.
func (s *Session) Solve(q Question) (Answer, error) {
	answer := Answer{ID: q.ID, Topic: q.Topic}
	t, err := s.find(q.Position.Game)
	if err != nil {
		return answer, err
	}
	start, err := t.game.Load(q.Position.Start)
	if err != nil {
		return answer, err
	}
	keys, err := Keys(q.Position.Moves)
	if err != nil {
		return answer, err
	}
	after := func(moves int) game.World {
		w := start
		for _, key := range keys[:moves] {
			w, _ = step(t.game, w, key)
		}
		return w
	}
	if q.Topic == routeTopic {
		answer.Advice = t.game.Advise(after(len(keys)), q.Limit)
	} else if reason := t.game.Lost(after(len(keys))); reason != "" {
		// A lost game stays lost, so halving finds the move that lost it.
		firstLost := sort.Search(len(keys), func(moves int) bool { return t.game.Lost(after(moves)) != "" })
		answer.Loss = &Loss{Reason: reason, LastWinnable: firstLost - 1}
	}
	return answer, nil
}

// Hear takes in an answer.
func (s *Session) Hear(a Answer) {
	m := s.asked[a.Topic]
	if m == nil || m.id != a.ID {
		return
	}
	if a.Topic == lossTopic {
		m.loss, m.checked = a.Loss, true
	} else {
		m.advice = &a.Advice
		s.recordPar(m.origin)
	}
	if s.script == nil && s.now.loss != nil {
		s.takeOver()
	}
}

// DoWithoutWorkers tells the session that its questions will never be answered.
func (s *Session) DoWithoutWorkers() { s.noWorkers = true }

// par returns the fewest steps that win from the origin, or 0 unless that is proved.
func (o *origin) par() int {
	if a := o.first.advice; a != nil && a.Proved && o.first.world.Steps() == 0 {
		return len(a.Keys)
	}
	return 0
}

// hint returns the key to point out, or "".
func (s *Session) hint() world.Key {
	if a := s.now.advice; s.now.hinted && a != nil && len(a.Keys) > 0 {
		return a.Keys[0]
	}
	return ""
}

func (s *Session) toggleAuto() {
	if s.auto {
		s.takeOver()
	} else if s.game.Advise != nil || s.game.Pilot != nil {
		s.auto = true
		s.setPaused(false)
	}
}

// takeOver gives the controls back to the player.
func (s *Session) takeOver() { s.auto, s.script = false, nil }

// autoKey returns the computer's next key, or "" if it has none now.
func (s *Session) autoKey() (key world.Key) {
	switch advice := s.now.advice; {
	case len(s.script) > 0:
		key, s.script = s.script[0], s.script[1:]
	case s.script != nil, advice != nil && len(advice.Keys) == 0, s.noWorkers && s.game.Pilot == nil:
		s.now.hinted = s.script == nil // which says that no route was found
		s.takeOver()
	case s.game.Pilot != nil:
		key = s.game.Pilot(s.now.world)
	case advice != nil:
		key = advice.Keys[0]
	}
	return key
}
