// Package robot lets a plain Go program drive the robot of Fire Grid.
//
//	func main() {
//		for robot.FrontIsClear() {
//			robot.MoveForward()
//		}
//		robot.TurnLeft()
//	}
//
// The first call starts a random game and shows it in a browser tab. An action
// returns once the tab has shown it, so what the program prints keeps step with
// the picture, and Pause in the tab holds the program too. The tab is chosen as
// package play describes.
//
// Under "kindling grade" there is no tab: the same calls act on the grader's worlds.
//
// On the grid, x is the column and y the row, counted from 0 at the top left.
package robot

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
	"example.com/kindling/internal/learn/protocol"
)

// MoveForward steps one cell ahead. It returns false if the edge or a wall is there.
func MoveForward() bool { return ask[bool]("moveForward") }

// TurnLeft turns a quarter to the left. It returns false once the game is won.
func TurnLeft() bool { return ask[bool]("turnLeft") }

// TurnRight turns a quarter to the right. It returns false once the game is won.
func TurnRight() bool { return ask[bool]("turnRight") }

// Pick takes the object from the cell ahead, and reports whether it was there.
func Pick() bool { return ask[bool]("pick") }

// Drop puts the object in the cell ahead, where it puts out a fire. It reports whether it could.
func Drop() bool { return ask[bool]("drop") }

// MoveObjectTo fetches the object and drops it on x,y in the fewest actions, and
// returns their number. It panics if x,y is off the grid or cannot be reached.
func MoveObjectTo(x, y int) int { return ask[int]("moveObjectTo", x, y) }

// FrontIsClear reports whether the robot could step ahead.
func FrontIsClear() bool { return ask[bool]("frontIsClear") }

// LeftIsClear reports whether no edge or wall is to the robot's left.
func LeftIsClear() bool { return ask[bool]("leftIsClear") }

// RightIsClear reports whether no edge or wall is to the robot's right.
func RightIsClear() bool { return ask[bool]("rightIsClear") }

// AtGoal reports whether the robot stands on the flag of an exercise.
func AtGoal() bool { return ask[bool]("atGoal") }

// ObjectAhead reports whether the object lies in the cell ahead.
func ObjectAhead() bool { return ask[bool]("objectAhead") }

// FireAhead reports whether the cell ahead burns.
func FireAhead() bool { return ask[bool]("fireAhead") }

// IsCarrying reports whether the robot holds the object.
func IsCarrying() bool { return ask[bool]("isCarrying") }

// Facing returns grid.North, grid.East, grid.South or grid.West.
func Facing() grid.Direction { return ask[grid.Direction]("facing") }

// PlayerPosition returns the robot's cell.
func PlayerPosition() grid.Point { return ask[grid.Point]("playerPosition") }

// ObjectPosition returns the cell in which the object lies. While the object is carried, lying is false.
func ObjectPosition() (cell grid.Point, lying bool) {
	if at := ask[*grid.Point]("objectPosition"); at != nil {
		return *at, true
	}
	return grid.Point{}, false
}

// FirePositions returns the cells that burn.
func FirePositions() []grid.Point { return ask[[]grid.Point]("firePositions") }

// NewGame starts the game with a given number, which is the same on every run
// and in the page. Under the grader it does nothing.
func NewGame(seed uint64) {
	if grader() == nil {
		screen.begin(firegrid.New(seed), fmt.Sprint("Game ", seed))
	}
}

// LoadGame starts from a state in JSON, as gameState() gives it in the page.
// It panics if the state is wrong. Under the grader it does nothing.
func LoadGame(state string) {
	w, err := firegrid.Game.Load([]byte(state))
	if err != nil {
		panic(fmt.Errorf("robot.LoadGame: %w", err))
	}
	if grader() == nil {
		screen.begin(w.(firegrid.World), "Your own game")
	}
}

// SetSpeed chooses about how many actions the tab shows in a second. At first it is 6.
func SetSpeed(actionsPerSecond float64) {
	if !(actionsPerSecond > 0) {
		panic(fmt.Errorf("robot.SetSpeed: actionsPerSecond must be more than 0, but it is %v", actionsPerSecond))
	}
	screen.setSpeed(actionsPerSecond)
}

// Submit hands in the function that an exercise such as go-to asks for: the
// grader calls it in each of its worlds. Away from the grader it does nothing,
// so call the function yourself first, to watch it.
func Submit(function func(x, y int)) {
	if grader() == nil {
		return
	}
	for args := ask[[]int](protocol.Next); args != nil; args = ask[[]int](protocol.Next) {
		if len(args) != 2 {
			panic(errors.New("robot.Submit: this exercise does not ask for a function of x and y"))
		}
		function(args[0], args[1])
		ask[any](protocol.Return)
	}
}

var grader = sync.OnceValue(protocol.Connect)

// ask runs a command of Fire Grid's table, here or in the grader.
func ask[T any](name string, args ...any) (value T) {
	call := screen.call
	if grader() != nil {
		call = grader().Call
	}
	reply, err := call(name, args...)
	if err == nil {
		err = json.Unmarshal(reply, &value)
	}
	if err != nil {
		panic(err)
	}
	return value
}
