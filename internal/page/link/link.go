package link

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"example.com/kindling/game"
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
func (s Shared) Fragment(games []game.Game) (string, error) {
	fragment := "game=" + s.Game
	if s.Moves == "" && s.World == nil {
		return fragment + "&seed=" + s.Seed, nil
	}
	// The replay comes first and holds the seed, so that wherever the link is cut, it shows.
	if s.Moves != "" {
		replay, err := EncodeText(s.Seed + "/" + s.Moves)
		fragment += "&replay=" + replay
		if err != nil || s.World == nil {
			return fragment, err
		}
	}
	value, err := s.encodeWorld(games)
	return fragment + "&" + value, err
}

// encodeWorld uses the game's short link if it can, and otherwise the world's JSON.
func (s Shared) encodeWorld(games []game.Game) (string, error) {
	if short := find(games, s.Game).ShortLink; short != nil {
		if packed := short.Pack(s.World, s.Name, s.Note); packed != nil {
			value, err := seal(packed)
			return short.Field + "=" + value, err
		}
	}
	state, err := json.Marshal(s.World)
	if err != nil {
		return "", err
	}
	if s.Name+s.Note != "" {
		labels, _ := json.Marshal([]string{s.Name, s.Note}) // text always encodes
		state = slices.Concat(state, []byte("\n"), labels)
	}
	value, err := seal(state)
	return "state=" + value, err
}

// find returns the zero Game for an unknown id.
func find(games []game.Game, id string) game.Game {
	if i := slices.IndexFunc(games, func(g game.Game) bool { return g.ID == id }); i >= 0 {
		return games[i]
	}
	return game.Game{}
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
	s.Seed, s.Moves, _ = strings.Cut(replay, "/")
	if s.Seed == "" && s.World == nil {
		return nil, game.ErrDamagedLink
	}
	return s, nil
}

func (s *Shared) readWorld(fields map[string]string, games []game.Game) error {
	if value, ok := fields["state"]; ok {
		return s.readState(value, find(games, s.Game))
	}
	for _, g := range games {
		if g.ShortLink == nil {
			continue
		}
		if value, ok := fields[g.ShortLink.Field]; ok {
			return s.readShort(value, g)
		}
	}
	return nil
}

func (s *Shared) readShort(value string, g game.Game) error {
	packed, err := unseal(value)
	if err != nil {
		return err
	}
	s.Game = g.ID
	s.World, s.Name, s.Note, err = g.ShortLink.Unpack(packed)
	return err
}

// readState reads a world's JSON, which a line with its name and note may follow.
func (s *Shared) readState(value string, g game.Game) error {
	text, err := DecodeText(value)
	if err != nil {
		return err
	}
	state, labels, _ := strings.Cut(text, "\n")
	if g.Load == nil || json.Unmarshal([]byte(cmp.Or(labels, "[]")), &[]*string{&s.Name, &s.Note}) != nil {
		return game.ErrDamagedLink
	}
	s.World, err = g.Load([]byte(state))
	return err
}
