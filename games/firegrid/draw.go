package firegrid

import (
	"example.com/kindling/internal/game"
	"example.com/kindling/picture"
)

// Picture draws the board.
func (w World) Picture(game.View) picture.Image { return picture.Image{} }

func legend(bool) []game.LegendEntry { return nil }
