package solver

import (
	"math"

	"example.com/kindling/games/crystals/solver/internal/simplex"
)

// tollkeeper finds cuts that know about the order of keys and doors. It puts a
// toll on each way between two rooms. Whatever the tolls, a real route pays at
// least as much as the cheapest win in the outline; the art is to choose them so that X pays less.
// The usual name is a Fenchel cut, or a local cut, and the tolls are its coefficients.
type tollkeeper struct {
	*outline
	walks   []simplex.Sum // the cheapest wins for earlier tolls
	allowed int           // the work that it may have done by now
}

const (
	fare           = 120  // what every win should pay; whole tolls are fine enough at this size
	leastShortfall = 0.02 // the part of the fare by which X must fall short for a cut to be worth having
	tollCost       = 0.03 // keeps the tolls low on ways that X does not take, so that a cut fits other cases too
	mostTollRounds = 1000
	workPerRound   = 200
)

// newTollkeeper returns nil if the level has no outline.
func newTollkeeper(g *graph, e *effort) *tollkeeper {
	if o := newOutline(g, e); o != nil {
		return &tollkeeper{outline: o}
	}
	return nil
}

// cut returns a limit that every route keeps and x breaks, if it finds one in the work that it is allowed.
func (t *tollkeeper) cut(x []float64) (cut simplex.Limit, found bool) {
	before := t.work
	if before >= t.allowed {
		return cut, false
	}
	tolls, least := t.chooseTolls(x)
	if tolls == nil {
		return cut, false
	}
	cut = atLeast(int(least), sumOf(t.bundleOf, func(id int32) int {
		if id == withinPart {
			return 0
		}
		return int(tolls[id])
	}))
	found = shortfall(cut, x) > leastShortfall/4
	if found {
		t.allowed += (t.work - before) * 3 / 4 // success earns it most of its work back
	}
	return cut, found
}

// chooseTolls returns tolls and the least that a win pays, or nothing if x cannot be made to pay less.
//
// That is a linear program of its own: let x pay as little as possible, while
// each win pays the fare. The wins are added one by one, as they are found to dodge it.
func (t *tollkeeper) chooseTolls(x []float64) (tolls []int32, least int32) {
	costs := make([]float64, len(t.bundles))
	for id := range costs {
		costs[id] = tollCost
	}
	for i, id := range t.bundleOf {
		if id != withinPart {
			costs[id] += x[i]
		}
	}
	p := simplex.New(costs, 20*fare)
	tolls = make([]int32, len(costs))
	for round := 1; round <= mostTollRounds && !t.effort.over(); round++ {
		t.work += workPerRound + len(t.walks)/2
		if _, solved := p.Solve(endless, mostTollRounds); !solved {
			continue
		}
		paid := 0.0
		for id, toll := range p.X {
			tolls[id] = int32(math.Round(toll))
			paid += float64(float64(tolls[id]) * (costs[id] - tollCost))
		}
		if paid > fare*(1-leastShortfall) {
			break
		}
		dodger, least := t.dodger(p.X, tolls, fare-(fare-paid)/3) // the last third is not worth the rounds that it takes
		if dodger == nil {
			return tolls, least
		}
		p.Require(atLeast(fare, dodger), false)
		if round%10 == 0 {
			p.Tidy()
		}
	}
	return nil, 0
}

// dodger returns a win that pays less than enough of the exact tolls, looking in
// the quick places first. Failing that, it returns the least that any win pays of the whole ones.
func (t *tollkeeper) dodger(exact []float64, whole []int32, enough float64) (walk simplex.Sum, least int32) {
	for _, known := range t.walks {
		if paid := known.Of(exact); paid < enough {
			walk, enough = known, paid
		}
	}
	if walk != nil {
		return walk, 0
	}
	for _, hurry := range [...]bool{true, false} {
		least, walk = t.cheapest(whole, hurry)
		if walk != nil && walk.Of(exact) < enough {
			t.walks = append(t.walks, walk)
			return walk, 0
		}
	}
	return nil, least
}

// shortfall returns the part of a cut's lower limit that x lacks.
func shortfall(cut simplex.Limit, x []float64) float64 {
	return (float64(cut.Low) - cut.Sum.Of(x)) / float64(max(cut.Low, 1))
}

// addTollCut requires the known toll cut that X breaks most, or else a new one, and reports whether there was any.
func (w *worker) addTollCut() bool {
	var cut simplex.Limit
	worst := leastShortfall / 4
	for _, known := range w.search.shareTollCuts() {
		if lack := shortfall(known, w.X); lack > worst {
			cut, worst = known, lack
		}
	}
	found := cut.Sum != nil
	if !found && w.tollkeeper != nil {
		cut, found = w.tollkeeper.cut(w.X)
		if found {
			w.search.shareTollCuts(cut)
		}
	}
	if found {
		w.Require(cut, false)
	}
	return found
}
