// This robot fetches the object and puts out one fire. Can you make it put out all three?
//
//	go run .                            watch it
//	go doc ./.kindling/robot            list its actions and sensors
//	kindling grade put-out-fires .      try it on 100 games
package main

import (
	"fmt"

	"example.com/kindling/grid"
	"example.com/kindling/robot"
)

func main() {
	fires := robot.FirePositions()
	fmt.Println("There are fires at", fires)

	object, _ := robot.ObjectPosition()
	approach(object)
	robot.Pick()

	approach(fires[0])
	robot.Drop()
}

// approach walks until the robot is beside a cell and faces it.
func approach(cell grid.Point) {
	for robot.PlayerPosition().Step(robot.Facing()) != cell {
		switch way := wayTo(cell); way {
		case robot.Facing():
			robot.MoveForward()
		case robot.Facing().Left():
			robot.TurnLeft()
		default:
			robot.TurnRight()
		}
	}
}

// wayTo returns a direction that leads from the robot toward a cell.
func wayTo(cell grid.Point) grid.Direction {
	here := robot.PlayerPosition()
	switch {
	case cell.X < here.X:
		return grid.West
	case cell.X > here.X:
		return grid.East
	case cell.Y < here.Y:
		return grid.North
	case cell.Y > here.Y:
		return grid.South
	case here.X == 0: // It stands on the cell, and has to step off to face it.
		return grid.East
	default:
		return grid.West
	}
}
