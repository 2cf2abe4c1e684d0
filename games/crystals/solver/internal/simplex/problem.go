// Package simplex finds the cheapest values for some variables, fractions
// allowed, that keep given sums of them within limits: a linear program.
//
// It uses the dual simplex method, which starts from values that are too cheap
// and repairs one broken limit at a time. So limits can be added or changed
// between solves, and the next solve only does the work that the change needs.
package simplex

import (
	"slices"

	"example.com/kindling/world"
)

// Term is a variable times a weight.
type Term struct{ Var, Weight int32 }

// Sum is a list of terms in the order of their variables.
type Sum []Term

// Of returns the value of s for the values x.
func (s Sum) Of(x []float64) (total float64) {
	for _, t := range s {
		total += times(float64(t.Weight), x[t.Var])
	}
	return total
}

// Hash returns a number that is almost surely different for different sums.
func (s Sum) Hash() (hash uint64) {
	for _, t := range s {
		hash = (hash ^ hash>>29 + uint64(t.Var)<<8 + uint64(t.Weight)) * 0x9e3779b97f4a7c15
	}
	return hash
}

// Limit says that Low <= Sum <= High.
type Limit struct {
	Sum       Sum
	Low, High int
}

type span struct{ low, high float64 }

// quantity is a variable or a limited sum. At any moment it is either pinned to
// an end of its span, and has a column of the tableau, or follows from the
// pinned ones, and has a row.
type quantity struct {
	sum      Sum // nil for a variable
	span         // with the assumptions
	required span
	pinned   bool
	index    int // of its row or column
	idle     int // the number of calls of Tidy since it last mattered
	hash     uint64
}

// Problem is a linear program and the state of its solution.
type Problem struct {
	X []float64 // the values of the variables after Solve

	cost      []float64
	left      []float64 // the part of each cost that the last certificate did not use
	roof      float64
	variables []quantity
	sums      []*quantity
	byHash    map[uint64]*quantity
	tableau
}

// New returns a problem with a variable for each cost, none of them negative. The variables
// are from 0 to roof, and no sum may be further from 0 than roof times one of its weights.
func New(cost []float64, roof int) *Problem {
	n := len(cost)
	p := &Problem{X: make([]float64, n), cost: cost, roof: float64(roof), variables: make([]quantity, n), byHash: map[uint64]*quantity{}}
	for v := range p.variables {
		p.variables[v] = quantity{span: span{0, p.roof}, required: span{0, p.roof}}
	}
	p.columns = make([]column, n)
	p.prices = make([]float64, n)
	p.restart()
	return p
}

// restart pins every variable, which also clears all rounding errors.
func (p *Problem) restart() {
	for len(p.rows) > 0 {
		p.dropRow(len(p.rows) - 1)
	}
	random := world.NewRand(uint64(p.pivots))
	for j := range p.variables {
		q := &p.variables[j]
		q.pinned, q.index = true, j
		p.columns[j] = column{q, q.low}
		// Grids are full of ties, on which the method would stall. A tiny discount breaks them.
		p.prices[j] = p.cost[j] - float64(1+random.Int(1000))/(1000/discount)
	}
	for _, q := range p.sums {
		p.addRow(q)
	}
}

// Require adds a limit that every wanted solution keeps. With forever false, it
// is forgotten when it has not mattered for a while.
func (p *Problem) Require(l Limit, forever bool) {
	q := p.find(l.Sum)
	q.required, q.span = q.required.within(l), q.within(l)
	if forever {
		q.idle = -1 << 30
	}
}

// Assume adds a limit that lasts until Retract.
func (p *Problem) Assume(l Limit) {
	q := p.find(l.Sum)
	q.span = q.within(l)
}

// Retract ends all assumptions.
func (p *Problem) Retract() {
	for v := range p.variables {
		p.variables[v].span = p.variables[v].required
	}
	for _, q := range p.sums {
		q.span = q.required
	}
}

// Tidy forgets the sums that have not mattered in the last few calls of it.
func (p *Problem) Tidy() {
	p.sums = slices.DeleteFunc(p.sums, func(q *quantity) bool {
		if q.pinned || q.span != q.required {
			q.idle = min(q.idle, 0)
			return false
		}
		q.idle++
		if q.idle < patience {
			return false
		}
		p.dropRow(q.index)
		delete(p.byHash, q.hash)
		return true
	})
}

// Sums returns the number of sums that have limits.
func (p *Problem) Sums() int { return len(p.sums) }

func (s span) within(l Limit) span {
	return span{max(s.low, float64(l.Low)), min(s.high, float64(l.High))}
}

func (p *Problem) find(sum Sum) *quantity {
	if len(sum) == 1 && sum[0].Weight == 1 {
		return &p.variables[sum[0].Var]
	}
	hash := sum.Hash()
	if q := p.byHash[hash]; q != nil && slices.Equal(q.sum, sum) {
		return q
	}
	all := span{0, p.roof}
	for _, t := range sum {
		all = span{min(all.low, p.roof*float64(t.Weight)), max(all.high, p.roof*float64(t.Weight))}
	}
	q := &quantity{sum: sum, span: all, required: all, hash: hash}
	p.byHash[hash] = q
	p.sums = append(p.sums, q)
	p.addRow(q)
	return q
}

func (p *Problem) addRow(q *quantity) {
	r := row{quantity: q, weights: p.blankWeights()}
	for _, t := range q.sum {
		if v, weight := &p.variables[t.Var], float64(t.Weight); v.pinned {
			r.weights[v.index] += weight
		} else {
			for j, w := range p.rows[v.index].weights {
				r.weights[j] += times(weight, w)
			}
		}
	}
	for j, w := range r.weights {
		if w*w < negligible*negligible {
			r.weights[j] = 0
			continue
		}
		r.value += times(w, p.columns[j].value)
		r.steepness += times(w, w)
	}
	q.pinned, q.index = false, len(p.rows)
	p.rows = append(p.rows, r)
}

func (p *Problem) spanOf(sum Sum) span {
	if len(sum) == 1 && sum[0].Weight == 1 {
		return p.variables[sum[0].Var].span
	}
	if q := p.byHash[sum.Hash()]; q != nil && slices.Equal(q.sum, sum) {
		return q.span
	}
	return span{-p.roof, p.roof}
}

// Most returns the highest value that the limits on sum itself allow it.
func (p *Problem) Most(sum Sum) int { return int(p.spanOf(sum).high) }

// Least returns the lowest value that the limits on sum itself allow it.
func (p *Problem) Least(sum Sum) int { return int(p.spanOf(sum).low) }
