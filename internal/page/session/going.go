package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"example.com/kindling/game"
)

// Select shows a game, as the player left it.
func (s *Session) Select(id string) error {
	t, err := s.find(id)
	if err == nil {
		s.show(t)
	}
	return err
}

// Address returns the fragment that leads to what is being played, or to the game that waits for a bare loan.
func (s *Session) Address() string {
	t := s.table
	if t.bare() {
		t = s.lender
	}
	o := t.now.origin
	switch {
	case o.link != "":
		return o.link
	case o.levelID != "" && t.loan == nil:
		return fmt.Sprintf("game=%s&level=%d", t.game.ID, o.level)
	}
	return "game=" + t.game.ID
}

func seedAddress(gameID, seed string) string { return "game=" + gameID + "&seed=" + seed }

// Open goes to the game of an address, and to its level or its seed if it has one. Play that has begun there goes on.
func (s *Session) Open(gameID, level, seed string) error {
	t, err := s.find(gameID)
	if err != nil {
		return err
	}
	switch {
	case level != "":
		return s.openLevel(t, level)
	case seed != "":
		return s.Visit(Position{Game: gameID, Seed: seed, Link: seedAddress(gameID, seed)})
	case s.Address() == "game="+gameID:
		return nil
	}
	s.show(t)
	if t.now.origin.visit {
		s.GiveBack()
	}
	return nil
}

func (s *Session) openLevel(t *table, level string) error {
	number, err := strconv.Atoi(level)
	if err != nil || number < 1 || number > len(t.levels()) {
		return fmt.Errorf("there is no level %.20s: %s has %s. An address names its game, like #game=crystals&level=3",
			level, t.game.Title, game.Count(len(t.levels()), "level"))
	}
	s.goTo(t, s.levelOrigin(t, number))
	return nil
}

// Visit plays the start of a position that came in a link, or goes on where the player left it.
func (s *Session) Visit(p Position) error {
	p.Visit = true
	t, o, err := s.startOf(p)
	if err == nil {
		s.goTo(t, o)
	}
	return err
}

// goTo shows the play at an origin. If this tab is there already, it stays as it is.
func (s *Session) goTo(t *table, o *origin) {
	s.show(t)
	if s.recordOf(t.now.origin) != s.recordOf(o) || t.now.origin.level != o.level {
		s.resume(t, o)
		s.cut()
	}
}

// ChooseLevel makes a level of the picker the player's place.
func (s *Session) ChooseLevel(number int) {
	if number < 1 || number > len(s.levels()) { // the levels may have changed since the picker was drawn
		return
	}
	if o := s.now.origin; o.level != number || o.levelID == "" || s.World().Outcome() == game.Won {
		s.resume(s.table, s.levelOrigin(s.table, number))
	}
	s.chosen = true
	s.cut()
}

// endless goes on with the player's random game, or starts one.
func (s *Session) endless() {
	s.keep(s.table)
	var p Position
	s.records.Get(s.ownRecord(s.game.ID, "random"), &p)
	o, err := s.originIn(s.table, p)
	if err != nil || s.loan != nil {
		o = s.randomOrigin(s.table)
	}
	s.resume(s.table, o)
	s.chosen = true
	s.cut()
}

// NewGame starts another random game, or a campaign from its first level.
func (s *Session) NewGame() {
	if s.loan != nil && s.loan.Levels == nil {
		s.GiveBack()
	}
	if s.now.origin.seed == nil && len(s.levels()) > 0 {
		s.replace(s.table, s.levelOrigin(s.table, 1))
		return
	}
	o := s.randomOrigin(s.table)
	if s.away { // the player's own game goes on waiting
		o.visit, o.link = true, seedAddress(s.game.ID, strconv.FormatUint(*o.seed, 10))
	}
	s.replace(s.table, o)
}

// hasNext reports whether a win leads on to another world.
func (s *Session) hasNext() bool {
	o := s.now.origin
	if o.level > 0 {
		return o.level < len(s.levels())
	}
	return o.title == "" && (o.seed != nil || len(s.levels()) == 0)
}

func (s *Session) next() {
	if level := s.now.origin.level; level > 0 {
		s.ChooseLevel(level + 1)
	} else {
		s.NewGame()
	}
}

// Load shows a state as gameState() returns it, in whichever game it names.
func (s *Session) Load(stateJSON json.RawMessage) error {
	var named struct{ Game *string }
	if err := game.Decode(stateJSON, &named); err != nil {
		return err
	}
	if named.Game == nil {
		return errors.New(`"game" is missing: say which game this is, as gameState() does`)
	}
	t, o, err := s.startOf(Position{Game: *named.Game, Start: stateJSON})
	if err == nil {
		s.replace(t, o)
	}
	return err
}
