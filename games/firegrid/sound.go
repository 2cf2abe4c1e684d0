package firegrid

import (
	"example.com/kindling/game"
	"example.com/kindling/sound"
)

// noise chooses the sound of what happened between two worlds.
func noise(earlier, later game.World) sound.Sound {
	before, after := earlier.(World), later.(World)
	switch {
	case len(after.Fires) < len(before.Fires):
		return sound.Splash
	case after.Object.Carried && !before.Object.Carried:
		return sound.Jump
	case before.Object.Carried && !after.Object.Carried:
		return sound.Click
	}
	return sound.Silence
}
