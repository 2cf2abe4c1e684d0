// A finished Fire Plane lab, written as the handout suggests.
package main

import (
	"example.com/kindling/play"
	"example.com/kindling/world"
)

func main() {
	play.Run(world.Program[World]{
		Start:    StartWorld(),
		Draw:     DrawWorld,
		OnKey:    ProcessKeys,
		OnTick:   UpdateWorld,
		StopWhen: GameOver,

		Title:   "Fire Plane",
		Help:    "Left and Right steer. Down drops water.",
		Buttons: []world.Key{world.KeyLeft, world.KeyDown, world.KeyRight},
	})
}
