package session

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// Position is a game in progress as plain data: where it began, and the moves
// since. Saves, replays and the questions to a worker all carry one.
type Position struct {
	Game   string          `json:"game"`
	Start  json.RawMessage `json:"start,omitempty"` // the first world, as gameState() writes it; Level or Seed can stand in
	Level  string          `json:"level,omitempty"` // the ID of the level that it began at
	Number int             `json:"number,omitempty"`
	Seed   string          `json:"seed,omitempty"`
	Title  string          `json:"title,omitempty"`
	Note   string          `json:"note,omitempty"`
	Visit  bool            `json:"visit,omitempty"`  // it is not the player's own place
	Link   string          `json:"link,omitempty"`   // the fragment that it came in
	Moves  string          `json:"moves,omitempty"`  // see Keys
	Helped bool            `json:"helped,omitempty"` // the computer made some of the moves
	Alone  int             `json:"alone,omitempty"`  // how many came before the first of those
}

// Position returns the position of the game that is showing.
func (s *Session) Position() Position { return s.positionAt(s.now) }

func (s *Session) positionAt(m *moment) Position {
	if m.trail.length() > mostKeys {
		m = s.originAt(m.origin.gameID, m.world).first
	}
	o := m.origin
	p := Position{
		Game: o.gameID, Start: o.json(), Level: o.levelID, Number: o.level, Title: o.title, Note: o.note,
		Visit: o.visit, Link: o.link, Moves: m.trail.String(), Helped: m.helped, Alone: m.alone,
	}
	if o.seed != nil {
		p.Seed = strconv.FormatUint(*o.seed, 10)
	}
	return p
}

// isAt reports whether p began at an origin.
func (p Position) isAt(o *origin) bool {
	return p.Level != "" && p.Level == o.levelID || bytes.Equal(p.Start, o.json())
}

func (p Position) equal(q Position) bool { return p.Moves == q.Moves && bytes.Equal(p.Start, q.Start) }

// hasMoves reports whether anyone has played, as opposed to only the clock.
func (p Position) hasMoves() bool { return strings.Trim(p.Moves, "0123456789.") != "" }

// startOf returns the table and the origin of a position.
func (s *Session) startOf(p Position) (*table, *origin, error) {
	t, err := s.find(p.Game)
	if err != nil {
		return nil, nil, err
	}
	o, err := s.originIn(t, p)
	return t, o, err
}

func (s *Session) originIn(t *table, p Position) (*origin, error) {
	if number := t.levelNumber(p); number > 0 && !p.Visit {
		return s.levelOrigin(t, number), nil
	}
	var o *origin
	seed, seedErr := strconv.ParseUint(p.Seed, 10, 64)
	switch {
	case p.Start != nil:
		w, err := t.game.Load(p.Start)
		if err != nil {
			return nil, err
		}
		if p.Visit {
			o = s.originAt(t.game.ID, w)
		} else {
			o = s.loadedOrigin(t, w)
		}
	case seedErr != nil:
		return nil, fmt.Errorf("the seed %.30q is not a whole number from 0 up", p.Seed)
	default:
		o = s.seedOrigin(t, seed)
	}
	if seedErr == nil {
		o.seed = &seed
	}
	o.title, o.note, o.visit, o.link = p.Title, p.Note, p.Visit, p.Link
	return o, nil
}

// replay makes the moves of a position, with each ready to undo. A clocked game then waits for a key.
func (s *Session) replay(t *table, p Position) {
	keys, _ := Keys(p.Moves) // readPosition has checked them
	for i, key := range keys {
		w, happened := step(t.game, t.now.world, key)
		if !happened {
			continue
		}
		m := s.after(t.now, p.Helped && i >= p.Alone, w, key)
		if key == game.TickKey {
			t.now = m
		} else {
			t.advance(m)
		}
	}
	if len(keys) > 0 {
		t.wait()
	}
}

// step applies one key of a trail, which may be a tick.
func step(g game.Game, w game.World, key world.Key) (game.World, bool) {
	if key != game.TickKey {
		return w.Press(key)
	}
	if g.Tick == nil || w.Outcome() != game.Playing {
		return w, false
	}
	return g.Tick(w), true
}
