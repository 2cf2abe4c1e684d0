package session

import (
	"maps"

	"example.com/kindling/game"
	"example.com/kindling/picture"
)

// Score is the player's best on one level.
type Score struct {
	Steps int `json:"steps"`
	Par   int `json:"par,omitempty"` // 0 unless it was proved by then
}

// Best returns the better of two scores on one level, with par if either knows it.
func (s Score) Best(other Score) Score {
	return Score{min(s.Steps, other.Steps), max(s.Par, other.Par)}
}

// Scores returns the best scores, by game.Level.ID.
func (s *Session) Scores() map[string]Score { return maps.Clone(s.scores) }

// AddScore keeps a score for a level, unless it has a better one.
func (s *Session) AddScore(levelID string, score Score) {
	if old, ok := s.scores[levelID]; ok {
		score = score.Best(old)
	}
	s.scores[levelID] = score
}

// recordScore counts a win that the player made alone, from the start of a level.
func (s *Session) recordScore() {
	if m := s.now; m.world.Outcome() == game.Won && m.origin.whole && !m.helped {
		s.AddScore(s.game.Levels.Levels[m.origin.level-1].ID, Score{m.world.Steps(), m.origin.par()})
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
	Current bool   `json:"current"`
}

// Levels returns a page of the picker. Page 0 is the one with the current level.
func (s *Session) Levels(page int) LevelPage {
	if s.levelCount() == 0 {
		return LevelPage{Levels: []LevelCard{}}
	}
	pages := (s.levelCount()-1)/levelsPerPage + 1
	if page < 1 || page > pages {
		page = max(s.now.origin.level-1, 0)/levelsPerPage + 1
	}
	result := LevelPage{Title: s.game.Levels.Title, Page: page, Pages: pages}
	for i := (page - 1) * levelsPerPage; i < min(page*levelsPerPage, s.levelCount()); i++ {
		level := s.game.Levels.Levels[i]
		card := LevelCard{Number: i + 1, Name: level.Name, Current: i+1 == s.now.origin.level}
		if score, won := s.scores[level.ID]; won {
			card.Best, card.Perfect = "Best: "+game.Count(score.Steps, s.game.Unit), score.Steps == score.Par
		}
		result.Levels = append(result.Levels, card)
	}
	return result
}

// LevelPicture draws the start of a level of the picker.
func (s *Session) LevelPicture(number int, view game.View) picture.Image {
	return s.game.Levels.Levels[number-1].Begin().Picture(view)
}
