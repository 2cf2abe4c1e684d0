package garden

import (
	"slices"

	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// The standard game. Seeds are stored, so none of this may change.
const (
	standardWidth  = 8
	standardHeight = 6
	fenceRuns      = 5
	runLength      = 3
	bedLength      = 3
)

var flowerColors = []Color{Red, Orange, Yellow, Blue, Magenta, Pink}

// New returns the standard game for a seed: two piles to gather, a bed to sow
// with them, two cells to paint, a gap in a fence to mend, and a flag to end on.
func New(seed uint64) World {
	g := gardener{random: world.NewRand(seed), wanted: newPlot(standardWidth, standardHeight)}
	gap, side := g.raiseFences()
	start := plot{standardWidth, standardHeight, slices.Clone(g.wanted.cells)}
	*start.at(gap) = start.at(gap).withFence(side, false)

	seeds := g.digBed()
	firstPile := g.random.Between(1, seeds-1)
	start.at(g.freeCell()).Seeds = firstPile
	start.at(g.freeCell()).Seeds = seeds - firstPile
	for range 2 {
		p := g.freeCell()
		g.wanted.at(p).Color = flowerColors[g.random.Int(len(flowerColors))]
	}
	w := World{cells: start.grid(), Player: g.freeCell(), Facing: grid.Directions[g.random.Int(len(grid.Directions))]}
	return w.withGoal(goal{names: playerPart | cellParts, player: g.freeCell(), cells: g.wanted.grid()})
}

// gardener plans how a garden should end up.
type gardener struct {
	random world.Rand
	wanted plot
	used   []grid.Point
}

// raiseFences builds straight runs of fence that shut no cell off. It returns the middle of the last run.
func (g *gardener) raiseFences() (middle grid.Point, side grid.Direction) {
	for built := 0; built < fenceRuns; {
		side = fenceSides[built%2]
		along := fenceSides[(built+1)%2]
		middle = grid.Point{X: g.random.Between(1, standardWidth-2), Y: g.random.Between(1, standardHeight-2)}
		tried := plot{standardWidth, standardHeight, slices.Clone(g.wanted.cells)}
		p, overlaps := middle.Step(along.Back()), false
		for range runLength {
			overlaps = overlaps || tried.at(p).hasFence(side)
			tried.fence(p, side)
			p = p.Step(along)
		}
		if !overlaps && len(reachable(tried.grid(), middle).Find(false)) == 0 {
			g.wanted = tried
			built++
		}
	}
	return middle, side
}

// digBed marks a row of cells to sow, and returns the seeds that it takes.
func (g *gardener) digBed() (seeds int) {
	p := grid.Point{X: g.random.Int(standardWidth - bedLength + 1), Y: g.random.Int(standardHeight)}
	for range bedLength {
		g.wanted.at(p).Seeds = g.random.Between(1, 2)
		seeds += g.wanted.at(p).Seeds
		g.used = append(g.used, p)
		p = p.Step(grid.East)
	}
	return seeds
}

func (g *gardener) freeCell() grid.Point {
	for {
		p := grid.Point{X: g.random.Int(standardWidth), Y: g.random.Int(standardHeight)}
		if !slices.Contains(g.used, p) {
			g.used = append(g.used, p)
			return p
		}
	}
}
