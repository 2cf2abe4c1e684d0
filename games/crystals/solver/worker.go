package solver

import (
	"slices"

	"example.com/kindling/games/crystals/solver/internal/simplex"
)

// worker is one thread of a search.
type worker struct {
	*relaxation
	search *search
	effort *effort
	sketch *sketch
	counts []count
	gains  map[uint64]gain

	tollkeeper *tollkeeper // only the first worker gets one, and only in a long search
}

func newWorker(s *search) *worker {
	r := newRelaxation(s.graph, s.effort.best())
	return &worker{relaxation: r, search: s, effort: s.effort, sketch: newSketch(s.graph, r.X, s.effort), gains: map[uint64]gain{}}
}

// enough returns a value above which n holds no route shorter than the best.
func (w *worker) enough(n *node) float64 {
	best := w.effort.best()
	longestBetter := best - 2 + (best+n.parity)%2
	return float64(longestBetter) + 0.001
}

// expand settles n, or returns the cases that replace it. It returns n itself
// if its bound has risen, since another case may now be more promising.
func (w *worker) expand(n *node) []*node {
	w.enter(n)
	for stopAt := n.bound + 1; ; {
		solved := w.relax(n, stopAt)
		w.recordGain(n)
		if !solved {
			return []*node{n}
		}
		splits := w.splits()
		if len(splits) == 0 {
			if n.bound < w.effort.best() && !w.effort.over() {
				w.effort.giveUp("rounding errors were too large for a proof")
			}
			return []*node{n}
		}
		best := w.bestSplit(splits)
		if len(best.options) != 1 {
			return best.children(n)
		}
		n.limits = append(n.limits, best.options[0])
		w.Assume(best.options[0])
	}
}

// relax solves the relaxation of n, adding cuts until it needs none, and raises
// the bound of n. It returns false, sooner, once that reaches stopAt or the best length.
func (w *worker) relax(n *node, stopAt int) bool {
	for {
		value, solved := w.Solve(w.enough(n), w.stepsBetweenLooks())
		n.value, n.bound = min(value, w.enough(n)+2), n.round(value)
		if n.bound >= w.effort.best() || solved && n.bound >= stopAt || w.effort.over() {
			return false
		}
		if solved && w.addCuts() == 0 && !w.addTollCut() {
			return true
		}
		if w.Sums() > rowsPerPlace*len(w.places)+500 {
			w.Tidy()
			if 8*int64(w.Sums())*int64(len(w.edges)) > w.effort.Memory/2 {
				w.effort.giveUp(noMemory)
			}
		}
	}
}

// stepsBetweenLooks returns how many steps of the simplex method are quick enough to take without a look at the clock.
func (w *worker) stepsBetweenLooks() int { return 4 + 1e8/((w.Sums()+500)*(len(w.edges)+500)) }

// enter makes n the current case, and tells the sketch what it has decided about keys, doors and boots.
func (w *worker) enter(n *node) {
	w.Retract()
	clear(w.sketch.shut)
	for ; n != nil; n = n.parent {
		for _, l := range n.limits {
			w.Assume(l)
		}
		for _, t := range n.shut {
			w.sketch.shut[t.Var] = true
		}
	}
	w.Tidy()
	for p, v := range w.used {
		w.sketch.required[p] = v == 0 || w.Least(variable(v)) == 1
	}
}

// splits returns ways to split the current case that rule out X. If there is
// none, X is a real route, and has been offered.
func (w *worker) splits() []split {
	var splits []split
	for _, l := range w.search.learn() {
		if w.breaks(l) {
			splits = append(splits, w.lessonSplit(l))
		}
	}
	if i := slices.IndexFunc(splits, func(s split) bool { return len(s.options) <= 1 }); i >= 0 {
		return splits[i : i+1] // it leaves no choice
	}
	if doors := w.doorSplits(); len(doors) > 0 {
		return doors
	}
	if len(splits) > 0 {
		return splits
	}
	var l *lesson
	var walk []int32
	splits = w.countSplits()
	if len(splits) > 0 {
		l = w.sketch.checkRooms()
	} else {
		walk, l = w.sketch.checkWhole()
	}
	if walk != nil {
		w.effort.offer(w.moves(walk))
	}
	if l != nil && w.breaks(l) {
		w.search.learn(l)
		return []split{w.lessonSplit(l)}
	}
	return splits
}

// breaks reports whether l applies to the current case, and X meets none of its options.
func (w *worker) breaks(l *lesson) bool {
	return !slices.ContainsFunc(l.required, func(p int32) bool { return !w.sketch.required[p] }) &&
		!slices.ContainsFunc(l.options, func(o simplex.Limit) bool { return o.Sum.Of(w.X) > float64(o.Low)-trifle })
}

// lessonSplit returns the options of l that the current case has not ruled out.
func (w *worker) lessonSplit(l *lesson) split {
	s := split{overlap: true}
	for _, o := range l.options {
		if slices.ContainsFunc(o.Sum, func(t simplex.Term) bool { return !w.sketch.shut[t.Var] }) && w.Most(o.Sum) >= o.Low {
			s.options = append(s.options, o)
		}
	}
	s.promise = 30 / float64(1+len(s.options))
	return s
}
