package firegrid

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

var teaching = game.Teaching{
	Generators: []game.Generator{
		{Name: "corridors", Make: corridor},
		{Name: "paths", Make: windingPath},
		{Name: "trips", Make: trip, Calls: true},
		{Name: "errands", Make: errand, Calls: true},
	},
	Starters: map[string]string{
		"javascript": "// Walk to the edge, then turn.\nwhile (frontIsClear()) {\n  moveForward();\n}\nturnLeft();\nconsole.log(playerPosition());\n",
		"python":     "# Walk to the edge, then turn.\nwhile front_is_clear():\n    move_forward()\nturn_left()\nprint(player_position())\n",
	},
	Leaves:    []string{"player", "facing", "object", "fires"},
	CheckGoal: func(w game.World, goal game.Goal) error { return checkGoal(w.(World), goal) },
	Aim:       aim,
	Aimed:     func(w game.World) game.Goal { return w.(World).Goal },
	Judge:     judge,
	Par:       func(w game.World, goal game.Goal) int { return par(w.(World), goal) },
	Refusal:   func(w game.World, command string, _ []any) game.Refusal { return refusal(w.(World), command) },
}

func aim(start game.World, goal game.Goal) game.World {
	w := start.(World)
	w.Goal = goal
	return w
}

func checkGoal(w World, goal game.Goal) error {
	if goal == nil && Lost(w) != "" {
		return fmt.Errorf(`it cannot be won, because %s; change it, or give a "goal"`, Lost(w))
	}
	for _, field := range []string{"facing", "fires", "object", "player", "walls"} {
		if goal[field] == nil {
			continue
		}
		if err := checkGoalField(w, goal, field); err != nil {
			return fmt.Errorf(`"goal": %q is %.40s, %w`, field, goal[field], err)
		}
	}
	return nil
}

func checkGoalField(w World, goal game.Goal, field string) error {
	switch field {
	case "facing":
		if !goal.Get(field, new(grid.Direction)) {
			return errors.New(`but a direction is "north", "east", "south" or "west"`)
		}
	case "fires", "walls":
		if !goal.Get(field, new([]grid.Point)) {
			return errors.New("but must be a list of cells, like [[1, 0], [3, 0]]")
		}
	default:
		cell, held := goal.Cell(field), field == "object" && string(goal[field]) == carried
		if field == "object" && w.Object == (Object{}) {
			return errors.New("but this world has no object")
		}
		if !held && (cell == nil || !w.IsOpen(*cell)) {
			return errors.New("which is not an open cell of the grid")
		}
	}
	return nil
}

// par knows the fewest actions that win a world or deliver its object, unless it is too large to prove at once.
func par(w World, goal game.Goal) int {
	if w.Walls.Width()*w.Walls.Height() > 10_000 {
		return 0
	}
	if goal == nil && len(w.Fires) <= 10 {
		return len(Advise(w, time.Hour).Keys)
	}
	if target := goal.Cell("object"); target != nil && len(goal) == 1 {
		keys, _ := Errand(w, *target) // There are none if it cannot be done.
		return len(keys)
	}
	return 0
}

func judge(end game.World, goal game.Goal) (game.Miss, game.Goal) {
	w := end.(World)
	if goal == nil {
		why := fmt.Sprintf("The program ended with %s still burning: %s.", game.Count(len(w.Fires), "fire"), game.Places(w.Fires))
		return game.Miss{Why: why, Cells: w.Fires}, nil
	}
	miss := game.Misses(missedCells(goal, "fires", w.Fires), missedObject(w, goal), game.MissedCell(goal, "player", "robot", w.Player))
	if goal["walls"] != nil {
		miss = game.Misses(miss, missedCells(goal, "walls", w.Walls.Find(true)))
	}
	return miss, goal.Without("fires", "object", "player", "walls")
}

// missedCells compares the fires or the walls with the goal's, in any order.
func missedCells(goal game.Goal, field string, got []grid.Point) game.Miss {
	var want []grid.Point
	if !goal.Get(field, &want) {
		return game.Miss{}
	}
	extra, missing := game.Unlike(got, want)
	miss := game.Miss{Cells: slices.Concat(extra, missing)}
	if len(extra) > 0 {
		miss.Why = fmt.Sprintf("At the end there should be no %s on %s.", field, game.Places(extra))
	} else if len(missing) > 0 {
		miss.Why = fmt.Sprintf("At the end there should still be %s on %s.", field, game.Places(missing))
	}
	return miss
}

func missedObject(w World, goal game.Goal) game.Miss {
	target := goal.Cell("object")
	switch {
	case string(goal["object"]) == carried && !w.Object.Carried:
		return game.Miss{Why: "At the end the robot should be carrying the object."}
	case target == nil:
		return game.Miss{}
	case w.Object.Carried:
		why := fmt.Sprintf("At the end the robot still carries the object, which should lie on %s.", game.JSON(target))
		return game.Miss{Why: why, Cells: []grid.Point{*target}}
	}
	return game.MissedCell(goal, "object", "object", w.Object.At)
}

func refusal(w World, action string) game.Refusal {
	r := game.Refusal{At: w.Player, Toward: w.Ahead(), Bump: action == "moveForward"}
	pose := fmt.Sprintf("the robot was on %s facing %v", game.JSON(w.Player), w.Facing)
	switch {
	case action == "moveObjectTo":
		return game.Refusal{}
	case action == "pick" && w.Object == LyingAt(w.Player):
		r.Why = "the robot was standing on the object. It picks from the cell ahead, so stop one cell short and face the object"
	case action == "pick" && w.Object.Carried:
		r.Why = "the robot was already carrying the object"
	case action == "pick":
		r.Why = pose + ", and the object was not in the cell ahead"
	case action == "drop" && !w.Object.Carried:
		r.Why = "the robot was not carrying the object. After each drop it has to pick the object up again"
	default:
		r.Why = pose + ", with a wall or the edge ahead"
	}
	return r
}
