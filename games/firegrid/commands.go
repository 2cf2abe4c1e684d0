package firegrid

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

var commands = game.Table{
	game.Action("moveForward", world.KeyUp, "Step one cell ahead. True if it happened.", MoveForward),
	game.Action("turnLeft", world.KeyLeft, "Turn a quarter to the left.", TurnLeft),
	game.Action("turnRight", world.KeyRight, "Turn a quarter to the right.", TurnRight),
	game.Action("pick", world.KeySpace, "Take the object from the cell ahead. True if it happened.", Pick),
	game.Action("drop", world.KeySpace, "Put the object in the cell ahead. True if it happened.", Drop),
	{
		Name: "moveObjectTo", Params: []game.Param{{Name: "x"}, {Name: "y"}}, Returns: game.Number, Run: moveObjectTo,
		Help: "Fetch the object and drop it on x,y in the fewest actions. Returns their number.",
	},
	game.Sensor("frontIsClear", "True if no edge or wall is ahead.", World.FrontIsClear),
	game.Sensor("leftIsClear", "True if no edge or wall is to the robot's left.", World.LeftIsClear),
	game.Sensor("rightIsClear", "True if no edge or wall is to the robot's right.", World.RightIsClear),
	game.Sensor("atGoal", "True if the robot stands on the flag of an exercise.", World.AtGoal),
	game.Sensor("objectAhead", "True if the object lies in the cell ahead.", World.ObjectAhead),
	game.Sensor("fireAhead", "True if the cell ahead burns.", World.FireAhead),
	game.Sensor("isCarrying", "True while the robot holds the object.", func(w World) bool { return w.Object.Carried }),
	game.Sensor("facing", `"north", "east", "south" or "west".`, func(w World) string { return w.Facing.String() }).
		Giving(game.Words("north", "east", "south", "west")),
	game.Sensor("playerPosition", "The robot's cell, as [x, y].", func(w World) grid.Point { return w.Player }),
	{
		Name: "objectPosition", Sensor: true, Returns: game.Cell, Run: objectPosition,
		Help: "The object's cell, as [x, y]; null while it is carried.",
	},
	game.Sensor("firePositions", "The burning cells, as a list of [x, y].", World.firePositions),
}

func objectPosition(w game.World, _ []any) (game.Result, error) {
	if object := w.(World).Object; object.Lying {
		return game.Result{Value: object.At}, nil
	}
	return game.Result{}, nil
}

func moveObjectTo(w game.World, args []any) (game.Result, error) {
	keys, err := Errand(w.(World), grid.Point{X: args[0].(int), Y: args[1].(int)})
	worlds := make([]game.World, len(keys))
	for i, key := range keys {
		w, _ = w.Press(key)
		worlds[i] = w
	}
	return game.Result{Value: len(keys), Worlds: worlds, Keys: keys}, err
}

// parseCell reads an answer to the Enter prompt: 3,4 or 3, 4 or 3 4 or (3, 4).
func parseCell(answer string) ([]any, error) {
	numbers := strings.FieldsFunc(answer, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",()[]", r) })
	if len(numbers) == 2 {
		x, badX := strconv.Atoi(numbers[0])
		y, badY := strconv.Atoi(numbers[1])
		if badX == nil && badY == nil {
			return []any{x, y}, nil
		}
	}
	return nil, fmt.Errorf("%.30q is not a cell: type two whole numbers, x then y, like 3,4", answer)
}
