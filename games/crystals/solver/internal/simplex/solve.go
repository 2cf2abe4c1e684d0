package simplex

import (
	"math"
	"slices"
)

// Solve takes at most the given number of steps, and stops early once the cost
// exceeds enough. No values within the limits cost less than the bound that it
// returns. If done is true and the bound is below enough, X is the solution.
func (p *Problem) Solve(enough float64, steps int) (bound float64, done bool) {
	if p.contradictory() {
		return math.Inf(1), true
	}
	p.pinCheaply()
	cost := 0.0
	for j, c := range p.columns {
		cost += times(p.prices[j], c.value)
	}
	for ; cost <= enough+0.01; steps-- {
		i, move := p.worstRow()
		if i < 0 {
			break
		}
		if steps == 0 {
			bound, _ = p.checked(p.certify(p.prices), cost-0.005)
			return bound, false
		}
		j := p.cheapestRepair(i, math.Copysign(1, move))
		if j < 0 {
			// Nothing can repair this row, so a high enough price on it proves any bound.
			return p.checked(p.certifyImpossible(i, (enough+1-cost)/move), enough)
		}
		cost += p.pivot(i, j, move)
	}
	for v := range p.variables {
		if q := &p.variables[v]; q.pinned {
			p.X[v] = p.columns[q.index].value
		} else {
			p.X[v] = p.rows[q.index].value
		}
	}
	if p.drifted() {
		p.restart()
		return 0, false
	}
	return p.checked(p.certify(p.prices), cost-0.005)
}

func (p *Problem) contradictory() bool {
	return slices.ContainsFunc(p.sums, func(q *quantity) bool { return q.low > q.high }) ||
		slices.ContainsFunc(p.variables, func(q quantity) bool { return q.low > q.high })
}

// checked starts afresh if rounding errors have made the bound worse than the tableau promised.
func (p *Problem) checked(bound, promised float64) (float64, bool) {
	if bound >= promised {
		return bound, true
	}
	p.restart()
	return 0, false
}

// certify turns prices on the pinned sums into a bound. It trusts nothing in the
// tableau: for any prices at all, the cost is each price times its sum, plus
// what is left of each variable's cost times that variable, and each of these
// products is least at one end of a span.
func (p *Problem) certify(prices []float64) (bound float64) {
	p.left = append(p.left[:0], p.cost...)
	for j, c := range p.columns {
		if c.sum != nil {
			bound += p.charge(c.quantity, prices[j])
		}
	}
	return bound + p.remainder()
}

// certifyImpossible is certify with a price on row i as well, paid for by the columns.
func (p *Problem) certifyImpossible(i int, price float64) float64 {
	r := p.rows[i]
	prices := slices.Clone(p.prices)
	for j, w := range r.weights {
		prices[j] -= times(price, w)
	}
	bound := p.certify(prices)
	if r.sum != nil {
		bound -= p.remainder()
		bound += p.charge(r.quantity, price)
		bound += p.remainder()
	}
	return bound
}

// charge takes a price times a sum out of the costs that are left, and returns the least that it can be.
func (p *Problem) charge(q *quantity, price float64) float64 {
	for _, t := range q.sum {
		p.left[t.Var] -= times(price, float64(t.Weight))
	}
	return q.least(price)
}

func (p *Problem) remainder() (bound float64) {
	for v, left := range p.left {
		bound += p.variables[v].least(left)
	}
	return bound
}

func (s span) least(price float64) float64 {
	if price < 0 {
		return times(price, s.high)
	}
	return times(price, s.low)
}

// drifted reports whether rounding errors have made X disagree with the sums.
func (p *Problem) drifted() bool {
	for _, c := range p.columns {
		if c.sum != nil && !(math.Abs(c.sum.Of(p.X)-c.value) < 10*tolerance) {
			return true
		}
	}
	for _, r := range p.rows {
		if r.sum != nil && !(math.Abs(r.sum.Of(p.X)-r.value) < 10*tolerance) {
			return true
		}
	}
	return false
}
