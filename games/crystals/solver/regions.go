package solver

import (
	"slices"

	"example.com/kindling/games/crystals/level"
)

// region is a stretch of connected ground, a lake of lava, one door or one exit.
// Whoever enters a region can have all that is in it, so whether a level can be
// won depends only on what the regions hold and on which of them touch.
type region struct {
	kind       level.Tile // Floor, Lava, Door or Exit
	boots      bool
	keys       int32
	crystal    cell // one of its crystals, or 0
	cell       cell // any cell of it
	neighbours []int32
}

// findRegions returns the regions that walls do not cut off from the player,
// whose own comes first, and a crystal that they do cut off, or 0.
func findRegions(b *board) (regions []region, walledOff cell) {
	owner := make([]int32, len(b.tiles)) // 1 + the index of each cell's region
	regions = make([]region, 0, b.count[level.Door]+b.count[level.Exit]+1)
	var queue []cell
	seeds := []cell{b.start}
	for s := 0; s < len(seeds); s++ {
		seed := seeds[s]
		if owner[seed] != 0 {
			continue
		}
		r, id := region{kind: b.tiles[seed], cell: seed}, int32(len(regions))
		var spread tileSet
		if ground.has(r.kind) {
			r.kind, spread = level.Floor, ground
		} else if r.kind == level.Lava {
			spread = anyLava
		}
		owner[seed] = id + 1
		queue = append(queue[:0], seed)
		for i := 0; i < len(queue); i++ {
			r.add(b.tiles[queue[i]], queue[i])
			for _, step := range b.steps {
				switch c := queue[i] + step; {
				case owner[c] == id+1 || b.tiles[c] == level.Wall:
				case owner[c] != 0:
					other := &regions[owner[c]-1]
					if n := len(other.neighbours); n == 0 || other.neighbours[n-1] != id {
						other.neighbours = append(other.neighbours, id)
						r.neighbours = append(r.neighbours, owner[c]-1)
					}
				case spread.has(b.tiles[c]):
					owner[c] = id + 1
					queue = append(queue, c)
				case r.kind != level.Exit:
					seeds = append(seeds, c)
				}
			}
		}
		regions = append(regions, r)
	}
	for c, tile := range b.tiles {
		if tile == level.Crystal && owner[c] == 0 {
			return regions, cell(c)
		}
	}
	return regions, 0
}

func (r *region) add(tile level.Tile, c cell) {
	switch tile {
	case level.Crystal:
		if r.crystal == 0 {
			r.crystal = c
		}
	case level.Key:
		r.keys++
	case level.Boots:
		r.boots = true
	}
}

// doorsBefore returns for each region the fewest doors on a way into it, or
// endless if there is no way, and the regions that have one, nearest first.
func doorsBefore(regions []region, overLava bool) (depth []int, order []int32) {
	depth = slices.Repeat([]int{endless}, len(regions))
	depth[0] = 0
	order = []int32{0}
	var doors []int32
	for i := 0; i < len(order); i++ {
		from := order[i]
		for _, to := range regions[from].neighbours {
			switch kind := regions[to].kind; {
			case depth[to] != endless || regions[from].kind == level.Exit || kind == level.Lava && !overLava:
			case kind == level.Door:
				depth[to] = depth[from] + 1
				doors = append(doors, to)
			default:
				depth[to] = depth[from]
				order = append(order, to)
			}
		}
		if i == len(order)-1 {
			order, doors = append(order, doors...), doors[:0]
		}
	}
	return depth, order
}
