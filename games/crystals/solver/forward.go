package solver

import (
	"math/bits"
	"slices"

	"example.com/kindling/games/crystals/level"
)

// forward is A* search on the graph: it plays the game, most promising position
// first. The order of keys and doors costs it nothing, so it is the quicker
// proof for a puzzle with many of those, but each crystal doubles its work.
type forward struct {
	*graph
	effort   *effort
	estimate *estimator
	holding  [level.Exit + 1]uint64 // the places of each tile, as bits
	visits   []visit
	shortest map[uint64]int32 // for each visit's key
	open     map[int][]int32  // visits, by their length plus the estimate of the rest
	bound    int              // the least of those
}

// visit is a position, and the way to it.
type visit struct {
	taken                    uint64 // a bit for each place that has been entered
	at, length, parent, edge int32
}

const (
	mostPlacesForward   = 58 // which leaves six bits of a key for the player's place
	mostCrystalsForward = 24
	bytesPerVisit       = 100
)

func (v visit) key() uint64 { return v.taken<<6 | uint64(v.at) }

// suitsForward reports whether A* has a chance against the other search.
func (g *graph) suitsForward() bool {
	return len(g.places) <= mostPlacesForward && g.count[level.Crystal] <= mostCrystalsForward && g.hasBarriers()
}

// share returns how many positions to look at for each case of the other search:
// most of the time while the estimate knows nearly all crystals, and then less.
func (f *forward) share() int { return 1000 / max(f.count[level.Crystal]-mostTargets, 2) }

func newForward(g *graph, e *effort) *forward {
	f := &forward{graph: g, effort: e, estimate: newEstimator(g), visits: []visit{{taken: 1}}, shortest: map[uint64]int32{}}
	for i, p := range g.places {
		f.holding[p.tile] |= 1 << i
	}
	f.bound = f.estimate.rest(0, 0)
	f.open = map[int][]int32{f.bound: {0}}
	return f
}

// advance looks on from some more positions, as long as its share of the memory lasts.
// It must not go on once the effort has ended, since a win that it offered may have been turned away.
func (f *forward) advance(positions int) {
	for positions > 0 && !f.effort.ended() && f.bound < f.effort.best() && int64(len(f.visits))*bytesPerVisit < f.effort.Memory/4 {
		waiting := f.open[f.bound]
		if len(waiting) == 0 {
			delete(f.open, f.bound)
			f.bound++
			continue
		}
		f.open[f.bound] = waiting[:len(waiting)-1]
		f.expand(waiting[len(waiting)-1])
		positions--
	}
	f.effort.prove(f.bound)
}

func (f *forward) expand(id int32) {
	v := f.visits[id]
	if v.at == f.exit {
		f.effort.offer(f.moves(f.walkUpTo(id)))
		return
	}
	if f.shortest[v.key()] < v.length {
		return
	}
	keys := f.keys + bits.OnesCount64(v.taken&f.holding[level.Key]) - bits.OnesCount64(v.taken&f.holding[level.Door])
	var blocked uint64
	if keys == 0 {
		blocked = f.holding[level.Door] &^ v.taken
	}
	if f.holding[level.Crystal]&^v.taken != 0 {
		blocked |= f.holding[level.Exit]
	}
	for _, l := range f.places[v.at].links {
		e := f.edges[l.edge]
		if blocked>>l.to&1 != 0 || e.wet && v.taken&f.holding[level.Boots] == 0 {
			continue
		}
		next := visit{v.taken | 1<<l.to, l.to, v.length + e.length, id, l.edge}
		if known, ok := f.shortest[next.key()]; ok && known <= next.length {
			continue
		}
		if whole := max(int(next.length)+f.estimate.rest(next.at, next.taken), f.bound); whole < f.effort.best() {
			f.shortest[next.key()] = next.length
			f.open[whole] = append(f.open[whole], int32(len(f.visits)))
			f.visits = append(f.visits, next)
		}
	}
}

func (f *forward) walkUpTo(id int32) (walk []int32) {
	for ; id != 0; id = f.visits[id].parent {
		walk = append(walk, f.visits[id].edge)
	}
	slices.Reverse(walk)
	return walk
}
