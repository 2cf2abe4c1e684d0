package garden

import (
	"example.com/kindling/game"
	"example.com/kindling/sound"
)

// noise chooses the sound of what happened between two worlds.
func noise(earlier, later game.World) sound.Sound {
	before, after := earlier.(World), later.(World)
	switch {
	case after.Player != before.Player:
		return sound.Silence
	case after.Here().Seeds < before.Here().Seeds:
		return sound.Coin
	case after.Here() != before.Here() || after.IsClear(after.Facing) != before.IsClear(after.Facing):
		return sound.Click
	}
	return sound.Silence
}
