package solver

import (
	"slices"

	"example.com/kindling/games/crystals/level"
)

// searchForward tries all walks on g, shortest first.
func searchForward(g *graph, e *effort) {
	if len(g.places) > 64 {
		return
	}
	type state struct {
		at    int32
		taken uint64
	}
	type visit struct {
		state
		parent, edge int32
		keys         int
	}
	var kinds [level.Exit + 1]uint64
	for i, p := range g.places {
		kinds[p.tile] |= 1 << i
	}
	visits := []visit{{keys: g.keys}}
	best := map[state]int{{}: 0}
	byLength := map[int][]int32{0: {0}}
	for length := 0; length < e.best(); length++ {
		e.prove(length)
		for n, id := range byLength[length] {
			v := visits[id]
			if n%256 == 255 && (e.over() || int64(len(visits)) > e.Memory/256) {
				return
			}
			if best[v.state] < length {
				continue
			}
			if g.places[v.at].tile == level.Exit {
				var walk []int32
				for ; id != 0; id = visits[id].parent {
					walk = append(walk, visits[id].edge)
				}
				slices.Reverse(walk)
				e.offer(g.moves(walk))
				return
			}
			for _, l := range g.places[v.at].links {
				next := visit{state{l.to, v.taken | 1<<l.to}, id, l.edge, v.keys}
				tile := g.places[l.to].tile
				if next.taken != v.taken && tile == level.Key {
					next.keys++
				} else if next.taken != v.taken && tile == level.Door {
					next.keys--
				}
				if next.keys < 0 || g.edges[l.edge].wet && v.taken&kinds[level.Boots] == 0 || tile == level.Exit && kinds[level.Crystal]&^v.taken != 0 {
					continue
				}
				far := length + int(g.edges[l.edge].length)
				if old, ok := best[next.state]; !ok || far < old {
					best[next.state] = far
					byLength[far] = append(byLength[far], int32(len(visits)))
					visits = append(visits, next)
				}
			}
		}
	}
	e.prove(e.best())
}
