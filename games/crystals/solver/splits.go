package solver

import (
	"math"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver/internal/simplex"
)

// split is a list of limits, of which every route keeps at least one.
type split struct {
	options []simplex.Limit
	overlap bool    // a route may keep several; they are then all lower limits
	shuts   bool    // the first option shuts a door, or the lava
	promise float64 // a guess at its worth, until its options have been tried
}

// children returns a case for each option.
func (s split) children(n *node) []*node {
	var children []*node
	var earlier []simplex.Limit
	for _, o := range s.options {
		children = append(children, &node{parent: n, limits: append([]simplex.Limit{o}, earlier...), bound: n.bound, parity: n.parity})
		if s.overlap {
			earlier = append(earlier, atMost(o.Low-1, o.Sum))
		}
	}
	if s.shuts {
		children[0].shut = s.options[0].Sum
	}
	return children
}

// doorSplits splits on each door that X passes without paying in full: it stays
// locked, or it takes a key. Lava is like one big door, which takes boots.
func (w *worker) doorSplits() (splits []split) {
	consider := func(through simplex.Sum, paid int32) {
		if times := through.Of(w.X); times > slop && w.Least(variable(paid)) < 1 {
			splits = append(splits, split{options: []simplex.Limit{atMost(0, through), atLeast(1, variable(paid))}, shuts: true, promise: 20 + times})
		}
	}
	if w.count[level.Lava] > 0 {
		consider(w.edgesWhere(func(e edge) bool { return e.wet }), w.wetVar)
	}
	for p, v := range w.used {
		if w.places[p].tile == level.Door {
			consider(w.border(int32(p)), v)
		}
	}
	return splits
}

// count is a sum that in any real route is offset plus a whole number of steps.
type count struct {
	sum          simplex.Sum
	step, offset int
	weight       float64
}

// listCounts returns the counts to split on. A route that goes into a room or a
// place must come out again, so it crosses the border an even number of times.
func (r *relaxation) listCounts() (counts []count) {
	crossings := func(weight float64, places ...int32) {
		c := count{r.border(places...), 2, 0, weight}
		if places[0] == 0 {
			c.offset = 1 // the route begins inside
		}
		counts = append(counts, c)
	}
	rooms := make([][]int32, len(r.places))
	for p := range r.exit {
		crossings(3, p)
		rooms[r.places[p].room] = append(rooms[r.places[p].room], p)
		if r.used[p] != 0 {
			counts = append(counts, count{variable(r.used[p]), 1, 0, 20})
		}
	}
	for _, room := range rooms {
		if len(room) > 1 {
			crossings(20, room...)
		}
	}
	passages := map[[2]int32]int{}
	for i, e := range r.edges {
		counts = append(counts, count{variable(int32(i)), 1, 0, min(float64(e.length), 10)})
		if a, b := r.places[e.a].room, r.places[e.b].room; a != b {
			key := [2]int32{min(a, b), max(a, b)}
			if passages[key] == 0 {
				passages[key] = len(counts)
				counts = append(counts, count{nil, 1, 0, 15})
			}
			passage := &counts[passages[key]]
			passage.sum = append(passage.sum, variable(int32(i))...)
		}
	}
	return counts
}

// countSplits splits on each count that X has made impossible, such as 3 crossings: at most 2, or at least 4.
func (w *worker) countSplits() (splits []split) {
	if w.counts == nil {
		w.counts = w.listCounts()
	}
	for _, c := range w.counts {
		steps := (c.sum.Of(w.X) - float64(c.offset)) / float64(c.step)
		if off := math.Abs(steps - math.Round(steps)); off > slop {
			below := int(math.Floor(steps))*c.step + c.offset
			splits = append(splits, split{options: []simplex.Limit{atMost(below, c.sum), atLeast(below+c.step, c.sum)}, promise: off * c.weight})
		}
	}
	return splits
}

// gain is how much a limit has raised the value of the cases in which it was tried.
type gain struct{ total, times float64 }

func gainKey(l simplex.Limit) uint64 { return l.Sum.Hash() + uint64(l.Low)<<16 + uint64(l.High) }

func (w *worker) recordGain(n *node) {
	if n.parent != nil && !n.valued {
		key := gainKey(n.limits[0])
		g := w.gains[key]
		w.gains[key] = gain{g.total + max(n.value-n.parent.value, 0), g.times + 1}
		n.valued = true
	}
}

// bestSplit returns the split that promises the smallest tree: few options, each of which has gained much before.
func (w *worker) bestSplit(splits []split) (best split) {
	least := math.Inf(1)
	for _, s := range splits {
		size := 0.0
		for _, o := range s.options {
			g := w.gains[gainKey(o)]
			size += 1 / (0.1 + (g.total+s.promise/10)/(g.times+1))
		}
		if size < least {
			least, best = size, s
		}
	}
	return best
}
