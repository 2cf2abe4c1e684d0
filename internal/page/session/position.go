package session

import (
	"encoding/json"
	"strconv"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// Position is a game in progress as plain data: where it began, and the moves
// since. Saves, replays and the questions to a worker all carry one.
type Position struct {
	Game   string          `json:"game"`
	Start  json.RawMessage `json:"start,omitempty"` // the first world, as gameState() writes it; Restore can do with Seed alone
	Seed   string          `json:"seed,omitempty"`
	Title  string          `json:"title,omitempty"`
	Note   string          `json:"note,omitempty"`
	Moves  string          `json:"moves,omitempty"` // see Keys
	Helped bool            `json:"helped,omitempty"`
}

// Position returns the position of the game that is showing.
func (s *Session) Position() Position { return s.positionAt(s.table, s.now) }

// Positions returns the position of each game that has been shown.
func (s *Session) Positions() []Position {
	var positions []Position
	for _, t := range s.tables {
		if t.now != nil {
			positions = append(positions, s.positionAt(t, t.now))
		}
	}
	return positions
}

func (s *Session) positionAt(t *table, m *moment) Position {
	if m.trail.length() > mostKeys {
		m = s.originAt(m.world).first
	}
	p := Position{Game: t.game.ID, Start: m.origin.json(), Title: m.origin.title, Note: m.origin.note, Moves: m.trail.String(), Helped: m.helped}
	if m.origin.seed != nil {
		p.Seed = strconv.FormatUint(*m.origin.seed, 10)
	}
	return p
}

// Restore puts a position on its game's table, with each move ready to undo.
// It does not switch games. A clocked game waits for a key.
func (s *Session) Restore(p Position) error {
	t, keys, err := s.setUp(p)
	if err != nil {
		return err
	}
	for _, key := range keys {
		w, happened := step(t.game, t.now.world, key)
		switch {
		case !happened:
		case key == game.TickKey:
			t.now = s.after(t.now, w, key)
		default:
			t.advance(s.after(t.now, w, key))
		}
	}
	if len(keys) > 0 {
		t.now.helped = p.Helped
		t.wait()
	}
	if t == s.table {
		s.cut()
	}
	return nil
}

// Watch shows the start of a position, and plays its moves as the player made them.
func (s *Session) Watch(p Position) error {
	t, keys, err := s.setUp(p)
	if err != nil {
		return err
	}
	s.show(t)
	s.auto, s.script = len(keys) > 0, keys
	return nil
}

func (s *Session) setUp(p Position) (*table, []world.Key, error) {
	t, err := s.find(p.Game)
	if err != nil {
		return nil, nil, err
	}
	keys, err := Keys(p.Moves)
	if err != nil {
		return nil, nil, err
	}
	o, err := s.startOf(t, p)
	if err != nil {
		return nil, nil, err
	}
	o.title, o.note = p.Title, p.Note
	s.begin(t, o)
	return t, keys, nil
}

func (s *Session) startOf(t *table, p Position) (*origin, error) {
	if p.Start == nil {
		return s.originOf(t, Address{Seed: p.Seed})
	}
	w, err := t.game.Load(p.Start)
	if err != nil {
		return nil, err
	}
	o := s.loadedOrigin(t, w)
	if seed, err := strconv.ParseUint(p.Seed, 10, 64); err == nil {
		o.seed = &seed
	}
	return o, nil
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
