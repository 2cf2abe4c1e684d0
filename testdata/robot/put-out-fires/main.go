// The robot starter, finished.
package main

import (
	"fmt"

	"example.com/kindling/grid"
	"example.com/kindling/robot"
)

func main() {
	for _, fire := range robot.FirePositions() {
		fmt.Println("Next:", fire)
		object, _ := robot.ObjectPosition()
		approach(object)
		robot.Pick()
		approach(fire)
		robot.Drop()
	}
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
