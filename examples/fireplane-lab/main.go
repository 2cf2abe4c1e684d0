// Fire Plane, for you to build. README.md gives the ten steps.
//
//	go run .    plays what you have so far
//	go test     tells you what to do next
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
