package simplex

import "math"

const (
	negligible = 1e-7 // a weight or a price this small is a rounding error
	tolerance  = 1e-6 // a limit may be broken by this much
	leastPivot = 1e-4 // dividing by less would blow up the rounding errors
	tie        = 1e-9
	discount   = 1e-4 // the most that is taken off a cost to break ties
	patience   = 3    // how many calls of Tidy a sum that does not matter survives
)

// times multiplies. The conversion stops some processors from fusing that with
// an addition, which rounds differently: every machine must find the same route.
func times(a, b float64) float64 { return float64(a * b) }

// tableau writes each quantity that is not pinned as a weighted sum of those that are.
type tableau struct {
	pivots  int
	rows    []row
	columns []column
	prices  []float64 // what raising each column by 1 adds to the cost
	spare   [][]float64
	used    []entry
}

type row struct {
	*quantity
	weights   []float64 // one for each column
	value     float64
	steepness float64 // the sum of the squared weights
}

type column struct {
	*quantity
	value float64
}

type entry struct {
	column int
	weight float64
}

func (t *tableau) blankWeights() []float64 {
	if len(t.spare) == 0 {
		return make([]float64, len(t.columns))
	}
	weights := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	clear(weights)
	return weights
}

func (t *tableau) dropRow(i int) {
	t.spare = append(t.spare, t.rows[i].weights)
	t.rows[i] = t.rows[len(t.rows)-1]
	t.rows[i].index = i
	t.rows = t.rows[:len(t.rows)-1]
}

// pinCheaply moves each column to the cheaper end of its span.
func (t *tableau) pinCheaply() {
	for j := range t.columns {
		c, price := &t.columns[j], t.prices[j]
		end := c.low
		if price < -negligible || price <= 0 && c.value == c.high {
			end = c.high
		}
		if step := end - c.value; step != 0 {
			for i := range t.rows {
				t.rows[i].value += times(step, t.rows[i].weights[j])
			}
			c.value = end
		}
	}
}

// worstRow returns the row that is furthest outside its span, and how far it must move; or -1.
func (t *tableau) worstRow() (worst int, move float64) {
	worst, score := -1, 0.0
	for i := range t.rows {
		r := &t.rows[i]
		gap := r.low - r.value
		if gap <= tolerance {
			gap = r.high - r.value
			if gap >= -tolerance {
				continue
			}
		}
		if s := gap * gap / (1 + math.Abs(r.steepness)); s > score {
			worst, move, score = i, gap, s
		}
	}
	return worst, move
}

// cheapestRepair returns the column that moves row i in the given direction at
// the least cost, or -1 if none can. It leaves the row's weights in t.used.
func (t *tableau) cheapestRepair(i int, direction float64) int {
	t.used = t.used[:0]
	best, bestRatio, bestWeight := -1, math.Inf(1), 0.0
	for j, w := range t.rows[i].weights {
		if w == 0 {
			continue
		}
		t.used = append(t.used, entry{j, w})
		c, price, weight := &t.columns[j], t.prices[j], w*direction
		if c.value != c.low {
			price, weight = -price, -weight
		}
		if weight < leastPivot || c.low == c.high {
			continue
		}
		// Among equals, a large weight keeps rounding errors small.
		if ratio := price / weight; ratio < bestRatio-tie || ratio < bestRatio+tie && weight > bestWeight {
			best, bestRatio, bestWeight = j, ratio, weight
		}
	}
	return best
}

// pivot moves row i onto the end of its span, pins it there in place of column
// j, and returns what that adds to the cost.
func (t *tableau) pivot(i, j int, move float64) float64 {
	t.pivots++
	r, c := &t.rows[i], &t.columns[j]
	scale := 1 / r.weights[j]
	step, end := times(move, scale), r.high
	if move > 0 {
		end = r.low
	}
	r.steepness = 0
	for k := range t.used {
		e := &t.used[k]
		e.weight *= -scale
		if e.column == j {
			e.weight = scale
		}
		r.weights[e.column] = e.weight
		r.steepness += times(e.weight, e.weight)
	}
	for k := range t.rows {
		if other := &t.rows[k]; k != i && other.weights[j] != 0 {
			other.value += times(step, other.weights[j])
			other.steepness += substitute(other.weights, j, t.used)
		}
	}
	added := times(t.prices[j], step)
	substitute(t.prices, j, t.used)
	r.value, c.value = c.value+step, end
	r.quantity, c.quantity = c.quantity, r.quantity
	r.pinned, r.index = false, i
	c.pinned, c.index = true, j
	return added
}

// substitute replaces column j of weights by a sum of columns, and returns the change in steepness.
func substitute(weights []float64, j int, sum []entry) (change float64) {
	factor := weights[j]
	weights[j], change = 0, -times(factor, factor)
	for _, e := range sum {
		old := weights[e.column]
		w := old + times(factor, e.weight)
		if w*w < negligible*negligible {
			w = 0
		}
		weights[e.column] = w
		change += times(w, w) - times(old, old)
	}
	return change
}
