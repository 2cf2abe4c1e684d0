package firegrid

import (
	"time"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

var editing = game.Editing{
	Blank: func() game.Drawing {
		return openDrawing(World{Walls: noWalls(side, side), Player: grid.Point{X: side - 1, Y: side - 1}, Object: LyingAt(grid.Point{X: 7, Y: 7})})
	},
	Open: openDrawing,
	Brushes: []game.Brush{
		{Name: "floor", Picture: func(_ string, dark bool) picture.Image { return art.Floor(grid.Point{}, dark) }},
		{Name: "wall", Picture: func(_ string, dark bool) picture.Image { return art.Wall(true, dark) }},
		{Name: "fire", Picture: func(string, bool) picture.Image { return fireSprite() }},
		{Name: "object", Paints: game.OneCell, Picture: func(_ string, dark bool) picture.Image { return onFloor(objectSprite(), dark) }},
		{Name: "robot", Paints: game.OneCell, Picture: func(_ string, dark bool) picture.Image { return onFloor(art.Robot(false), dark) }},
	},
	GoalBrushes: []game.Brush{
		{Name: flagBrush, Paints: game.OneCell, Picture: func(_ string, dark bool) picture.Image { return onFloor(art.Flag(), dark) }},
		{Name: targetBrush, Paints: game.OneCell, Picture: func(_ string, dark bool) picture.Image { return onFloor(targetSprite(), dark) }},
		{Name: putOutBrush, Picture: func(string, bool) picture.Image { return picture.Overlay(putOutSprite(), fireSprite()) }},
	},
	Judge:     func(w game.World, search, _ time.Duration) game.Verdict { return verdict(w.(World), search) },
	Unwritten: []string{"actions", "won"},
}

// drawing is a world in the editor. Its fires are a grid, since a stroke may light a million.
type drawing struct {
	world World // without its fires
	fires grid.Grid[bool]
}

func openDrawing(played game.World) game.Drawing {
	w := played.(World)
	fires := noWalls(w.Walls.Width(), w.Walls.Height()).WithAll(w.Fires, true)
	w.Fires, w.Actions, w.Won = nil, 0, false
	return drawing{w, fires}
}

func (d drawing) Begin() game.World {
	d.world.Fires = d.fires.Find(true)
	return d.world
}

func (d drawing) Size() (width, height int) { return d.fires.Width(), d.fires.Height() }

func (d drawing) Start() grid.Point { return d.world.Player }

func (d drawing) Picture(view game.View) picture.Image { return d.Begin().Picture(view) }

func (d drawing) At(spot game.Spot) (ground string, things []string) {
	if spot.Cell == d.world.Player {
		things = append(things, "robot facing "+d.world.Facing.String())
	}
	if d.world.Object == LyingAt(spot.Cell) {
		things = append(things, "object")
	}
	things = append(things, d.marksAt(spot.Cell)...)
	switch {
	case spot.Edge:
		return "", nil
	case d.world.Walls.At(spot.Cell):
		return "wall", things
	case d.fires.At(spot.Cell):
		return "fire", things
	}
	return "floor", things
}

func (d drawing) Paint(s game.Stroke) game.Drawing {
	before := d
	cells, w, putOut := s.Cells(), &d.world, d.toPutOut()
	switch {
	case !s.Erase && s.Brush == putOutBrush:
		putOut = append(putOut, cells...)
	case !s.Erase && (s.Brush == flagBrush || s.Brush == targetBrush):
		w.Goal = d.goalWithMark(s)
	case (s.Erase || s.Brush == "floor") && s.Aimed && d.marksAt(cells[0]) != nil:
		w.Goal = d.goalWithoutMarks(cells[0])
		putOut, _ = game.Unlike(putOut, cells)
	case s.Erase || s.Brush == "floor":
		if s.Aimed && w.Object == LyingAt(cells[0]) {
			w.Object = Object{}
		}
		w.Walls, d.fires = w.Walls.WithAll(cells, false), d.fires.WithAll(cells, false)
	case s.Brush == "object":
		w.Object = LyingAt(cells[0])
	case s.Brush == "robot" && s.Aimed && cells[0] == w.Player:
		w.Facing = w.Facing.Right()
	case s.Brush == "robot":
		w.Player = cells[0]
	default:
		burning := d.fires.At(w.Player)
		w.Walls, d.fires = w.Walls.WithAll(cells, s.Brush == "wall"), d.fires.WithAll(cells, s.Brush == "fire")
		d.fires = d.fires.With(w.Player, burning || d.fires.At(w.Player))
	}
	return d.unburied().withGoalAfter(before, putOut)
}

func (d drawing) Resize(width, height int) game.Drawing {
	walls, inside := game.Resized(d.world.Walls, width, height, true)
	before := d
	d.fires = grid.New(width, height, func(p grid.Point) bool { return before.fires.At(p) && !walls.At(p) })
	d.world.Walls, d.world.Player, d.world.Object.At = walls, inside(d.world.Player), inside(d.world.Object.At)
	for _, field := range markFields {
		if cell := d.world.Goal.Cell(field); cell != nil {
			d.world.Goal = d.world.Goal.With(field, inside(*cell))
		}
	}
	return d.unburied().withGoalAfter(before, before.toPutOut())
}

// unburied clears what the robot, the object and the goal's marks cannot share a cell with.
func (d drawing) unburied() drawing {
	w := &d.world
	w.Walls = w.Walls.With(w.Player, false)
	for _, field := range markFields {
		if cell := w.Goal.Cell(field); cell != nil {
			w.Walls = w.Walls.With(*cell, false)
		}
	}
	if w.Object.Lying {
		w.Walls, d.fires = w.Walls.With(w.Object.At, false), d.fires.With(w.Object.At, false)
	}
	return d
}

func verdict(w World, limit time.Duration) game.Verdict {
	if reason := Lost(w); reason != "" {
		return game.Unwinnable(reason, outOfReach(w))
	}
	advice := Advise(w, limit)
	if len(advice.Keys) == 0 {
		return game.Undecided()
	}
	route := []grid.Point{w.Player}
	for _, key := range advice.Keys {
		next, _ := w.Press(key)
		w = next.(World)
		if w.Player != route[len(route)-1] {
			route = append(route, w.Player)
		}
	}
	return game.Winnable(route, game.Count(len(advice.Keys), "action"), advice.Proved)
}

// outOfReach returns the fires, and the object, that the robot cannot walk to.
func outOfReach(w World) (cells []grid.Point) {
	s, targets := newSearch(w), w.firePositions()
	if w.Object.Lying {
		targets = append(targets, w.Object.At)
	}
	s.from(s.start())
	for _, p := range targets {
		if s.distance(poseAt(s.cellAt(p), grid.North)) == never {
			cells = append(cells, p)
		}
	}
	return cells
}
