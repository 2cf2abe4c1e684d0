package solver_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// fewestMoves is plain breadth-first search through the real rules. It returns -1 if no route wins.
func fewestMoves(start crystals.World) int {
	type state struct {
		at    grid.Point
		taken uint64
	}
	type entry struct {
		crystals.World
		taken uint64
	}
	bit := map[grid.Point]uint64{}
	for p, tile := range start.Tiles.All() {
		if tile.IsItem() || tile == level.Door {
			bit[p] = 1 << len(bit)
		}
	}
	seen := map[state]bool{}
	for queue := []entry{{World: start}}; len(queue) > 0; queue = queue[1:] {
		w := queue[0]
		if w.Status == crystals.Won {
			return w.Moves - start.Moves
		}
		for _, d := range grid.Directions {
			next, moved := crystals.Move(w.World, d)
			if s := (state{next.Player, w.taken | bit[next.Player]}); moved && next.Status != crystals.Dead && !seen[s] {
				seen[s] = true
				queue = append(queue, entry{next, s.taken})
			}
		}
	}
	return -1
}

// randomPosition scatters every kind of tile, and sometimes plays a few moves.
func randomPosition(seed uint64) crystals.World {
	r := world.NewRand(seed)
	width, height := r.Between(2, 9), r.Between(1, 8)
	walls, lava := r.Int(40), r.Int(2)*r.Int(35)
	anywhere := func() grid.Point { return grid.Point{X: r.Int(width), Y: r.Int(height)} }
	fenceX, fenceY := r.Int(2*width), r.Int(2*height)
	tiles := grid.New(width, height, func(p grid.Point) level.Tile {
		switch n := r.Int(100); {
		case p.X == fenceX || p.Y == fenceY:
			return level.Wall
		case n < walls/2:
			return level.Wall
		case n < walls/2+lava:
			return level.Lava
		}
		return level.Floor
	})
	for range r.Int(7) {
		if fences := tiles.Find(level.Wall); len(fences) > 0 {
			tiles = tiles.With(fences[r.Int(len(fences))], level.Door)
		}
	}
	for _, tile := range []level.Tile{level.Crystal, level.Crystal, level.Key, level.Key, level.Boots, level.Exit} {
		for range r.Int(3) + r.Int(2) {
			tiles = tiles.With(anywhere(), tile)
		}
	}
	start := anywhere()
	w := crystals.Begin(level.Level{Tiles: tiles.With(anywhere(), level.Exit).With(start, level.Floor), Start: start})
	for range r.Int(2) * r.Int(12) {
		w, _ = crystals.Move(w, grid.Directions[r.Int(4)])
	}
	return w
}

func draw(w crystals.World) string {
	var text strings.Builder
	for p, tile := range w.Tiles.All() {
		if p.X == 0 {
			text.WriteByte('\n')
		}
		if p == w.Player {
			text.WriteByte('@')
		} else {
			text.WriteByte(tile.Symbol())
		}
	}
	return text.String()
}

// checkAnswer fails unless both questions get the answer want: the fewest moves, or -1.
func checkAnswer(t rapid.TB, w crystals.World, want int, opts solver.Options) {
	t.Helper()
	got, easy := solver.Solve(w, opts), solver.Winnable(w, time.Hour)
	if want < 0 {
		if got.Status != solver.Unsolvable || easy.Status != solver.Unsolvable || got.Reason == "" {
			t.Fatalf("%s\n%+v\nSolve: %+v\nWinnable: %+v\nwant unsolvable", draw(w), w.Progress, got, easy)
		}
		return
	}
	end, _ := crystals.Replay(w, got.Moves)
	if got.Status != solver.Optimal || len(got.Moves) != want || got.LowerBound != want ||
		end.Status != crystals.Won || easy.Status != solver.Feasible {
		t.Fatalf("%s\n%+v\nSolve: %+v\nWinnable: %+v\nwant %d moves", draw(w), w.Progress, got, easy, want)
	}
}

func TestAgreesWithBreadthFirstSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		for i := range uint64(10) {
			w := randomPosition(seed*10 + i)
			checkAnswer(t, w, fewestMoves(w), solver.Options{Time: time.Hour, Jobs: 1})
		}
	})
}
