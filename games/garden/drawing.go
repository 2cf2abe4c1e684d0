package garden

import (
	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/picture"
)

// drawing is a world in the editor.
type drawing struct {
	start World // without its goal
	goal  goal  // whose cells have only the parts that it names, and only the fences still to build
}

func openDrawing(w World) drawing {
	d := drawing{World{cells: w.cells, Player: w.Player, Facing: w.Facing, Bag: w.Bag}, w.goal}
	d.goal.cells = grid.New(w.Width(), w.Height(), w.marksAt)
	d.goal.atEnd = false
	return d
}

func (d drawing) world() World { return d.start.withGoal(d.goal) }

func (d drawing) Begin() game.World { return d.world() }

func (d drawing) Size() (width, height int) { return d.start.Width(), d.start.Height() }

func (d drawing) Start() grid.Point { return d.start.Player }

func (d drawing) Picture(view game.View) picture.Image { return d.world().Picture(view) }

func (d drawing) At(spot game.Spot) (ground string, things []string) {
	cell, marks := d.start.At(spot.Cell), d.goal.cells.At(spot.Cell)
	if spot.Edge {
		if marks.hasFence(spot.Side) {
			things = []string{"a fence to build"}
		}
		if cell.hasFence(spot.Side) {
			ground = fenceBrush
		}
		return ground, things
	}
	note := func(holds bool, thing string) {
		if holds {
			things = append(things, thing)
		}
	}
	note(spot.Cell == d.start.Player, "robot facing "+d.start.Facing.String())
	note(d.goal.has(playerPart) && spot.Cell == d.goal.player, flagBrush)
	note(cell.Seeds > 0, seedWords(cell.Seeds))
	note(d.goal.has(seedsPart) && marks.Seeds != cell.Seeds, seedWords(marks.Seeds)+" wanted")
	note(d.goal.has(paintPart) && marks.Color != cell.Color, paintWords(marks.Color)+" wanted")
	if cell.Color != Bare {
		return paintWords(cell.Color), things
	}
	return grassBrush, things
}

func (d drawing) Paint(s game.Stroke) game.Drawing {
	if len(s.Spots) == 0 {
		return d
	}
	first := s.Spots[0]
	erases := s.Erase || s.Brush == grassBrush
	switch {
	case erases && s.Aimed && !first.Edge && d.goal.has(playerPart) && first.Cell == d.goal.player:
		d.goal.names &^= playerPart | facingPart
		d.goal.player, d.goal.facing = grid.Point{}, grid.North
	case !erases && s.Brush == flagBrush:
		d.goal.names, d.goal.player, d.goal.facing = d.goal.names&^facingPart|playerPart, first.Cell, grid.North
	case !erases && s.Brush == robotBrush && s.Goal:
		d.goal = d.goal.withRobot(first.Cell, d.start.Facing, s.Aimed)
	case !erases && s.Brush == robotBrush && s.Aimed && first.Cell == d.start.Player:
		d.start.Facing = d.start.Facing.Right()
	case !erases && s.Brush == robotBrush:
		d.start.Player = first.Cell
	case s.Goal:
		return d.paintGoal(s)
	default:
		d.start.cells = painted(d.start.cells, s)
	}
	return d
}

// withRobot makes a goal name the robot's cell and facing. A press on that cell turns it.
func (g goal) withRobot(cell grid.Point, facing grid.Direction, aimed bool) goal {
	if g.has(facingPart) {
		facing = g.facing
	}
	if g.has(facingPart) && aimed && cell == g.player {
		facing = facing.Right()
	}
	g.names, g.player, g.facing = g.names|playerPart|facingPart, cell, facing
	return g
}

// paintGoal paints the garden as it should end up. The goal comes to name each part that the stroke
// makes differ from the start, and drops one that it makes the same again.
func (d drawing) paintGoal(s game.Stroke) drawing {
	before := grid.New(d.start.Width(), d.start.Height(), d.world().wantedAt)
	after := painted(before, s)
	var touched, differing part
	for p, cell := range d.start.cells.All() {
		wanted := after.At(p).withFencesOf(cell)
		touched |= wanted.unlike(before.At(p))
		differing |= wanted.unlike(cell)
	}
	d.goal.names = d.goal.names&^touched | touched&differing
	d.goal.cells = after
	return openDrawing(d.world())
}

// unlike returns the parts in which two cells differ.
func (c Cell) unlike(other Cell) part {
	return seedsPart.when(c.Seeds != other.Seeds) | paintPart.when(c.Color != other.Color) |
		fencesPart.when(c.East != other.East || c.South != other.South)
}

// painted returns cells after a stroke. One press on a pile adds to it.
func painted(cells grid.Grid[Cell], s game.Stroke) grid.Grid[Cell] {
	erases := s.Erase || s.Brush == grassBrush
	seeds, color := seedsOfOption(s.Option), Bare
	if s.Brush == paintBrush {
		color = colorOfOption(s.Option)
	}
	return cells.WithEach(s.Cells(), func(i int, cell Cell) Cell {
		switch spot := s.Spots[i]; {
		case spot.Edge:
			return cell.withFence(spot.Side, !erases)
		case erases:
			cell.Seeds, cell.Color = 0, Bare
		case s.Brush == paintBrush:
			cell.Color = color
		case s.Aimed:
			cell.Seeds = min(cell.Seeds+seeds, MostSeeds)
		default:
			cell.Seeds = seeds
		}
		return cell
	})
}

func (d drawing) Resize(width, height int) game.Drawing {
	resized := func(cells grid.Grid[Cell]) grid.Grid[Cell] {
		return grid.New(width, height, func(p grid.Point) Cell {
			cell := cells.At(p)
			cell.East, cell.South = cell.East && p.X < width-1, cell.South && p.Y < height-1
			return cell
		})
	}
	inside := func(p grid.Point) grid.Point { return grid.Point{X: min(p.X, width-1), Y: min(p.Y, height-1)} }
	d.start.cells, d.start.Player = resized(d.start.cells), inside(d.start.Player)
	d.goal.cells, d.goal.player = resized(d.goal.cells), inside(d.goal.player)
	return d
}
