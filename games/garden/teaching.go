package garden

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/kindling/game"
)

var teaching = game.Teaching{
	Generators: generators,
	Starters: map[string]string{
		"javascript": "// Walk to a fence, and take every seed on the way.\nwhile (frontIsClear()) {\n  moveForward();\n" +
			"  while (seedsHere() > 0) {\n    take();\n  }\n}\nturnLeft();\n",
		"python": "# Walk to a fence, and take every seed on the way.\nwhile front_is_clear():\n    move_forward()\n" +
			"    while seeds_here() > 0:\n        take()\nturn_left()\n",
	},
	Leaves:    []string{"player", "facing", "seeds", "paint", "fences"},
	Fields:    []string{"karel"},
	Ending:    ending,
	CheckGoal: func(w game.World, goal game.Goal) error { return checkGoal(w.(World), goal) },
	Aim:       func(w game.World, goal game.Goal) game.World { return aim(w.(World), goal) },
	Aimed:     func(w game.World) game.Goal { return w.(World).goal.fields() },
	Judge:     func(w game.World, _ game.Goal) (game.Miss, game.Goal) { return judge(w.(World)), w.(World).goal.others },
	Par:       func(w game.World, _ game.Goal) int { return par(w.(World)) },
	Refusal:   func(w game.World, command string, _ []any) game.Refusal { return refusal(w.(World), command) },
}

func checkGoal(w World, goal game.Goal) error {
	aimed, err := w.addGoal(goal)
	switch {
	case err != nil:
		return err
	case goal == nil && aimed.goal.names == 0:
		return errors.New(`it has no goal: draw the flag, or give a "goal"`)
	case Lost(aimed) != "":
		return fmt.Errorf("its goal cannot be met, because %s", Lost(aimed))
	}
	return nil
}

// aim gives w a goal that has been checked, and that counts only at the end of a program.
func aim(w World, goal game.Goal) World {
	w, _ = w.addGoal(goal)
	w.goal.atEnd = true
	return w
}

func ending(start, end game.World) (game.Goal, error) {
	w, err := start.(World).WithEnd(end.(World))
	return w.goal.fields(), err
}

// mostTold bounds the cells that a verdict speaks of. All are marked on the board.
const mostTold = 2

// judge compares a world with the goal that it was aimed at.
func judge(w World) game.Miss {
	if w.MeetsGoal() || w.goal.names == 0 {
		return game.Miss{}
	}
	miss := game.Miss{Cells: w.wrongCells()}
	if w.misplaced() {
		miss.Cells = append(miss.Cells, w.goal.player)
	} else if w.misturned() {
		miss.Cells = append(miss.Cells, w.Player)
	}
	for i, line := range w.differences(mostTold) {
		if i == 0 {
			line = "at the end " + line
		}
		miss.Why += game.Sentence(line) + " "
	}
	miss.Why = strings.TrimSpace(miss.Why)
	return miss
}

// par knows the shortest walk to a flag. A world that varies has none: the robot cannot see far enough to find it.
func par(w World) int {
	if w.varied || w.goal.has(cellParts) || w.goal.others != nil || w.Width()*w.Height() > 10_000 {
		return 0
	}
	return len(Advise(w, time.Hour).Keys)
}

func refusal(w World, action string) game.Refusal {
	r := game.Refusal{At: w.Player, Toward: w.Player, Bump: action == "moveForward"}
	robot := "the robot was on " + place(w.Player)
	switch {
	case action == "take" && w.Here().Seeds == 0:
		r.Why = robot + ", where there was no seed to take"
	case action == "take":
		r.Why = robot + ", and its bag was full"
	case action == "put" && w.Bag == 0:
		r.Why = robot + ", and its bag was empty"
	case action == "put":
		r.Why = robot + ", which could hold no more seeds"
	default:
		r.Why = fmt.Sprintf("%s facing %v, with %s ahead", robot, w.Facing, w.obstacle())
		r.Toward = w.Player.Step(w.Facing)
	}
	return r
}
