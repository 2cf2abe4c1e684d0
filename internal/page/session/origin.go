package session

import (
	"bytes"
	"encoding/json"
	"slices"

	"example.com/kindling/game"
)

// origin is where a run of moves began: a level, a seed, or a world that was loaded.
type origin struct {
	first   *moment
	gameID  string
	level   int     // in the campaign, from 1; 0 for none
	levelID string  // set if it is the start of that level, so that a win can be a best score
	seed    *uint64 // nil unless the game's New made the world
	title   string  // of a world that leads to no other
	note    string  // shown under that title
	visit   bool    // it came from elsewhere, so play on it leaves the player's own place alone
	link    string  // the fragment that opens it, if it came in one
	state   json.RawMessage
}

// mostSeeds keeps the seeds of random games short enough to say aloud.
const mostSeeds = 1_000_000

func (s *Session) originAt(gameID string, w game.World) *origin {
	o := &origin{gameID: gameID}
	o.first = s.newMoment(moment{world: w, origin: o})
	return o
}

func (s *Session) seedOrigin(t *table, seed uint64) *origin {
	o := s.originAt(t.game.ID, t.game.New(seed))
	o.seed = &seed
	return o
}

func (s *Session) randomOrigin(t *table) *origin {
	return s.seedOrigin(t, uint64(s.random.Int(mostSeeds)))
}

func (s *Session) levelOrigin(t *table, number int) *origin {
	level := t.levels()[number-1]
	o := s.originAt(t.game.ID, level.Begin())
	o.level, o.levelID = number, level.ID
	return o
}

func (s *Session) firstOrigin(t *table) *origin {
	if len(t.levels()) > 0 {
		return s.levelOrigin(t, 1)
	}
	return s.randomOrigin(t)
}

// loadedOrigin places a world from outside in the campaign, if it belongs there.
func (s *Session) loadedOrigin(t *table, w game.World) *origin {
	o := s.originAt(t.game.ID, w)
	startsHere := func(level game.Level) bool { return bytes.Equal(o.json(), stateOf(level.Begin())) }
	switch {
	case len(t.levels()) == 0:
	case t.game.Levels.Number != nil:
		o.level = t.game.Levels.Number(w)
	default:
		o.level = slices.IndexFunc(t.levels(), startsHere) + 1
	}
	if o.level > 0 && startsHere(t.levels()[o.level-1]) {
		o.levelID = t.levels()[o.level-1].ID
	}
	return o
}

func (o *origin) json() json.RawMessage {
	if o.state == nil {
		o.state = stateOf(o.first.world)
	}
	return o.state
}

func stateOf(w game.World) json.RawMessage {
	state, _ := json.Marshal(w) // a World always encodes
	return state
}

func (t *table) levels() []game.Level {
	if t.game.Levels == nil {
		return nil
	}
	return t.game.Levels.Levels
}

// levelNumber finds the level of a position, wherever it has moved to in the campaign. It returns 0 for none.
func (t *table) levelNumber(p Position) int {
	levels := t.levels()
	if p.Number >= 1 && p.Number <= len(levels) && levels[p.Number-1].ID == p.Level {
		return p.Number
	}
	return slices.IndexFunc(levels, func(level game.Level) bool { return level.ID == p.Level }) + 1
}
