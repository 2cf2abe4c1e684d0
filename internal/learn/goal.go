package learn

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/games/fireplane"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// checkGoal says why no program could reach c's goal, where that is plain to see.
func checkGoal(c Case) error {
	if c.Want != "" {
		return nil
	}
	if c.goal == nil {
		if w, ok := c.World.(firegrid.World); ok && firegrid.Lost(w) != "" {
			return fmt.Errorf(`it cannot be won, because %s; change it, or give a "goal"`, firegrid.Lost(w))
		}
		return nil
	}
	var goal map[string]json.RawMessage
	if json.Unmarshal(c.goal, &goal) != nil {
		return errors.New(`"goal" must be "win", or fields of the final state, like {"player": [3, 0]}`)
	}
	if len(goal) == 0 {
		return nil
	}
	state := stateOf(c.World)
	if err := checkFields(goal, sortedKeys(state)); err != nil {
		return fmt.Errorf(`"goal": %w`, err)
	}
	for _, field := range sortedKeys(goal) {
		if err := checkGoalField(c.World, field, goal[field], state[field]); err != nil {
			return fmt.Errorf(`"goal": %q is %.40s, %w`, field, goal[field], err)
		}
	}
	return nil
}

func checkGoalField(w game.World, field string, wanted, now json.RawMessage) error {
	robot, onGrid := w.(firegrid.World)
	var p grid.Point
	switch {
	case field == "object" && string(wanted) == "null":
	case onGrid && (field == "player" || field == "object"):
		if p.UnmarshalJSON(wanted) != nil || !robot.IsOpen(p) {
			return errors.New("which is not an open cell of the grid")
		}
	case field == "facing" && json.Unmarshal(wanted, new(grid.Direction)) != nil:
		return errors.New(`but a direction is "north", "east", "south" or "west"`)
	case kindOf(wanted) != kindOf(now):
		return fmt.Errorf("but a state has values like %.40s there", now)
	}
	return nil
}

// kindOf tells strings, lists, objects, truth values and numbers apart.
func kindOf(value json.RawMessage) int {
	if value[0] == 'f' {
		return 3
	}
	return strings.IndexByte(`"[{tn`, value[0])
}

// Target returns the cell that the goal puts the object or the player on, or nil.
func (c Case) Target() *grid.Point {
	var goal struct{ Object, Player *grid.Point }
	if json.Unmarshal(c.goal, &goal) != nil {
		return nil
	}
	return cmp.Or(goal.Object, goal.Player)
}

// par returns the fewest actions that win a Fire Grid world or deliver its object.
// It is 0 for other goals, and for worlds too large to prove at once.
func par(c Case) int {
	w, ok := c.World.(firegrid.World)
	if !ok || w.Walls.Width()*w.Walls.Height() > 10_000 {
		return 0
	}
	if c.goal == nil && len(w.Fires) <= 10 {
		return len(firegrid.Advise(w, time.Hour).Keys)
	}
	var goal map[string]grid.Point
	if json.Unmarshal(c.goal, &goal) != nil || len(goal) != 1 {
		return 0
	}
	var keys []world.Key
	if target, ok := goal["object"]; ok {
		keys, _ = firegrid.Errand(w, target)
	}
	return len(keys)
}

// judgeValue says what is wrong with a returned value, or returns nil.
func (c Case) judgeValue(function string, returned *string) []string {
	if returned == nil {
		return []string{function + " did not return."}
	}
	if *returned == c.Want {
		return nil
	}
	whole := fmt.Sprintf("%s returned %s, but should return %s.", function, brief(*returned), brief(c.Want))
	got, ok := decode(*returned)
	if *returned == "undefined" {
		return []string{whole, "A function gives undefined when it ends without reaching a return."}
	} else if !ok {
		return []string{whole}
	}
	want, _ := decode(c.Want)
	d := compare("", got, want)
	if d == nil {
		return nil
	}
	if d.path != "" {
		whole = fmt.Sprintf("In what %s returned, %v.", function, d)
	}
	return append([]string{whole}, d.advice()...)
}

// judgeWorld says how the final world misses the goal, or returns nil.
func (c Case) judgeWorld(w game.World) []string {
	if c.goal == nil {
		if w.Outcome() == game.Won {
			return nil
		}
		return []string{notWon(w)}
	}
	if string(c.goal) == "{}" {
		return nil
	}
	got, _ := decode(encode(w))
	want, _ := decode(string(c.goal))
	d := compare("", got, want)
	switch {
	case d == nil:
		return nil
	case d.path == "object" && d.got == nil:
		return []string{fmt.Sprintf("At the end the robot still carries the object, which should lie on %s.", encode(d.want))}
	case d.path == "object" && d.want == nil:
		return []string{"At the end the robot should be carrying the object."}
	case (d.path == "object" || d.path == "player") && isPair(d.got):
		return append([]string{fmt.Sprintf("At the end the %s is on %s, but should be on %s.", d.path, encode(d.got), encode(d.want))}, d.advice()...)
	}
	return []string{fmt.Sprintf("At the end %v.", d)}
}

func notWon(w game.World) string {
	switch w := w.(type) {
	case firegrid.World:
		places := make([]string, min(len(w.Fires), 5))
		for i := range places {
			places[i] = encode(w.Fires[i])
		}
		return fmt.Sprintf("The program ended with %s still burning: %s.", game.Count(len(w.Fires), "fire"), strings.Join(places, ", "))
	case crystals.World:
		if w.Status == game.Dead {
			return fmt.Sprintf("The player stepped into the lava on %s without boots.", encode(w.Player))
		} else if w.CrystalsLeft > 0 {
			return fmt.Sprintf("The program ended with %s still to collect.", game.Count(w.CrystalsLeft, "crystal"))
		}
		return "Every crystal is collected, but the player did not go on to the exit."
	case fireplane.World:
		return fmt.Sprintf("After %s, the flight ended with %s still burning.", game.Count(w.Ticks/world.DefaultRate, "second"), game.Count(len(w.Fires), "fire"))
	}
	return "The game was not won."
}
