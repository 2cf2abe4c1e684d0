package fireplane

import (
	"example.com/kindling/game"
	"example.com/kindling/sound"
)

// noise chooses the sound of what happened between two worlds.
func noise(earlier, later game.World) sound.Sound {
	before, after := earlier.(World), later.(World)
	switch {
	case len(after.Fires) < len(before.Fires):
		return sound.Coin
	case blaze(after) < blaze(before):
		return sound.Splash
	case len(after.Drops) > len(before.Drops):
		return sound.Click
	}
	return sound.Silence
}

// blaze adds up the fires, which only a hit makes less.
func blaze(w World) (total float64) {
	for _, fire := range w.Fires {
		total += fire.Intensity
	}
	return total
}
