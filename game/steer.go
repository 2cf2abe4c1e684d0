package game

import (
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// Steer chooses a robot's key for a swipe: a step if it faces that way, and otherwise a turn towards it.
func Steer(facing, swipe grid.Direction) world.Key {
	switch swipe {
	case facing:
		return world.KeyUp
	case facing.Left():
		return world.KeyLeft
	}
	return world.KeyRight
}
