package simplex_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/games/crystals/solver/internal/simplex"
)

func pair(a, b int32, low int) simplex.Limit {
	return simplex.Limit{Sum: simplex.Sum{{Var: a, Weight: 1}, {Var: b, Weight: 1}}, Low: low, High: 10}
}

func TestAssumptionsComeAndGo(t *testing.T) {
	p := simplex.New([]float64{1, 1, 1}, 10)
	p.Require(pair(0, 1, 1), true)
	p.Require(pair(0, 2, 1), true)
	p.Require(pair(1, 2, 1), true)
	check := func(want float64) {
		t.Helper()
		if bound, done := p.Solve(100, 100); !done || math.Abs(min(bound, 100)-want) > 0.01 {
			t.Errorf("got the bound %v at %v, want %v", bound, p.X, want)
		}
	}
	check(1.5)
	p.Assume(simplex.Limit{Sum: simplex.Sum{{Var: 0, Weight: 1}}})
	check(2)
	p.Assume(simplex.Limit{Sum: simplex.Sum{{Var: 1, Weight: 1}}})
	check(100)
	p.Retract()
	check(1.5)
}

// Values that keep all limits and cost as little as a valid bound are the best there are.
func TestSolutionMeetsItsBound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		known := rapid.SliceOfN(rapid.IntRange(0, 3), 2, 8).Draw(t, "a solution")
		cost, knownCost := make([]float64, len(known)), 0.0
		for v := range cost {
			cost[v] = float64(rapid.IntRange(0, 9).Draw(t, "cost"))
			knownCost += cost[v] * float64(known[v])
		}
		p := simplex.New(cost, 50)
		var limits []simplex.Limit
		for range 8 {
			var l simplex.Limit
			for v := range known {
				if weight := rapid.IntRange(-1, 2).Draw(t, "weight"); weight != 0 {
					l.Sum, l.Low = append(l.Sum, simplex.Term{Var: int32(v), Weight: int32(weight)}), l.Low+weight*known[v]
				}
			}
			l.Low, l.High = l.Low-rapid.IntRange(0, 2).Draw(t, "below"), l.Low+rapid.IntRange(0, 2).Draw(t, "above")
			limits = append(limits, l)
			p.Require(l, true)
			bound, done := p.Solve(1000, 1000)
			total := 0.0
			for v, x := range p.X {
				total += cost[v] * x
			}
			if !done || bound > knownCost+1e-6 || total > bound+0.1 {
				t.Fatalf("the bound is %v, the solution costs %v and a known one %v", bound, total, knownCost)
			}
			for _, l := range limits {
				if sum := l.Sum.Of(p.X); sum < float64(l.Low)-1e-4 || sum > float64(l.High)+1e-4 {
					t.Fatalf("%v breaks %+v", p.X, l)
				}
			}
		}
	})
}
