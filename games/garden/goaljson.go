package garden

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"example.com/kindling/game"
)

// The fields of a goal: those that the board shows, and those that only an exercise compares.
var (
	shownFields = []string{"map", "player", "facing", "seeds", "paint", "fences"}
	otherFields = []string{"bag", "actions"}
)

// goalFields reads the "goal" of a state. What an exercise fills in later, such as "answer", leaves no mark yet.
func goalFields(goalJSON json.RawMessage) (game.Goal, error) {
	const answer = `"answer"`
	if goalJSON == nil || string(goalJSON) == `"win"` || string(goalJSON) == answer {
		return nil, nil
	}
	var fields game.Goal
	if json.Unmarshal(goalJSON, &fields) != nil {
		return nil, fmt.Errorf(`"goal" must be like {"player": [3, 0]} or {"map": [". 1 F"]}, not %.40s`, goalJSON)
	}
	maps.DeleteFunc(fields, func(_ string, value json.RawMessage) bool { return string(value) == answer })
	return fields, nil
}

// fields returns g as the fields of a final state, or nil if it asks for nothing.
func (g goal) fields() game.Goal {
	if g.names == 0 {
		return g.others
	}
	fields := game.Goal{}
	maps.Copy(fields, g.others)
	if g.has(playerPart) {
		fields["player"] = []byte(place(g.player))
	}
	if g.has(facingPart) {
		fields["facing"] = strconv.AppendQuote(nil, g.facing.String())
	}
	if g.has(seedsPart) {
		fields["seeds"] = list(g.cells, seedsPart)
	}
	if g.has(paintPart) {
		fields["paint"] = list(g.cells, paintPart)
	}
	if g.has(fencesPart) {
		fields["fences"] = list(g.cells, fencesPart)
	}
	return fields
}

// addGoal reads a goal. The parts that it names replace those of w's own goal, and the others stay.
func (w World) addGoal(fields game.Goal) (World, error) {
	if len(fields) == 0 {
		return w, nil
	}
	added, err := readGoal(fields, w.Width(), w.Height())
	if err != nil {
		return w, fmt.Errorf(`"goal": %w`, err)
	}
	if w.Actions > 0 {
		return w.withExactGoal(w.goal.merged(added)), nil
	}
	return w.withGoal(w.goal.merged(added)), nil
}

// readGoal reads a goal for land of the size given. A map names the seeds, the paint, and whatever else it shows.
func readGoal(fields game.Goal, width, height int) (goal, error) {
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(shownFields, field) && !slices.Contains(otherFields, field) {
			return goal{}, fmt.Errorf(`it can name "player", "facing", "seeds", "paint", "fences" and "bag", or have a "map", but not %.30q`, field)
		}
	}
	var s state
	if err := game.Decode([]byte(game.JSON(fields)), &s); err != nil {
		return goal{}, err
	}
	c, err := s.draw(width, height)
	if err != nil {
		return goal{}, err
	}
	if c.width != width || c.height != height {
		return goal{}, fmt.Errorf("its map is %d by %d, but the world is %d by %d", c.width, c.height, width, height)
	}
	g := goal{cells: c.grid(), facing: c.facing}
	if end := cmp.Or(c.player, c.flag); end != nil {
		g.names, g.player = playerPart, *end
	}
	g.names |= facingPart.when(s.Facing != nil || s.Player == nil && c.player != nil)
	g.names |= seedsPart.when(s.Seeds != nil || s.Map != nil)
	g.names |= paintPart.when(s.Paint != nil || s.Map != nil)
	g.names |= fencesPart.when(s.Fences != nil || c.fenced)
	if others := fields.Without(shownFields...); len(others) > 0 {
		g.others = others
	}
	return g, nil
}
