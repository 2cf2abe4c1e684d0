package solver_test

import (
	"fmt"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// draft is a square level being built, with a wall round it.
type draft struct {
	world.Rand
	side  int
	tiles [][]level.Tile
}

func newDraft(seed uint64, side int, inside level.Tile) *draft {
	d := &draft{Rand: world.NewRand(seed), side: side}
	d.tiles = grid.New(side, side, func(grid.Point) level.Tile { return level.Wall }).Rows()
	d.fill(area{1, 1, side - 2, side - 2}, inside, 100)
	return d
}

// area is a rectangle, both corners included.
type area struct{ left, top, right, bottom int }

func (d *draft) fill(a area, tile level.Tile, percent int) {
	for y := a.top; y <= min(a.bottom, d.side-2); y++ {
		for x := a.left; x <= min(a.right, d.side-2); x++ {
			if d.Int(100) < percent {
				d.tiles[y][x] = tile
			}
		}
	}
}

// scatter puts tiles on random floor cells, and returns the last of them.
func (d *draft) scatter(tile level.Tile, count int) (p grid.Point) {
	for tries := 0; count > 0 && tries < 100*d.side*d.side; tries++ {
		p = grid.Point{X: d.Between(1, d.side-2), Y: d.Between(1, d.side-2)}
		if d.tiles[p.Y][p.X] == level.Floor {
			d.tiles[p.Y][p.X] = tile
			count--
		}
	}
	return p
}

// fillPockets turns into wall all that is cut off from a random floor cell.
func (d *draft) fillPockets() {
	before := grid.New(d.side, d.side, func(p grid.Point) level.Tile { return d.tiles[p.Y][p.X] })
	queue := []grid.Point{d.scatter(level.Floor, 1)}
	for d.fill(area{1, 1, d.side, d.side}, level.Wall, 100); len(queue) > 0; queue = queue[1:] {
		for _, way := range grid.Directions {
			if p := queue[0].Step(way); d.tiles[p.Y][p.X] != before.At(p) {
				d.tiles[p.Y][p.X], queue = before.At(p), append(queue, p)
			}
		}
	}
}

// blots drops small rectangles of a tile anywhere.
func (d *draft) blots(tile level.Tile, count, width, height int) {
	for range count {
		x, y := d.Between(1, d.side-2), d.Between(1, d.side-2)
		width, height = height, width
		if width > 0 {
			d.fill(area{x, y, x + d.Int(width), y + d.Int(height)}, tile, 95)
		}
	}
}

// maze digs a depth-first maze, then knocks out some walls to make loops.
func (d *draft) maze(p grid.Point) {
	d.tiles[p.Y][p.X] = level.Floor
	for range 12 {
		way := grid.Directions[d.Int(4)]
		gap := p.Step(way)
		if next := gap.Step(way); min(next.X, next.Y) > 0 && max(next.X, next.Y) < d.side-1 {
			fresh := d.tiles[next.Y][next.X] == level.Wall
			if fresh || d.Int(60) == 0 {
				d.tiles[gap.Y][gap.X] = level.Floor
			}
			if fresh {
				d.maze(next)
			}
		}
	}
}

// rooms builds walls with gaps that join all rooms, and locks some of the gaps.
func (d *draft) rooms(across, down, doors int) (rooms []area) {
	walls := func(n int) []int {
		at := []int{0}
		for i := 1; i < n; i++ {
			at = append(at, i*(d.side-1)/n+d.Between(-1, 1))
		}
		return append(at, d.side-1)
	}
	type gap struct{ x, y, a, b int }
	var gaps []gap
	xs, ys := walls(across), walls(down)
	d.fill(area{1, 1, d.side, d.side}, level.Wall, 100)
	for i := range across * down {
		a := area{xs[i%across] + 1, ys[i/across] + 1, xs[i%across+1] - 1, ys[i/across+1] - 1}
		d.fill(a, level.Floor, 100)
		rooms = append(rooms, a)
		if i%across > 0 {
			gaps = append(gaps, gap{a.left - 1, d.Between(a.top, a.bottom), i, i - 1})
		}
		if i >= across {
			gaps = append(gaps, gap{d.Between(a.left, a.right), a.top - 1, i, i - across})
		}
	}
	joinedTo := map[int]int{}
	leader := func(room int) int {
		for joinedTo[room] != 0 {
			room = joinedTo[room] - 1
		}
		return room
	}
	var made []gap
	for _, g := range shuffled(&d.Rand, gaps) {
		if a, b := leader(g.a), leader(g.b); a != b {
			joinedTo[a] = b + 1
		} else if d.Int(100) >= 60 {
			continue
		}
		d.tiles[g.y][g.x] = level.Floor
		made = append(made, g)
	}
	for _, g := range shuffled(&d.Rand, made)[:min(doors, len(made))] {
		d.tiles[g.y][g.x] = level.Door
	}
	return shuffled(&d.Rand, rooms)
}

func shuffled[T any](r *world.Rand, list []T) []T {
	for i := range list {
		j := r.Int(i + 1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}

// recipe describes a level in one of the ladder's families.
type recipe struct {
	family                string
	side, crystals, doors int
}

func (r recipe) draw(seed uint64) level.Level {
	d := newDraft(seed, r.side, level.Floor)
	cells, crystalsLeft := r.side*r.side, r.crystals
	switch r.family {
	case "open":
		d.blots(level.Wall, cells/20, 1, 5)
	case "maze":
		d = newDraft(seed, r.side|1, level.Wall)
		d.maze(grid.Point{X: 1, Y: 1})
	case "lava":
		d.blots(level.Wall, cells/40, 1, 5)
		d.blots(level.Lava, cells/70, 9, 9)
		d.scatter(level.Boots, d.Between(1, 2))
	case "rooms", "mixed":
		rooms := d.rooms(min(r.side/6, 5), min(r.side/7+1, 4), r.doors)
		if r.family == "mixed" {
			for _, room := range rooms[:3] {
				d.fill(room, level.Lava, 85)
			}
			d.scatter(level.Boots, d.Between(1, 2))
		}
		d.scatter(level.Wall, cells/50)
	case "dense":
		for _, a := range d.rooms(r.side/10+1, r.side/10+1, r.doors) {
			for i := 0; i < (a.right-a.left+1)*(a.bottom-a.top+1) && crystalsLeft > 0; i++ {
				d.tiles[a.top+i/(a.right-a.left+1)][a.left+i%(a.right-a.left+1)] = level.Crystal
				crystalsLeft--
			}
		}
	}
	d.fillPockets()
	d.scatter(level.Crystal, crystalsLeft)
	d.scatter(level.Key, r.doors-d.Between(1, 1+r.doors/6))
	d.scatter(level.Exit, 1+d.Int(4)/3)
	start := d.scatter(level.Wall, 1)
	d.tiles[start.Y][start.X] = level.Floor
	return level.Level{Tiles: grid.New(d.side, d.side, func(p grid.Point) level.Tile { return d.tiles[p.Y][p.X] }), Start: start}
}

// winnable draws levels until one can be won.
func (r recipe) winnable(seed uint64) level.Level {
	for random := world.NewRand(seed + uint64(r.crystals)<<32); ; {
		l := r.draw(random.Uint64())
		if solver.Winnable(crystals.Begin(l), time.Minute).Status == solver.Feasible {
			l.Name = fmt.Sprintf("%s-%d-%d", r.family, r.crystals, seed)
			return l
		}
	}
}

// freshLevels returns 38 new levels of the ladder's kinds and sizes for each seed.
func freshLevels(seed uint64) (levels []level.Level) {
	recipes := []recipe{
		{"dense", 20, 100, 0}, {"dense", 20, 120, 4}, {"dense", 26, 200, 0}, {"dense", 32, 300, 5},
		{"open", 256, 4, 0}, {"mixed", 256, 8, 4}, {"open", 256, 12, 0}, {"mixed", 256, 16, 4},
	}
	for _, r := range []recipe{{"", 20, 12, 6}, {"", 23, 16, 7}, {"", 26, 20, 8}, {"", 29, 30, 10}, {"", 32, 40, 12}, {"", 32, 60, 12}} {
		recipes = append(recipes, recipe{"open", r.side, r.crystals, 0}, recipe{"maze", r.side - 1, r.crystals, 0},
			recipe{"lava", r.side, r.crystals, 0}, recipe{"rooms", r.side, r.crystals, r.doors}, recipe{"mixed", r.side, r.crystals, r.doors})
	}
	for _, r := range recipes {
		levels = append(levels, r.winnable(seed))
	}
	return levels
}
