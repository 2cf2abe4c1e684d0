package solver

import (
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver/internal/simplex"
)

// relaxation is the linear program that stands in for a graph. It has a variable
// for each edge, the number of times that it is walked, and after those one for
// each key, door and pair of boots: 1 if it is used.
type relaxation struct {
	*graph
	*simplex.Problem
	used   []int32 // each place's variable, or 0 if every route visits the place
	wetVar int32   // 1 if lava is walked on
	flow   *network
	inside []bool
}

const slop = 1e-4 // values this close count as equal

// newRelaxation makes the program for routes of at most the given length.
func newRelaxation(g *graph, longest int) *relaxation {
	r := &relaxation{graph: g, used: make([]int32, len(g.places)), inside: make([]bool, len(g.places))}
	cost := make([]float64, len(g.edges))
	for i, e := range g.edges {
		cost[i] = float64(e.length)
	}
	var spareKeys, boots simplex.Sum
	for i, p := range g.places {
		v := int32(len(cost))
		switch p.tile {
		case level.Key:
			spareKeys = append(spareKeys, simplex.Term{Var: v, Weight: 1})
		case level.Door:
			spareKeys = append(spareKeys, simplex.Term{Var: v, Weight: -1})
		case level.Boots:
			boots = append(boots, simplex.Term{Var: v, Weight: 1})
		default:
			continue
		}
		r.used[i] = v
		cost = append(cost, 0)
	}
	r.wetVar = int32(len(cost))
	cost = append(cost, 0)
	r.Problem = simplex.New(cost, 2*longest+2)
	for v := len(g.edges); v < len(cost); v++ {
		r.Require(between(0, variable(int32(v)), 1), true)
	}
	// No more doors than keys; one pair of boots for the lava; one step into the exit.
	r.Require(atLeast(-g.keys, spareKeys), true)
	r.Require(between(0, append(boots, simplex.Term{Var: r.wetVar, Weight: -1}), 0), true)
	r.Require(between(1, r.border(g.exit), 1), true)
	r.flow = newNetwork(len(g.places))
	return r
}

// variable returns the sum that has only v in it.
func variable(v int32) simplex.Sum { return simplex.Sum{{Var: v, Weight: 1}} }

// sumOf returns the sum in which each variable has the weight that goes with its label.
func sumOf(labels []int32, weight func(label int32) int) (sum simplex.Sum) {
	for v, label := range labels {
		if w := weight(label); w != 0 {
			sum = append(sum, simplex.Term{Var: int32(v), Weight: int32(w)})
		}
	}
	return sum
}

func between(low int, sum simplex.Sum, high int) simplex.Limit {
	return simplex.Limit{Sum: sum, Low: low, High: high}
}

func atLeast(low int, sum simplex.Sum) simplex.Limit { return between(low, sum, endless) }

func atMost(high int, sum simplex.Sum) simplex.Limit { return between(-endless, sum, high) }

// edgesWhere returns the sum of the edges that pass a test.
func (g *graph) edgesWhere(test func(edge) bool) simplex.Sum {
	sum := simplex.Sum{}
	for i, e := range g.edges {
		if test(e) {
			sum = append(sum, simplex.Term{Var: int32(i), Weight: 1})
		}
	}
	return sum
}

// border returns the sum of the edges that lead out of a set of places.
func (r *relaxation) border(places ...int32) simplex.Sum {
	if len(places) == 1 {
		links := r.places[places[0]].links
		sum := make(simplex.Sum, len(links), len(links)+1)
		for i, l := range links {
			sum[i] = simplex.Term{Var: l.edge, Weight: 1}
		}
		return sum
	}
	clear(r.inside)
	for _, p := range places {
		r.inside[p] = true
	}
	return r.edgesWhere(func(e edge) bool { return r.inside[e.a] != r.inside[e.b] })
}
