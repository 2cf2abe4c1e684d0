package solver

import (
	"math"

	"example.com/kindling/games/crystals/solver/internal/simplex"
)

// node is a case: the routes that keep its limits and those of its ancestors.
type node struct {
	parent *node
	limits []simplex.Limit
	shut   simplex.Sum // the edges of a door that stays locked, or of lava left alone
	bound  int         // none of its routes is shorter
	parity int         // of the length of all its routes
	value  float64     // of its relaxation, before rounding
	valued bool        // its gain has been recorded
	age    int
}

// round turns a bound from the relaxation into a length that a route of n could have.
func (n *node) round(bound float64) int {
	whole := int(math.Ceil(max(min(bound, endless)-1e-5, 0)))
	return max(n.bound, whole+(whole+n.parity)%2)
}

// roots splits all routes by the colour of their exit. On a chessboard each move
// changes the colour, so that decides whether the length is odd or even.
func roots(g *graph) (nodes []*node) {
	colour := func(c cell) int { return g.pointAt(c).X + g.pointAt(c).Y }
	for parity := range 2 {
		others := g.edgesWhere(func(e edge) bool {
			return e.b == g.exit && (colour(g.start)+colour(g.places[e.a].cell)+int(e.length))%2 != parity
		})
		if len(others) < len(g.places[g.exit].links) {
			nodes = append(nodes, &node{limits: []simplex.Limit{atMost(0, others)}, bound: parity, parity: parity})
		}
	}
	return nodes
}

// nodeHeap gives the least bound first and, among equals, the newest node.
type nodeHeap []*node

func (h nodeHeap) Len() int      { return len(h) }
func (h nodeHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *nodeHeap) Push(n any)   { *h = append(*h, n.(*node)) }

func (h nodeHeap) Less(i, j int) bool {
	return h[i].bound < h[j].bound || h[i].bound == h[j].bound && h[i].age > h[j].age
}

func (h *nodeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
