// An answer to the exercise go-to, which asks for a function.
package main

import (
	"example.com/kindling/grid"
	"example.com/kindling/robot"
)

func main() {
	robot.NewGame(7)
	goTo(2, 3)
	robot.Submit(goTo)
}

func goTo(x, y int) {
	here := robot.PlayerPosition()
	walk(grid.East, x-here.X)
	walk(grid.South, y-here.Y)
}

func walk(way grid.Direction, steps int) {
	if steps < 0 {
		way, steps = way.Back(), -steps
	}
	for range steps {
		for robot.Facing() != way {
			robot.TurnRight()
		}
		robot.MoveForward()
	}
}
