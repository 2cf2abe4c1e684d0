package garden

import (
	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

var colorChoices = game.Words(append(colorNames[Red:], Bare.String())...)

var commands = game.Table{
	game.Action("moveForward", world.KeyUp, "Step one cell ahead. True if it happened.", MoveForward),
	game.Action("turnLeft", world.KeyLeft, "Turn a quarter to the left.", TurnLeft),
	game.Action("turnRight", world.KeyRight, "Turn a quarter to the right.", TurnRight),
	game.Action("take", takeKey, "Take one seed from under the robot. True if it happened.", Take),
	game.Action("put", putKey, "Put one seed from the bag under the robot. True if it happened.", Put),
	{
		Name: "paint", Params: []game.Param{{Name: "color", Text: true, Choices: colorChoices}}, Returns: game.Truth, Run: paint,
		Help: `Paint the cell under the robot: "red", "orange", "yellow", "green", "cyan", "blue", "magenta", "pink", ` +
			`"white", "light gray", "gray", "dark gray" or "black". "none" wipes it.`,
	},
	game.Action("buildFence", fenceKey, "Build a fence just ahead. True if it happened.", BuildFence),
	game.Sensor("frontIsClear", "True if no fence or edge is ahead.", func(w World) bool { return w.IsClear(w.Facing) }),
	game.Sensor("leftIsClear", "True if no fence or edge is on the robot's left.", func(w World) bool { return w.IsClear(w.Facing.Left()) }),
	game.Sensor("rightIsClear", "True if no fence or edge is on the robot's right.", func(w World) bool { return w.IsClear(w.Facing.Right()) }),
	game.Sensor("facing", `"north", "east", "south" or "west".`, func(w World) string { return w.Facing.String() }).
		Giving(game.Words("north", "east", "south", "west")),
	game.Sensor("playerPosition", "The robot's cell, as [x, y].", func(w World) grid.Point { return w.Player }),
	game.Sensor("atGoal", "True if the robot is on the flag.", World.AtGoal),
	game.Sensor("seedsHere", "The number of seeds under the robot.", func(w World) int { return w.Here().Seeds }),
	game.Sensor("seedsInBag", "The number of seeds in the bag; a million if it is endless.", func(w World) int { return w.Bag }),
	game.Sensor("colorHere", `The paint under the robot, such as "red", or "none".`, func(w World) string { return w.Here().Color.String() }).
		Giving(colorChoices),
}

func paint(w game.World, args []any) (game.Result, error) {
	color, err := parseColor(args[0].(string))
	if err != nil {
		return game.Result{}, err
	}
	return game.Pressed(w, color.key()), nil
}
