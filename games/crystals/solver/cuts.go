package solver

import (
	"slices"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver/internal/simplex"
)

// addCuts requires the limits that X breaks by not connecting some places well
// enough to the start, and returns how many. There is such a limit for every
// set of places, far too many to list, so it looks for them as bottlenecks.
func (r *relaxation) addCuts() int {
	cuts := append(r.visitCuts(), r.bootsCuts()...)
	for _, cut := range cuts {
		r.Require(cut, false)
	}
	return len(cuts)
}

// visitCuts say that a route goes into any set that holds a place which it
// visits, and out again unless the exit is there too.
func (r *relaxation) visitCuts() (cuts []simplex.Limit) {
	n := r.pipesAlong(func(edge) bool { return true })
	n.join(0, r.exit, 1) // as if the route went back to its start
	for _, p := range n.depthFirst() {
		if r.used[p] != 0 || p == 0 {
			continue
		}
		if set := n.bottleneck(p, 2); slices.Contains(set, r.exit) {
			cuts = append(cuts, atLeast(1, r.border(set...)))
		} else if set != nil {
			cuts = append(cuts, atLeast(2, r.border(set...)))
		}
		n.source[p] = true // all sets that hold p have been looked at
	}
	for p, v := range r.used {
		if v != 0 && r.X[v] > slop {
			if set := n.bottleneck(int32(p), 2*r.X[v]); set != nil {
				cuts = append(cuts, atLeast(0, append(r.border(set...), simplex.Term{Var: v, Weight: -2})))
			}
			n.undo()
		}
	}
	return cuts
}

// bootsCuts say that the way to the first pair of boots is dry.
func (r *relaxation) bootsCuts() (cuts []simplex.Limit) {
	dry := func(e edge) bool { return !e.wet && e.b != r.exit }
	for p, v := range r.used {
		if r.places[p].tile != level.Boots || r.X[v] <= slop {
			continue
		}
		if set := r.pipesAlong(dry).bottleneck(int32(p), r.X[v]); set != nil {
			ways := slices.DeleteFunc(r.border(set...), func(t simplex.Term) bool { return !dry(r.edges[t.Var]) })
			cuts = append(cuts, atLeast(0, append(ways, simplex.Term{Var: v, Weight: -1})))
		}
	}
	return cuts
}

// pipesAlong lays a pipe as wide as X along each chosen edge, with the start as the source.
func (r *relaxation) pipesAlong(chosen func(edge) bool) *network {
	r.flow.reset()
	for i, e := range r.edges {
		if r.X[i] > slop && chosen(e) {
			r.flow.join(e.a, e.b, r.X[i])
		}
	}
	r.flow.source[0] = true
	return r.flow
}
