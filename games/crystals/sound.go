package crystals

import (
	"example.com/kindling/game"
	"example.com/kindling/sound"
)

// noise chooses the sound of what happened between two worlds.
func noise(earlier, later game.World) sound.Sound {
	before, after := earlier.(World), later.(World)
	switch {
	case after.Crystals > before.Crystals:
		return sound.Coin
	case after.Keys > before.Keys || after.Boots && !before.Boots:
		return sound.Jump
	case after.Keys < before.Keys:
		return sound.Hit
	}
	return sound.Silence
}
