package session

import (
	"cmp"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/store"
)

// Whatever can be played has a record of its own, so going somewhere writes over nothing.
//
//	game/GAME/PACK/level/ID   a level of the page's pack
//	game/GAME/PACK/random     the player's random game
//	game/GAME/PACK/loaded     the world that loadGame gave
//	game/GAME/visit/HASH      a world or a seed from a link
//	place/GAME/PACK           which of the first three the player was at last; in a tab's store, what that tab shows
//
// A game has a record only while it has moves and is not won. When one position
// takes the record of another, that other becomes a version of the record.

// The sources of those versions.
const (
	displaced = "set aside"
	replaced  = "replaced"
)

// Of the games that the player gave up, each record keeps the latest few, and every long one.
const (
	mostReplaced = 20
	longGame     = 50 // moves
)

// keeping is how a table stands to its record.
type keeping struct {
	saved    Position // what this tab last read from the record or wrote to it
	savedAt  *moment  // the moment then
	inTab    *moment  // the moment that the tab's own store holds
	chosen   bool     // the player chose to come here, so it is their place even before a move
	away     bool     // this is a visit, and the player has a place to go back to
	replaced string   // the name of the game that this one replaced, if that had moves
}

func (s *Session) ownRecord(gameID, name string) string {
	return "game/" + gameID + "/" + s.pack + "/" + name
}

func (s *Session) placeRecord(t *table) string { return "place/" + t.game.ID + "/" + s.pack }

func (s *Session) recordOf(o *origin) string {
	switch {
	case o.visit:
		return "game/" + o.gameID + "/visit/" + game.LevelID(append([]byte(o.title), o.json()...))
	case o.levelID != "":
		return s.ownRecord(o.gameID, "level/"+o.levelID)
	case o.seed != nil:
		return s.ownRecord(o.gameID, "random")
	}
	return s.ownRecord(o.gameID, "loaded")
}

// readPosition returns what a record holds, and sets it aside if that cannot be played.
func readPosition(from *store.Store, name string) (p Position, ok bool) {
	if !from.Get(name, &p) {
		return Position{}, false
	}
	if _, err := Keys(p.Moves); err != nil || p.Game == "" {
		from.SetAside(name)
		return Position{}, false
	}
	return p, true
}

// Save writes what has changed in this tab.
func (s *Session) Save() {
	for _, t := range s.tables {
		s.keep(t)
		if t.now != nil && t.now != t.inTab {
			t.inTab = t.now
			s.tab.Put(s.placeRecord(t), s.positionAt(t.now))
		}
	}
}

// keep writes a table's play to its record, and makes it the player's place.
func (s *Session) keep(t *table) {
	if t.loan != nil || t.now == t.savedAt && !t.chosen {
		return
	}
	o, p := t.now.origin, s.positionAt(t.now)
	isPlace := !o.visit && (t.chosen || p.hasMoves())
	if t.now != t.savedAt {
		s.write(s.recordOf(o), t.saved, p, p.hasMoves() && t.now.world.Outcome() != game.Won)
		t.saved = p
	}
	if isPlace {
		s.records.Put(s.placeRecord(t), p.place())
	}
	t.savedAt, t.chosen = t.now, false
}

// place returns as little of a position as leads back to its record.
func (p Position) place() Position {
	if p.Level != "" {
		p.Start = nil
	}
	p.Moves = ""
	return p
}

// write puts a position in the place of the one that it was played on from, and spares any other.
func (s *Session) write(record string, before, p Position, unfinished bool) {
	stored, found := readPosition(s.records, record)
	isOther := found && !stored.equal(before)
	if before.hasMoves() && (isOther || !found) {
		s.dropVersion(record, before)
	}
	switch {
	case unfinished && isOther && !stored.equal(p):
		s.records.AddVersion(record, stored, displaced)
		s.records.Put(record, p)
	case unfinished:
		s.records.Put(record, p)
	case found && !isOther:
		s.records.Delete(record)
	}
}

func (s *Session) dropVersion(record string, p Position) {
	for _, version := range s.records.Versions(record) {
		if held, _ := readPosition(s.records, version.Name); held.equal(p) {
			s.records.Delete(version.Name)
		}
	}
}

// begin keeps what is on a table, and starts there at an origin with nothing to undo.
func (s *Session) begin(t *table, o *origin) {
	s.keep(t)
	if t.now == nil && s.calm && t.game.Tick != nil {
		t.pause = paused
	} else if t.pause == waiting {
		t.pause = running
	}
	t.now, t.past = o.first, nil
	t.keeping = keeping{savedAt: o.first, away: o.visit && s.hasPlace(t)}
}

func (s *Session) hasPlace(t *table) bool {
	_, found := readPosition(s.records, s.placeRecord(t))
	return found
}

// restore begins at an origin, and makes the moves of a saved position.
func (s *Session) restore(t *table, o *origin, p Position) {
	s.begin(t, o)
	s.replay(t, p)
	t.saved, t.savedAt = p, t.now
}

// resume begins at an origin, and goes on from its record.
func (s *Session) resume(t *table, o *origin) {
	s.keep(t)
	p, _ := readPosition(s.records, s.recordOf(o))
	if t.loan != nil || !p.isAt(o) {
		p = Position{}
	}
	s.restore(t, o, p)
}

// replace shows a fresh game. The one that had its record can be brought back.
func (s *Session) replace(t *table, o *origin) {
	s.begin(t, o)
	t.chosen = true
	s.show(t)
	record := s.recordOf(o)
	old, found := readPosition(s.records, record)
	if !found || t.loan != nil {
		return
	}
	t.replaced = s.records.AddVersion(record, old, replaced)
	s.records.Delete(record)
	s.dropShortGames(record)
}

// dropShortGames bounds the room that New can take, and spares any game that took some effort.
func (s *Session) dropShortGames(record string) {
	givenUp := slices.DeleteFunc(s.records.Versions(record), func(v store.Version) bool { return v.Source != replaced })
	for _, version := range givenUp[min(len(givenUp), mostReplaced):] {
		if p, _ := readPosition(s.records, version.Name); p.countMoves() < longGame {
			s.records.Delete(version.Name)
		}
	}
}

// arrive sets up a table that is shown for the first time: as this tab left it, or else at the player's place.
func (s *Session) arrive(t *table) {
	p, found := readPosition(s.tab, s.placeRecord(t))
	if found && (p.Level == "" || t.levelNumber(p) > 0) {
		if o, err := s.originIn(t, p); err == nil {
			s.restore(t, o, p)
			return
		}
	}
	s.goHome(t)
}

// goHome puts the player's own place on a table.
func (s *Session) goHome(t *table) {
	place, found := readPosition(s.records, s.placeRecord(t))
	switch {
	case !found:
		s.resume(t, s.firstOrigin(t))
	case place.Level != "" && len(t.levels()) > 0: // its map may have been corrected since
		number := cmp.Or(t.levelNumber(place), min(max(place.Number, 1), len(t.levels())))
		s.resume(t, s.levelOrigin(t, number))
	default:
		o, err := s.originIn(t, place)
		if err != nil {
			o = s.firstOrigin(t)
		}
		s.resume(t, o)
	}
}
