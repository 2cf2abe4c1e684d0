package session

import (
	"example.com/kindling/game"
)

// preview is a world from elsewhere that has the stage for a while.
type preview struct {
	*table
	world game.World
	title string
	marks game.Marks
}

// Preview shows a world of any game without playing it: keys, timers and hints
// rest, and the player's own game waits. With slide, the picture moves there
// from the last preview. Going to any game ends it; an action in the console plays on from it.
func (s *Session) Preview(id string, w game.World, title string, slide bool) error {
	t, err := s.find(id)
	if err != nil {
		return err
	}
	if slide && s.preview != nil && s.preview.game.ID == id && t.game.Tick == nil {
		s.stage.hurry()
		s.stage.ended = false
		s.stage.enqueue([]game.World{w})
	} else {
		s.stage.cut(w)
	}
	s.preview, s.prompting = &preview{table: t, world: w, title: title}, false
	if t.game.Tick == nil || w.Steps() == 0 {
		s.said = Announcement{s.said.Number + 1, w.Describe()}
	}
	s.takeOver()
	return nil
}

// Mark shows what went wrong in the world that Preview has just shown.
func (s *Session) Mark(marks game.Marks) { s.preview.marks = marks }

// EndPreview returns to the player's own game.
func (s *Session) EndPreview() {
	if s.preview != nil {
		s.wait()
		s.cut()
	}
}

// showing returns the game and the world that the player sees, which in a preview are not their own.
func (s *Session) showing() (*table, game.World) {
	if s.preview != nil {
		return s.preview.table, s.preview.world
	}
	return s.table, s.now.world
}

// adoptPreview lets the console play on from the previewed world. Undo leads back to the player's own game.
func (s *Session) adoptPreview() {
	if p := s.preview; p != nil {
		_ = s.Lend(Loan{Purpose: consoleLoan, Game: p.game.ID, World: p.world, Title: p.title}) // Preview has found the game
		s.lender = p.table
	}
}
