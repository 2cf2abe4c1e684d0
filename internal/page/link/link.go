package link

import (
	"encoding/json"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/firegrid"
)

// Shared is what a link hands over: a world or the seed of one, and perhaps moves to watch.
type Shared struct {
	Game       string
	Name, Note string
	World      game.World // nil if Seed gives it
	Seed       string
	Moves      string
}

// Fragment returns the part of a link after its "#".
func (s Shared) Fragment() (string, error) {
	fragment := "game=" + s.Game
	if s.Moves == "" && s.World == nil {
		return fragment + "&seed=" + s.Seed, nil
	}
	// The replay comes first and holds the seed, so that wherever the link is cut, it shows.
	if s.Moves != "" {
		replay, err := EncodeText(s.Seed + "/" + s.Moves)
		if fragment += "&replay=" + replay; err != nil || s.World == nil {
			return fragment, err
		}
	}
	value, err := s.encodeWorld()
	return fragment + "&" + value, err
}

func (s Shared) encodeWorld() (string, error) {
	switch w := s.World.(type) {
	case firegrid.World:
		value, err := encodeWorld(w, s.Name, s.Note)
		return "world=" + value, err
	case crystals.World:
		if l, ok := w.Level(); ok {
			l.Name, l.Note = s.Name, s.Note
			value, err := encodeLevel(l)
			return "map=" + value, err
		}
	}
	state, err := json.Marshal(s.World)
	if err != nil {
		return "", err
	}
	value, err := EncodeText(string(state))
	return "state=" + value, err
}

// Read returns what a fragment's fields hand over, or nil if they hold no world and no replay.
func Read(fields map[string]string, games []game.Game) (*Shared, error) {
	s := &Shared{Game: fields["game"]}
	if err := s.readWorld(fields, games); err != nil {
		return nil, err
	}
	value, hasReplay := fields["replay"]
	if !hasReplay {
		if s.World == nil {
			return nil, nil
		}
		return s, nil
	}
	replay, err := DecodeText(value)
	if err != nil {
		return nil, err
	}
	if s.Seed, s.Moves, _ = strings.Cut(replay, "/"); s.Seed == "" && s.World == nil {
		return nil, errDamaged
	}
	return s, nil
}

func (s *Shared) readWorld(fields map[string]string, games []game.Game) (err error) {
	if value, ok := fields["map"]; ok {
		l, err := decodeLevel(value)
		s.Game, s.Name, s.Note, s.World = crystals.Game.ID, l.Name, l.Note, crystals.Begin(l)
		return err
	}
	if value, ok := fields["world"]; ok {
		s.Game = firegrid.Game.ID
		s.World, s.Name, s.Note, err = decodeWorld(value)
		return err
	}
	value, ok := fields["state"]
	if !ok {
		return nil
	}
	state, err := DecodeText(value)
	if err != nil {
		return err
	}
	for _, g := range games {
		if g.ID == s.Game {
			s.World, err = g.Load([]byte(state))
			return err
		}
	}
	return errDamaged
}
