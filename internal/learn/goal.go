package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// byAnswer, as a goal or as the value of one of its fields, stands for what the answer leaves behind.
const byAnswer = `"answer"`

// readGoal reads the "goal" of an exercise or a world. A win is nil.
func (e *Exercise) readGoal(source string) (game.Goal, error) {
	switch source {
	case "", "null", `"win"`:
		return nil, nil
	case byAnswer:
		return e.leftBehind()
	}
	var goal game.Goal
	if json.Unmarshal([]byte(source), &goal) != nil {
		return nil, errors.New(`"goal" must be "win", or "answer", or fields of the final state, like {"player": [3, 0]}`)
	}
	return goal, nil
}

// leftBehind returns the goal that leaves all to the answer.
func (e *Exercise) leftBehind() (game.Goal, error) {
	goal := game.Goal{}
	if e.game == nil {
		return goal, nil
	}
	for _, field := range e.game.Teaching.Leaves {
		goal[field] = json.RawMessage(byAnswer)
	}
	if len(goal) == 0 {
		return nil, errors.New(`"goal": name the fields that the answer decides, like {"player": "answer"}`)
	}
	return goal, nil
}

// openFields lists the fields of a goal that the answer has yet to decide.
func openFields(goal game.Goal) []string {
	return slices.DeleteFunc(sortedKeys(goal), func(field string) bool { return string(goal[field]) != byAnswer })
}

// stated returns a goal less its open fields.
func stated(goal game.Goal) game.Goal { return goal.Without(openFields(goal)...) }

// overlay returns a goal with the fields of top, and those of under that top lacks.
func overlay(under, top game.Goal) game.Goal {
	if len(top) == 0 {
		return under
	}
	goal := game.Goal{}
	maps.Copy(goal, under)
	maps.Copy(goal, top)
	return goal
}

// carried returns the goal that a world knows by itself, or nil.
func (e *Exercise) carried(w game.World) game.Goal {
	if e.game.Teaching.Aimed == nil {
		return nil
	}
	return e.game.Teaching.Aimed(w)
}

// goalIn adds to a goal the marks that a world has of its own, wherever the goal states nothing.
func (e *Exercise) goalIn(w game.World, goal game.Goal) game.Goal {
	return overlay(overlay(goal, e.carried(w)), stated(goal))
}

// aim tells a case's world its goal.
func (e *Exercise) aim(c game.Case) game.Case {
	if c.Want == "" && c.Goal != nil && e.game.Teaching.Aim != nil {
		c.World = e.game.Teaching.Aim(c.World, stated(c.Goal))
	}
	return c
}

// checkGoal says why no program could reach c's goal, where that is plain to see.
func (e *Exercise) checkGoal(c game.Case) error {
	if c.Want != "" {
		return nil
	}
	if check := e.game.Teaching.CheckGoal; check != nil {
		if err := check(c.World, stated(c.Goal)); err != nil {
			return err
		}
	}
	if err := e.checkGoalFields(c); err != nil {
		return fmt.Errorf(`"goal": %w`, err)
	}
	return nil
}

// checkGoalFields looks at the fields that the answer decides, and at those that the game leaves to be compared as JSON.
func (e *Exercise) checkGoalFields(c game.Case) error {
	if len(c.Goal) == 0 {
		return nil
	}
	state := stateOf(c.World)
	names := sortedKeys(state)
	for _, field := range openFields(c.Goal) {
		if state[field] == nil && !slices.Contains(e.game.Teaching.Leaves, field) {
			return unknown("field", field, names)
		}
	}
	_, plain := e.judge(c.World, stated(c.Goal))
	if err := checkFields(plain, names); err != nil {
		return err
	}
	for _, field := range sortedKeys(plain) {
		if kindOf(plain[field]) != kindOf(state[field]) {
			return fmt.Errorf("%q is %.40s, but a state has values like %.40s there", field, plain[field], state[field])
		}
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

func (e *Exercise) judge(w game.World, goal game.Goal) (miss game.Miss, rest game.Goal) {
	if e.game.Teaching.Judge == nil {
		return game.Miss{}, goal
	}
	return e.game.Teaching.Judge(w, goal)
}

// miss says how a final world falls short of a goal.
func (e *Exercise) miss(w game.World, goal game.Goal) game.Miss {
	asksNothing := goal != nil && len(goal) == 0
	if asksNothing || goal == nil && w.Outcome() == game.Won {
		return game.Miss{}
	}
	miss, rest := e.judge(w, goal)
	if goal == nil {
		return game.Misses(miss, game.Miss{Why: "The game was not won."})
	}
	if miss.Why != "" || len(rest) == 0 {
		return miss
	}
	got, _ := decode(game.JSON(w))
	want, _ := decode(game.JSON(rest))
	if d := compare("", got, want); d != nil {
		miss.Why = fmt.Sprintf("At the end %v.", d)
	}
	return miss
}

func stateOf(w game.World) (state map[string]json.RawMessage) {
	_ = json.Unmarshal([]byte(game.JSON(w)), &state) // A world is always an object.
	return state
}

// fieldsOf returns the goal that some fields are as they are in w.
func fieldsOf(w game.World, fields []string) game.Goal {
	state := stateOf(w)
	maps.DeleteFunc(state, func(field string, _ json.RawMessage) bool { return !slices.Contains(fields, field) })
	return state
}
