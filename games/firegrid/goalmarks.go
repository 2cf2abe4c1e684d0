package firegrid

import (
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// The brushes that mark an exercise's goal.
const (
	flagBrush   = "flag"    // where the robot must end
	targetBrush = "target"  // where the object must lie
	putOutBrush = "put out" // the fires that must go, while the others burn on
)

// markFields are the fields of a goal that hold one cell.
var markFields = []string{"player", "object"}

// hasMark reports whether one of markFields holds a cell.
func (w World) hasMark(field string, cell grid.Point) bool {
	mark := w.Goal.Cell(field)
	return mark != nil && *mark == cell
}

// toPutOut lists the fires that the goal does not leave burning, if it names the fires.
func (w World) toPutOut() []grid.Point {
	var staying []grid.Point
	if !w.Goal.Get("fires", &staying) {
		return nil
	}
	extra, _ := game.Unlike(w.Fires, staying)
	return extra
}

func (d drawing) toPutOut() []grid.Point {
	if d.world.Goal["fires"] == nil { // which spares a large drawing the search for its fires
		return nil
	}
	return d.Begin().(World).toPutOut()
}

func (d drawing) marksAt(cell grid.Point) (marks []string) {
	var staying []grid.Point
	if d.world.hasMark("player", cell) {
		marks = append(marks, flagBrush)
	}
	if d.world.hasMark("object", cell) {
		marks = append(marks, targetBrush)
	}
	if d.fires.At(cell) && d.world.Goal.Get("fires", &staying) && !slices.Contains(staying, cell) {
		marks = append(marks, "to be put out")
	}
	return marks
}

// goalWithMark moves the flag or the target. Each press on the flag asks for the next facing, and at last for none.
func (d drawing) goalWithMark(s game.Stroke) game.Goal {
	goal, cell := d.world.Goal, s.Spots[0].Cell
	var facing grid.Direction
	switch {
	case s.Brush == targetBrush:
		return goal.With("object", cell)
	case !s.Aimed || !d.world.hasMark("player", cell):
		return goal.With("player", cell)
	case !goal.Get("facing", &facing):
		return goal.With("facing", grid.North)
	case facing == grid.West:
		return goal.Without("facing")
	}
	return goal.With("facing", facing.Right())
}

func (d drawing) goalWithoutMarks(cell grid.Point) game.Goal {
	goal := d.world.Goal
	if d.world.hasMark("player", cell) {
		goal = goal.Without("player", "facing")
	}
	if d.world.hasMark("object", cell) {
		goal = goal.Without("object")
	}
	return goal
}

// withGoalAfter makes the goal follow an edit: it leaves all fires burning but some. When the
// last of those marks goes, it says nothing of fires. A goal that had none still keeps them all burning.
func (d drawing) withGoalAfter(before drawing, putOut []grid.Point) drawing {
	keptAllBurning := before.world.Goal["fires"] != nil && len(before.toPutOut()) == 0
	d.world.Goal = d.world.Goal.Without("fires")
	if keptAllBurning || slices.ContainsFunc(putOut, d.fires.At) {
		d.world.Goal = d.world.Goal.With("fires", append([]grid.Point{}, d.fires.WithAll(putOut, false).Find(true)...))
	}
	if d.world.Goal["walls"] != nil { // No program can change them.
		d.world.Goal = d.world.Goal.With("walls", append([]grid.Point{}, d.world.Walls.Find(true)...))
	}
	if len(d.world.Goal) == 0 {
		d.world.Goal = nil
	}
	return d
}
