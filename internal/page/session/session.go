// Package session is one player's time with the games: the layer between a
// game, which knows only its rules, and the page, which knows none. It owns undo,
// timers, animation, hints, best scores and saved positions. It is given its
// storage and told the time, so tests drive it as the page does.
package session

import (
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/store"
	"example.com/kindling/world"
)

// Session holds a table for each game, and shows one of them.
type Session struct {
	tables []*table
	*table        // the one that is showing
	lender *table // the one that a loan returns to

	records, tab *store.Store
	pack         string // sets a class page's positions apart

	stage   stage
	heard   heard
	preview *preview
	clock   clock
	rest    rest
	random  world.Rand
	asked   map[Topic]*moment
	held    map[world.Key]bool // keys that were pressed in this level and are still down

	shadowed  map[world.Key]bool // shortcuts that this keyboard has in the place of a game's key
	unrated   []*moment          // the starts of levels that were won before their par was known
	rated     int                // counts those that have got it since
	noWorkers bool               // the page's host forbids them, so no question can be answered

	calm      bool        // animation is off
	auto      bool        // the computer is playing
	script    []world.Key // the rest of a replay, which it plays instead of its own moves
	prompting bool
	said      Announcement
	refusal   string // why the last key did nothing
	picker    int    // numbers the last request for the level picker; 0 for none
	serial    int    // the last number given to a moment or a request
}

// table is the play of one game. It waits unchanged while another game shows.
type table struct {
	game  game.Game
	now   *moment // nil until the game is first shown
	past  []*moment
	pause pause
	loan  *Loan // nil for the player's own
	keeping
}

// builtIn stands for the pack of a page that has none.
const builtIn = "kindling"

// New starts a session, which shows the first of the games. The seed decides the random games.
func New(games []game.Game, seed uint64) *Session {
	s := &Session{
		pack: builtIn, random: world.NewRand(seed),
		asked: map[Topic]*moment{}, held: map[world.Key]bool{}, shadowed: map[world.Key]bool{},
	}
	s.UseStorage(store.New(store.Memory{}), store.New(store.Memory{}))
	for _, g := range games {
		s.tables = append(s.tables, &table{game: g})
	}
	s.show(s.tables[0])
	return s
}

// Game returns the game that is showing.
func (s *Session) Game() game.Game { return s.game }

// Games returns all the games, in order.
func (s *Session) Games() []game.Game {
	games := make([]game.Game, len(s.tables))
	for i, t := range s.tables {
		games[i] = t.game
	}
	return games
}

// World returns the current world. The picture may still be catching up with it.
func (s *Session) World() game.World { return s.now.world }

// SetCalm turns animation off or on.
func (s *Session) SetCalm(calm bool) { s.calm = calm }

func (s *Session) find(id string) (*table, error) {
	var ids []string
	for _, t := range s.tables {
		if t.game.ID == id {
			return t, nil
		}
		ids = append(ids, fmt.Sprintf("%q", t.game.ID))
	}
	return nil, fmt.Errorf(`"game" is %.30q, but must be one of %s`, id, strings.Join(ids, ", "))
}

func (s *Session) show(t *table) {
	s.table = t
	if t.now == nil {
		s.arrive(t)
	}
	s.cut()
}

// cut shows the current world at once, and ends whatever was under way.
func (s *Session) cut() {
	s.stage.cut(s.now.world)
	s.clock = clock{}
	s.preview, s.prompting, s.picker = nil, false, 0
	s.takeOver()
	clear(s.held)
	s.announce("")
}

// Announcement is a line for a screen reader. Its number changes each time, even if the text does not.
type Announcement struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

func (s *Session) announce(prefix string) {
	s.said = Announcement{s.said.Number + 1, prefix + s.now.world.Describe()}
	s.refusal = ""
}
