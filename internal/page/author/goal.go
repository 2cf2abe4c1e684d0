package author

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// byAnswer, as a goal or as the value of one of its fields, stands for what the answer leaves behind.
const byAnswer = "answer"

// goal is the "goal" of an exercise or a world, taken apart. With neither part it is the win.
type goal struct {
	drawn game.Goal
	left  []string // the fields that the answer decides, unless they are drawn
}

func (s *sheet) readGoal(source json.RawMessage) (g goal) {
	if string(source) == game.JSON(byAnswer) {
		return goal{left: s.game.Teaching.Leaves}
	}
	fields := game.Goal(objectOf(source))
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if string(fields[field]) == game.JSON(byAnswer) {
			g.left = append(g.left, field)
		}
	}
	g.drawn = fields.Without(g.left...)
	return g
}

func (s *sheet) writeGoal(g goal) string {
	fields := game.Goal{}
	for _, field := range g.left {
		fields = fields.With(field, byAnswer)
	}
	maps.Copy(fields, g.drawn)
	switch {
	case len(fields) == 0:
		return game.JSON("win")
	case len(g.drawn) == 0 && slices.Equal(slices.Sorted(maps.Keys(fields)), slices.Sorted(slices.Values(s.game.Teaching.Leaves))):
		return game.JSON(byAnswer)
	}
	return game.JSON(fields)
}

// goalOf returns the goal that holds in a world.
func (s *sheet) goalOf(world object) goal {
	shared := s.readGoal(s.Goal)
	if world["goal"] == nil {
		return shared
	}
	own := s.readGoal(world["goal"])
	for _, field := range shared.left {
		if own.drawn[field] != nil { // and goes back to the answer if it is erased
			own.left = append(slices.Clip(own.left), field)
		}
	}
	return own
}

// ownGoal returns what a world must say to have a goal, which is nothing if that is the exercise's.
func (s *sheet) ownGoal(g goal) json.RawMessage {
	if own := s.writeGoal(g); own != s.writeGoal(s.readGoal(s.Goal)) {
		return json.RawMessage(own)
	}
	return nil
}

// leave lets the answer decide some fields of the goal in every world, and no others.
func (d *Desk) leave(fields []string) {
	s := d.current()
	worlds := slices.Clone(s.Worlds)
	for i, source := range worlds {
		if world := objectOf(source); world["goal"] != nil {
			worlds[i] = world.with(changes{"goal": json.RawMessage(s.writeGoal(goal{s.goalOf(world).drawn, fields}))})
		}
	}
	d.change(changes{"worlds": worlds, "goal": json.RawMessage(s.writeGoal(goal{s.readGoal(s.Goal).drawn, fields}))})
}

func (d *Desk) leaveAll(all bool) {
	if all {
		d.leave(d.current().game.Teaching.Leaves)
	} else {
		d.leave(nil)
	}
}

// leftChoices lists the fields that the answer can decide.
func (d *Desk) leftChoices() []Choice {
	left := d.world().goal.left
	choices := choicesOf(d.current().game.Teaching.Leaves, left)
	for i, c := range choices {
		choices[i].Label = strings.NewReplacer("player", "position", "_", " ").Replace(c.ID)
	}
	return choices
}
