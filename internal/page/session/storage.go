package session

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/store"
)

// UseStorage gives the session the records that all tabs share, and this tab's own. Until then they are in memory.
func (s *Session) UseStorage(records, tab *store.Store) {
	s.records, s.tab = records, tab
	records.OnImport("place", store.KeepMine)
	records.OnImport("best", func(mine, theirs json.RawMessage) any {
		var old, imported score
		if json.Unmarshal(mine, &old) != nil || json.Unmarshal(theirs, &imported) != nil || imported.Steps < 1 {
			return mine
		}
		return old.best(imported)
	})
}

// UsePack replaces levels with those of a class page, by game. Its identity keeps its positions apart from other pages'.
// Restore must follow.
func (s *Session) UsePack(identity string, campaigns map[string]*game.Campaign) {
	s.pack = game.LevelID([]byte(identity))
	for _, t := range s.tables {
		if campaign := campaigns[t.game.ID]; campaign != nil {
			t.game.Levels, s.table = campaign, t
		}
	}
}

// Restore forgets what is on the tables, and takes each game up where it was saved.
func (s *Session) Restore() {
	s.upgrade()
	for _, t := range s.tables {
		*t = table{game: t.game}
	}
	s.show(s.table)
}

// Import adds a file of saved work to the records. The player stays where they are, unless they have not begun.
func (s *Session) Import(file []byte) (store.Imported, error) {
	s.Save()
	notBegun := slices.DeleteFunc(slices.Clone(s.tables), s.hasPlace)
	imported, err := s.records.Import(file)
	s.upgrade()
	for _, t := range notBegun {
		if !s.hasPlace(t) || t.now != nil && t.now.origin.visit {
			continue
		}
		s.goHome(t)
		if t == s.table && s.preview == nil {
			s.cut()
		}
	}
	return imported, err
}

// oldPositions is where release 0.1.0 kept one position for each game: under GAME, or GAME/HASH in a class page.
const oldPositions = "position/"

// upgrade moves those of this page to their records. Those of other class pages wait for their page.
func (s *Session) upgrade() {
	for _, name := range s.records.Names(oldPositions) {
		old, _ := readPosition(s.records, name)
		t, o, err := s.startOf(old)
		ofClassPage := strings.Count(name, "/") > 1
		if err != nil || ofClassPage != (s.pack != builtIn) || ofClassPage && o.levelID == "" {
			continue
		}
		scratch := &table{game: t.game, now: o.first}
		s.replay(scratch, old)
		p, record := s.positionAt(scratch.now), s.recordOf(o)
		stored, taken := readPosition(s.records, record)
		switch {
		case !p.hasMoves() || scratch.now.world.Outcome() == game.Won || stored.equal(p):
		case taken:
			s.records.AddVersion(record, p, displaced)
		default:
			s.records.Put(record, p)
		}
		if !s.hasPlace(t) {
			s.records.Put(s.placeRecord(t), p.place())
		}
		if s.records.Trouble() == "" {
			s.records.Delete(name)
		}
	}
}
