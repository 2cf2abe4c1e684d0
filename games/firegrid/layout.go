package firegrid

import (
	"encoding/json"
	"maps"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

var (
	wallSort   = &game.Sort{Name: "wall", Solid: true}
	fireSort   = &game.Sort{Name: "fire", Solid: true}
	objectSort = &game.Sort{Name: "object", Solid: true, Single: true}
)

// goalMarks gives the sort of mark for each field of a goal that holds cells.
var goalMarks = []struct {
	field string
	sort  *game.Sort
}{
	{"player", game.GoalSort},
	{"object", &game.Sort{Name: "goal object", Goal: true, Single: true}},
	{"fires", &game.Sort{Name: "goal fire", Goal: true}},
	{"walls", &game.Sort{Name: "goal wall", Goal: true}},
}

// Layout lists what is on the board, and the marks of its goal.
func (w World) Layout() game.Layout {
	l := game.Layout{Width: w.Walls.Width(), Height: w.Walls.Height(), Facing: &w.Facing, Wall: wallSort}
	l.Add(game.StartSort, w.Player)
	l.Add(wallSort, w.Walls.Find(true)...)
	l.Add(fireSort, w.Fires...)
	if w.Object.Lying {
		l.Add(objectSort, w.Object.At)
	}
	for _, mark := range goalMarks {
		var cells []grid.Point
		if cell := w.Goal.Cell(mark.field); cell != nil {
			l.Add(mark.sort, *cell)
		} else if w.Goal.Get(mark.field, &cells) {
			l.Add(mark.sort, cells...)
		}
	}
	return l
}

// Rearranged returns w with another layout.
func (w World) Rearranged(l game.Layout) game.World {
	walls := make([]bool, l.Width*l.Height)
	for _, p := range l.Cells(wallSort) {
		walls[p.Y*l.Width+p.X] = true
	}
	w.Walls = grid.New(l.Width, l.Height, func(p grid.Point) bool { return walls[p.Y*l.Width+p.X] })
	w.Player, w.Facing, w.Fires = l.Cells(game.StartSort)[0], *l.Facing, l.Cells(fireSort)
	if w.Object.Lying {
		w.Object.At = l.Cells(objectSort)[0]
	}
	w.Goal = maps.Clone(w.Goal)
	for _, mark := range goalMarks {
		cells := l.Cells(mark.sort)
		switch {
		case mark.sort.Single && len(cells) == 1:
			w.Goal[mark.field] = json.RawMessage(game.JSON(cells[0]))
		case !mark.sort.Single && w.Goal.Get(mark.field, new([]grid.Point)):
			w.Goal[mark.field] = json.RawMessage(game.JSON(cells))
		}
	}
	return w
}
