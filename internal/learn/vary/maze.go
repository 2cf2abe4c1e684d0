package vary

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// A maze has one way between any two of its rooms. Where fences stand between cells, every
// cell is a room. Where walls fill cells, the rooms are every other cell from the top left.

func (p *Plan) addMaze(r Rule, moved []*game.Sort) error {
	if !r.Maze {
		return errors.New(`"maze" can only be true`)
	}
	area, err := p.area(r)
	if err != nil {
		return err
	}
	for _, other := range p.mazes {
		if other.Columns.overlaps(area.Columns) && other.Rows.overlaps(area.Rows) {
			return fmt.Errorf("the maze at %v overlaps the one at %v", area, other)
		}
	}
	p.mazes = append(p.mazes, area)
	walled := p.drawn.Wall != nil
	if err := cmp.Or(p.columns.checkMaze(area.Columns, walled), p.rows.checkMaze(area.Rows, walled)); err != nil {
		return fmt.Errorf("the maze at %v: %w", area, err)
	}
	for _, thing := range p.drawn.Things {
		if thing.Sort != p.drawn.Wall && !slices.Contains(moved, thing.Sort) && p.mayBeWalled(thing.At) {
			return inMazeWall(thing.Sort, thing.At)
		}
	}
	return nil
}

func inMazeWall(sort *game.Sort, at grid.Point) error {
	return fmt.Errorf("the %s at %v could be in a wall of the maze: only every other cell from its top left is always open", sort.Name, at)
}

// checkMaze refuses lines whose copies would not be whole mazes.
func (a *axis) checkMaze(lines Range, walled bool) error {
	if walled && lines.len()%2 == 0 {
		return fmt.Errorf("a maze of walls needs an odd number of %ss, not %d", a.noun, lines.len())
	}
	for _, b := range a.bands {
		switch grows := lines.covers(b.lines); {
		case grows && walled && b.lines.len()%2 == 1:
			return fmt.Errorf("a maze of walls grows two %ss at a time, but %d repeat from %[1]s %[3]d", a.noun, b.lines.len(), b.lines.Least)
		case !grows && lines.overlaps(b.lines) && !b.lines.covers(lines):
			return fmt.Errorf("it takes in only a part of %ss %d to %d, which repeat", a.noun, b.lines.Least, b.lines.Most)
		}
	}
	return nil
}

// mayBeWalled reports whether a maze can fill a cell of the drawing.
func (p *Plan) mayBeWalled(cell grid.Point) bool {
	return p.drawn.Wall != nil && slices.ContainsFunc(p.mazes, func(area Area) bool {
		return area.Contains(cell) && ((cell.X-area.Columns.Least)%2 == 1 || (cell.Y-area.Rows.Least)%2 == 1)
	})
}

// isCleared reports whether a thing of the drawing is a wall that a maze takes away.
func (p *Plan) isCleared(thing game.Thing) bool {
	return thing.Sort == p.drawn.Wall && slices.ContainsFunc(p.mazes, func(area Area) bool { return area.Contains(thing.At) })
}

// sides are the sides of a cell on which a layout's two sorts of fence stand.
var sides = [2]grid.Direction{grid.East, grid.South}

// buildMazes turns each copy of a drawn area into a maze.
func (d *draft) buildMazes(drawn Area) {
	inside := func(p grid.Point) bool { return p.X < d.Width && p.Y < d.Height && drawn.Contains(d.original(p)) }
	d.remove(func(thing game.Thing) bool {
		fence := slices.Index(d.Fences[:], thing.Sort)
		return inside(thing.At) && (thing.Sort == d.Wall || fence >= 0 && inside(thing.At.Step(sides[fence])))
	})
	for _, rows := range stretches(d.rows, drawn.Rows) {
		for _, columns := range stretches(d.columns, drawn.Columns) {
			d.buildMaze(Area{columns, rows})
		}
	}
}

func (d *draft) buildMaze(area Area) {
	spacing := 1
	if d.Wall != nil {
		spacing = 2
	}
	m := dig(&d.random, (area.Columns.len()-1)/spacing+1, (area.Rows.len()-1)/spacing+1)
	for i, room := range m.rooms {
		p := grid.Point{X: area.Columns.Least + i%m.width*spacing, Y: area.Rows.Least + i/m.width*spacing}
		for fence, side := range sides {
			switch {
			case room.open[side] || !area.Contains(p.Step(side)):
			case d.Wall != nil:
				d.Add(d.Wall, p.Step(side))
			default:
				d.Add(d.Fences[fence], p)
			}
		}
		if pillar := p.Step(grid.East).Step(grid.South); d.Wall != nil && area.Contains(pillar) {
			d.Add(d.Wall, pillar)
		}
	}
}

type maze struct {
	width, height int
	rooms         []room
}

type room struct {
	visited bool
	open    [len(grid.Directions)]bool
}

// at returns the room at p, or nil outside the maze.
func (m maze) at(p grid.Point) *room {
	if p.X < 0 || p.Y < 0 || p.X >= m.width || p.Y >= m.height {
		return nil
	}
	return &m.rooms[p.Y*m.width+p.X]
}

// dig makes a maze by a random depth-first search: it digs on to a new room, and backs up when there is none.
func dig(random *world.Rand, width, height int) maze {
	m := maze{width, height, make([]room, width*height)}
	path := []grid.Point{game.RandomCell(random, width, height)}
	for len(path) > 0 {
		here := path[len(path)-1]
		m.at(here).visited = true
		ways := make([]grid.Direction, 0, len(grid.Directions))
		for _, way := range grid.Directions {
			if next := m.at(here.Step(way)); next != nil && !next.visited {
				ways = append(ways, way)
			}
		}
		if len(ways) == 0 {
			path = path[:len(path)-1]
			continue
		}
		way := ways[random.Int(len(ways))]
		m.at(here).open[way], m.at(here.Step(way)).open[way.Back()] = true, true
		path = append(path, here.Step(way))
	}
	return m
}
