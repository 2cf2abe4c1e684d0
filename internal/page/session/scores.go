package session

import (
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/picture"
)

// score is the player's best on one level. It belongs to the level's map, in whichever pack.
type score struct {
	Steps int `json:"steps"`
	Par   int `json:"par,omitempty"` // 0 until it is proved
}

// best returns the better of two scores on one level, with par if either knows it.
func (s score) best(other score) score {
	return score{min(s.Steps, other.Steps), max(s.Par, other.Par)}
}

func (s *Session) scoreOn(levelID string) (best score, won bool) {
	won = s.records.Get("best/"+levelID, &best)
	if won && best.Steps < 1 {
		s.records.SetAside("best/" + levelID)
		return score{}, false
	}
	return best, won
}

// recordScore counts a win that the player made alone, from the start of a level.
func (s *Session) recordScore() {
	m := s.now
	if m.world.Outcome() != game.Won || m.origin.levelID == "" || m.helped {
		return
	}
	best := score{m.world.Steps(), m.origin.par()}
	if old, won := s.scoreOn(m.origin.levelID); won {
		best = best.best(old)
	}
	s.records.Put("best/"+m.origin.levelID, best)
	if best.Par == 0 {
		s.awaitPar(m.origin)
	}
}

// awaitPar has a level's par worked out, even if the player moves on.
func (s *Session) awaitPar(o *origin) {
	isAsked := slices.ContainsFunc(s.unrated, func(m *moment) bool { return m.origin.levelID == o.levelID })
	if s.game.Advise != nil && !isAsked {
		s.unrated = append(s.unrated, o.first)
	}
}

// recordPar gives a level's score the par that has just been proved.
func (s *Session) recordPar(o *origin) {
	if best, won := s.scoreOn(o.levelID); won && best.Par == 0 && o.par() > 0 {
		s.records.Put("best/"+o.levelID, score{best.Steps, o.par()})
		s.rated++
	}
}

// levelsPerPage keeps the picker quick on a pack of thousands.
const levelsPerPage = 24

// LevelPage is one page of the level picker.
type LevelPage struct {
	Title  string      `json:"title"`
	Page   int         `json:"page"` // from 1
	Pages  int         `json:"pages"`
	Levels []LevelCard `json:"levels"`
}

// LevelCard is one level in the picker.
type LevelCard struct {
	Number  int    `json:"number"`
	Name    string `json:"name"`
	Best    string `json:"best"` // "" until it is won
	Perfect bool   `json:"perfect"`
	Begun   bool   `json:"begun"` // it has a position to go on from
	Current bool   `json:"current"`
}

// Levels returns a page of the picker. Page 0 is the one with the current level.
func (s *Session) Levels(page int) LevelPage {
	if len(s.levels()) == 0 {
		return LevelPage{Levels: []LevelCard{}}
	}
	s.keep(s.table)
	pages := (len(s.levels())-1)/levelsPerPage + 1
	if page < 1 || page > pages {
		page = max(s.now.origin.level-1, 0)/levelsPerPage + 1
	}
	result := LevelPage{Title: s.game.Levels.Title, Page: page, Pages: pages}
	for i := (page - 1) * levelsPerPage; i < min(page*levelsPerPage, len(s.levels())); i++ {
		level := s.levels()[i]
		card := LevelCard{Number: i + 1, Name: level.Name, Current: i+1 == s.now.origin.level}
		if best, won := s.scoreOn(level.ID); won {
			card.Best, card.Perfect = "Best: "+game.Count(best.Steps, s.game.Unit), best.Steps == best.Par
			if best.Par == 0 {
				s.awaitPar(s.levelOrigin(s.table, i+1))
			}
		}
		if s.loan == nil {
			_, card.Begun = readPosition(s.records, s.ownRecord(s.game.ID, "level/"+level.ID))
		}
		result.Levels = append(result.Levels, card)
	}
	return result
}

// LevelPicture draws the start of a level of the picker.
func (s *Session) LevelPicture(number int, view game.View) picture.Image {
	return s.levels()[number-1].Begin().Picture(view)
}
