package session

import (
	"example.com/kindling/game"
	"example.com/kindling/sound"
)

// heard is the world of the last frame, which the next frame's sound is chosen against.
type heard struct {
	game   string
	origin int
	world  game.World
}

// listen returns the sound of what has happened on the stage since the last frame.
// Going back, and going to another world, make none.
func (s *Session) listen() sound.Sound {
	shown := s.game
	if s.preview != nil {
		shown = s.preview.game
	}
	before, after := s.heard, heard{shown.ID, s.Origin(), s.stage.shown}
	s.heard = after
	jumped := before.game != after.game || before.origin != after.origin || s.preview != nil && !s.stage.busy()
	if jumped || after.world.Steps() < before.world.Steps() || before.world.Outcome() != game.Playing {
		return sound.Silence
	}
	switch {
	case after.world.Outcome() == game.Won:
		return sound.Win
	case after.world.Outcome() == game.Dead:
		return sound.Lose
	case shown.Sound != nil:
		return shown.Sound(before.world, after.world)
	}
	return sound.Silence
}
