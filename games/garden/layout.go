package garden

import (
	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// cellSorts are the sorts of thing that a cell can hold.
type cellSorts struct {
	seeds, paint *game.Sort
	fences       [2]*game.Sort // in the order of fenceSides
}

var (
	bagSort   = &game.Sort{Name: "bag", Pile: MostSeeds}
	seedsSort = &game.Sort{Name: "seeds", Pile: MostSeeds}

	landSorts = cellSorts{seedsSort, &game.Sort{Name: "paint"}, [2]*game.Sort{{Name: "fence"}, {Name: "fence"}}}
	goalSorts = cellSorts{
		&game.Sort{Name: "goal seeds", Goal: true, Pile: MostSeeds, Counts: seedsSort},
		&game.Sort{Name: "goal paint", Goal: true},
		[2]*game.Sort{{Name: "goal fence", Goal: true}, {Name: "goal fence", Goal: true}},
	}
)

// Layout lists what is in the garden, and the marks of its goal.
func (w World) Layout() game.Layout {
	l := game.Layout{Width: w.Width(), Height: w.Height(), Facing: &w.Facing, Fences: landSorts.fences}
	l.Held = []game.Thing{{Sort: bagSort, Value: w.Bag}}
	l.Add(game.StartSort, w.Player)
	if w.goal.has(playerPart) {
		l.Add(game.GoalSort, w.goal.player)
	}
	for p, cell := range w.cells.All() {
		landSorts.add(&l, p, cell)
		goalSorts.add(&l, p, w.marksAt(p))
	}
	return l
}

func (s cellSorts) add(l *game.Layout, p grid.Point, cell Cell) {
	if cell.Seeds > 0 {
		l.Things = append(l.Things, game.Thing{Sort: s.seeds, At: p, Value: cell.Seeds})
	}
	if cell.Color != Bare {
		l.Things = append(l.Things, game.Thing{Sort: s.paint, At: p, Value: int(cell.Color)})
	}
	for i, side := range fenceSides {
		if cell.hasFence(side) {
			l.Add(s.fences[i], p)
		}
	}
}

// cells returns the land that a layout's things of these sorts make.
func (s cellSorts) cells(l game.Layout) grid.Grid[Cell] {
	land := newPlot(l.Width, l.Height)
	for _, thing := range l.Things {
		switch thing.Sort {
		case s.seeds:
			land.at(thing.At).Seeds = thing.Value
		case s.paint:
			land.at(thing.At).Color = Color(thing.Value)
		case s.fences[0]:
			land.fence(thing.At, fenceSides[0])
		case s.fences[1]:
			land.fence(thing.At, fenceSides[1])
		}
	}
	return land.grid()
}

// Rearranged returns w with another layout. Its goal names the same parts.
func (w World) Rearranged(l game.Layout) game.World {
	w.cells, w.Player, w.Facing, w.Bag = landSorts.cells(l), l.Cells(game.StartSort)[0], *l.Facing, l.Held[0].Value
	w.varied = true
	g := w.goal
	if g.has(playerPart) {
		g.player = l.Cells(game.GoalSort)[0]
	}
	if g.has(cellParts) {
		g.cells = goalSorts.cells(l)
	}
	return w.withGoal(g)
}
