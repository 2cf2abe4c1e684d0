package solver

import (
	"math/bits"
	"slices"

	"example.com/kindling/games/crystals/level"
)

// estimator knows the fewest moves that would finish an easier level: all doors
// are open, lava is cold, and only a dozen well spread crystals are left.
type estimator struct {
	exit    int32
	targets []int32
	far     [][]int32 // from each target, and then from the exit, to each place
	table   []int32   // for each set of targets and each target to begin at; 0 until known
}

const mostTargets = 12

func newEstimator(g *graph) *estimator {
	a := newAtlas(g, 0)
	easy := a.newPage(1, slices.Repeat([]bool{true}, len(g.places)), true)
	easy.open[g.exit] = false
	s := &estimator{exit: g.exit}
	toExit := a.measure(easy, g.exit)
	nearest := slices.Clone(toExit)
	for range min(g.count[level.Crystal], mostTargets) {
		farthest := int32(-1)
		for i, p := range g.places {
			if p.tile == level.Crystal && (farthest < 0 || nearest[i] > nearest[farthest]) {
				farthest = int32(i)
			}
		}
		s.targets, s.far = append(s.targets, farthest), append(s.far, a.measure(easy, farthest))
		for i, d := range s.far[len(s.far)-1] {
			nearest[i] = min(nearest[i], d)
		}
	}
	s.far = append(s.far, toExit)
	s.table = make([]int32, len(s.targets)<<len(s.targets))
	return s
}

// rest returns no more than the moves that are still needed from a place.
func (s *estimator) rest(at int32, taken uint64) int {
	left := 0
	for i, target := range s.targets {
		left |= int(^taken>>target&1) << i
	}
	return int(s.through(at, left))
}

// through returns the fewest moves from a place through a set of targets to the exit.
func (s *estimator) through(at int32, set int) int32 {
	if set == 0 {
		return s.far[len(s.targets)][at]
	}
	fewest := int32(endless)
	for untried := set; untried != 0; untried &= untried - 1 {
		first := bits.TrailingZeros(uint(untried))
		known := &s.table[set*len(s.targets)+first]
		if *known == 0 {
			*known = s.through(s.targets[first], set&^(1<<first))
		}
		fewest = min(fewest, s.far[first][at]+*known)
	}
	return fewest
}
