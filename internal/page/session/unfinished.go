package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/store"
	"example.com/kindling/world"
)

// Unfinished is a saved game that has moves and is not won.
type Unfinished struct {
	Record string `json:"record"` // for Continue
	Title  string `json:"title"`
	Detail string `json:"detail"`
}

// Unfinished lists the saved games, those of other class pages too.
func (s *Session) Unfinished() []Unfinished {
	s.Save()
	var list []Unfinished
	for _, record := range slices.Concat(s.records.Names("game/"), s.records.Names(oldPositions)) {
		p, _ := readPosition(s.records, record)
		t, err := s.find(p.Game)
		if err != nil || !p.hasMoves() {
			continue
		}
		detail := game.Count(p.countMoves(), "move") + ", " + store.VersionOf(record).Label()
		list = append(list, Unfinished{record, t.game.Title + " · " + s.titleOf(t, record, p), strings.TrimSuffix(detail, ", ")})
	}
	slices.SortStableFunc(list, func(a, b Unfinished) int { return cmp.Compare(a.Title, b.Title) })
	return list
}

// countMoves leaves out the ticks of the clock.
func (p Position) countMoves() int {
	keys, _ := Keys(p.Moves) // readPosition has checked them
	return len(slices.DeleteFunc(keys, func(key world.Key) bool { return key == game.TickKey }))
}

// isOwn reports whether a saved position is one of this page's, on a map that the page still has.
func (s *Session) isOwn(t *table, record string, p Position) bool {
	return strings.HasPrefix(record, s.ownRecord(p.Game, "")) && (p.Level == "" || t.levelNumber(p) > 0)
}

func (s *Session) titleOf(t *table, record string, p Position) string {
	switch {
	case p.Level != "" && s.isOwn(t, record, p):
		return t.levelTitle(t.levelNumber(p))
	case p.Level != "":
		return fmt.Sprintf("Level %d of another pack", p.Number)
	case p.Seed != "":
		return "Seed " + p.Seed
	}
	return cmp.Or(p.Title, "A loaded world")
}

// Continue shows a game that Unfinished listed.
func (s *Session) Continue(record string) error {
	s.Save()
	p, _ := readPosition(s.records, record)
	t, err := s.find(p.Game)
	if err != nil {
		return errors.New("that game has been finished or moved in another tab")
	}
	if !p.Visit && !s.isOwn(t, record, p) {
		p.Visit, p.Title = true, s.titleOf(t, record, p)
	}
	o, err := s.originIn(t, p)
	if err != nil {
		return err
	}
	s.restore(t, o, p)
	if strings.HasPrefix(record, s.recordOf(o)) {
		t.savedAt = nil // so that, if it is a version, it changes places with the record
	}
	s.show(t)
	return nil
}
