package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"example.com/kindling/game"
)

// origin is where a run of moves began: a level, a seed, or a world that was loaded.
type origin struct {
	first *moment
	level int     // in the campaign, from 1; 0 for none
	seed  *uint64 // nil unless the game's New made the world
	title string  // set by Play, for a world that leads to no other
	note  string  // shown under that title
	named bool    // the seed was asked for, so it belongs in the address
	whole bool    // it is the start of its level, so a win can be a best score
	state json.RawMessage
}

// mostSeeds keeps the seeds of random games short enough to say aloud.
const mostSeeds = 1_000_000

func (s *Session) originAt(w game.World) *origin {
	o := &origin{}
	o.first = s.newMoment(moment{world: w, origin: o})
	return o
}

func (s *Session) seedOrigin(t *table, seed uint64) *origin {
	o := s.originAt(t.game.New(seed))
	o.seed = &seed
	return o
}

func (s *Session) randomOrigin(t *table) *origin {
	return s.seedOrigin(t, uint64(s.random.Int(mostSeeds)))
}

func (s *Session) levelOrigin(t *table, number int) *origin {
	o := s.originAt(t.game.Levels.Levels[number-1].Begin())
	o.level, o.whole = number, true
	return o
}

func (s *Session) firstOrigin(t *table) *origin {
	if t.levelCount() > 0 {
		return s.levelOrigin(t, 1)
	}
	return s.randomOrigin(t)
}

// loadedOrigin places a world from outside in the campaign, if it belongs there.
func (s *Session) loadedOrigin(t *table, w game.World) *origin {
	o := s.originAt(w)
	if t.levelCount() > 0 && t.game.Levels.Number != nil {
		o.level = t.game.Levels.Number(w)
		o.whole = o.level > 0 && string(o.json()) == string(s.levelOrigin(t, o.level).json())
	}
	return o
}

func (o *origin) json() json.RawMessage {
	if o.state == nil {
		o.state, _ = json.Marshal(o.first.world) // a World always encodes
	}
	return o.state
}

func (t *table) levelCount() int {
	if t.game.Levels == nil {
		return 0
	}
	return len(t.game.Levels.Levels)
}

// begin starts a new run at a table, with nothing to undo.
func (s *Session) begin(t *table, o *origin) {
	if t.now == nil && s.calm && t.game.Tick != nil {
		t.pause = paused
	} else if t.pause == waiting {
		t.pause = running
	}
	t.now, t.past = o.first, nil
}

// start begins a new run and shows it.
func (s *Session) start(t *table, o *origin) {
	s.begin(t, o)
	s.show(t)
}

// NewGame starts another random game, or a campaign from its first level.
func (s *Session) NewGame() {
	if s.now.origin.seed != nil {
		s.start(s.table, s.randomOrigin(s.table))
	} else {
		s.start(s.table, s.firstOrigin(s.table))
	}
}

// hasNext reports whether a win leads on to another world.
func (s *Session) hasNext() bool {
	o := s.now.origin
	if o.level > 0 {
		return o.level < s.levelCount()
	}
	return o.title == "" && (o.seed != nil || s.levelCount() == 0)
}

func (s *Session) next() {
	if level := s.now.origin.level; level > 0 {
		s.start(s.table, s.levelOrigin(s.table, level+1))
	} else {
		s.NewGame()
	}
}

// Load shows a state as gameState() returns it, in whichever game it names.
func (s *Session) Load(stateJSON []byte) error {
	var named struct{ Game *string }
	if err := game.Decode(stateJSON, &named); err != nil {
		return err
	}
	if named.Game == nil {
		return errors.New(`"game" is missing: say which game this is, as gameState() does`)
	}
	t, err := s.find(*named.Game)
	if err != nil {
		return err
	}
	w, err := t.game.Load(stateJSON)
	if err == nil {
		s.start(t, s.loadedOrigin(t, w))
	}
	return err
}

// Play starts a world of a game under a title. A win there leads nowhere else.
func (s *Session) Play(id string, w game.World, title string) error {
	t, err := s.find(id)
	if err != nil {
		return err
	}
	o := s.originAt(w)
	o.title = title
	s.start(t, o)
	return nil
}

// Address is the part of a page's fragment that selects a game.
type Address struct {
	Game  string `json:"game,omitempty"`
	Level string `json:"level,omitempty"`
	Seed  string `json:"seed,omitempty"`
}

// Open goes to an address. If play there has begun, resume keeps its position;
// otherwise it restarts, which can be undone.
func (s *Session) Open(a Address, resume bool) error {
	t := s.table
	if a.Game != "" {
		var err error
		if t, err = s.find(a.Game); err != nil {
			return err
		}
	}
	if a.Level == "" && a.Seed == "" {
		s.show(t)
		return nil
	}
	o, err := s.originOf(t, a)
	if err != nil {
		return err
	}
	if t.now == nil || string(t.now.origin.json()) != string(o.json()) {
		s.start(t, o)
		return nil
	}
	if t.now.origin.named = o.named; o.named {
		t.now.origin.seed = o.seed // a world that was loaded has none yet
	}
	if s.show(t); !resume {
		s.Restart()
	}
	return nil
}

func (s *Session) originOf(t *table, a Address) (*origin, error) {
	if a.Level != "" {
		number, err := strconv.Atoi(a.Level)
		if err != nil || number < 1 || number > t.levelCount() {
			return nil, fmt.Errorf("there is no level %.20s: %s has %s. An address names its game, like #game=crystals&level=3",
				a.Level, t.game.Title, game.Count(t.levelCount(), "level"))
		}
		return s.levelOrigin(t, number), nil
	}
	seed, err := strconv.ParseUint(a.Seed, 10, 64)
	if err != nil {
		return nil, fmt.Errorf("the seed %.30q is not a whole number from 0 up", a.Seed)
	}
	o := s.seedOrigin(t, seed)
	o.named = true
	return o, nil
}

func (s *Session) address() Address {
	a, o := Address{Game: s.game.ID}, s.now.origin
	if o.whole {
		a.Level = strconv.Itoa(o.level)
	} else if o.named {
		a.Seed = strconv.FormatUint(*o.seed, 10)
	}
	return a
}
