package solver

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// randomHouse is rooms of 3 by 3 cells, with gaps, doors or lava in their walls.
func randomHouse(seed uint64) crystals.World {
	r := world.NewRand(seed)
	width, height := 4*r.Between(2, 4)-1, 4*r.Between(1, 3)-1
	lava := r.Int(2) * r.Int(25)
	openings := []level.Tile{level.Wall, level.Floor, level.Floor, level.Door, level.Door, level.Lava}
	tiles := grid.New(width, height, func(p grid.Point) level.Tile {
		switch inWall := p.X%4 == 3 || p.Y%4 == 3; {
		case inWall && (p.X%4 == 1 || p.Y%4 == 1 || r.Int(20) == 0):
			return openings[r.Int(len(openings))]
		case inWall:
			return level.Wall
		case r.Int(100) < lava:
			return level.Lava
		}
		return level.Floor
	})
	put := func(tile level.Tile, count int) (p grid.Point) {
		for range count {
			p = grid.Point{X: r.Int(width/4+1)*4 + r.Int(3), Y: r.Int(height/4+1)*4 + r.Int(3)}
			tiles = tiles.With(p, tile)
		}
		return p
	}
	put(level.Crystal, r.Int(9))
	put(level.Key, r.Between(1, 6))
	put(level.Boots, r.Int(3))
	put(level.Exit, r.Between(1, 3))
	start := put(level.Floor, 1)
	w := crystals.Begin(level.Level{Tiles: tiles, Start: start})
	w.Keys = r.Int(3) / 2
	return w
}

// Solve takes the first proof that any method finds, which would hide a fault
// in the slower one. So this runs each alone, on levels too large for plain search.
func TestMethodsAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		for i := range uint64(8) {
			checkMethods(t, randomHouse(seed*8+i))
		}
	})
}

func checkMethods(t *rapid.T, w crystals.World) {
	fresh := func() *effort { return newEffort(w, Options{Time: time.Hour, Jobs: 1}) }
	b := newBoard(w)
	doors, verdict := planDoors(b, fresh())
	if verdict.Status != Feasible {
		return
	}
	b.simplify()
	first, g := greedyRoute(b, doors, fresh()), newGraph(b, fresh())
	alone := func(method func(*effort)) Result {
		e := fresh()
		e.offer(first)
		if e.best() == endless {
			t.Fatalf("the greedy route %q does not win", first)
		}
		method(e)
		return e.result()
	}
	played := alone(func(e *effort) { newForward(g, e).advance(endless) })
	cut := alone(func(e *effort) { branchAndCut(g, e, nil) })
	tolled := alone(func(e *effort) { branchAndCut(g, e, newTollkeeper(g, e)) })
	for _, r := range []Result{played, cut, tolled} {
		if r.Status != Optimal || len(r.Moves) != len(played.Moves) {
			t.Fatalf("A* gives %+v, branch and cut %+v, and with tolls %+v", played, cut, tolled)
		}
	}
	if tree := spanningTree(b); tree > len(cut.Moves) {
		t.Fatalf("the spanning tree is %d long, but a route only %d", tree, len(cut.Moves))
	}
}

// branchAndCut searches with no aid but the keeper of tolls, if there is one.
func branchAndCut(g *graph, e *effort, keeper *tollkeeper) {
	s := newSearch(g, e)
	w := newWorker(s)
	w.tollkeeper = keeper
	if keeper != nil {
		keeper.allowed = endless
	}
	for more := true; more; {
		more = s.step(w)
	}
}
