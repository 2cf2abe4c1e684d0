package firegrid

import (
	"math"

	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// never is the cost of an impossible walk. Two of them still fit in an int32.
const never = math.MaxInt32 / 2

// tour is a route being put together, one stop after another.
type tour struct {
	*search
	carrying bool
	keys     []world.Key
}

func newTour(s *search) *tour {
	s.from(s.start())
	return &tour{search: s, carrying: s.world.Object.Carried}
}

// visit walks to a pose, and picks up or drops the object. Distances are then measured from there.
func (t *tour) visit(p pose) {
	t.keys = append(append(t.keys, t.keysTo(p)...), world.KeySpace)
	if t.carrying {
		t.keys = append(t.keys, world.KeySpace) // lift it again
	}
	t.carrying = true
	t.from(p)
}

// finish returns the keys, without the lift after the last drop.
func (t *tour) finish() []world.Key { return t.keys[:len(t.keys)-1] }

// nearestTour always goes to the nearest fire. It returns nil if it gets late.
func nearestTour(s *search, late func() bool) []world.Key {
	w, t := s.world, newTour(s)
	if w.Object.Lying {
		t.visit(s.nearest(map[cell]bool{s.cellAt(w.Object.At): true}))
	}
	burning := map[cell]bool{}
	for _, fire := range w.Fires {
		burning[s.cellAt(fire)] = true
	}
	for len(burning) > 0 {
		if late() {
			return nil
		}
		next := s.nearest(burning)
		t.visit(next)
		delete(burning, s.ahead(next))
	}
	return t.finish()
}

// stop is a pose that faces one of the targets; bit says which.
type stop struct {
	pose
	bit int
}

// plan is Held and Karp's table. best[served*len(stops)+i] is the least walking
// that is left at stop i when the targets in the set served are done.
type plan struct {
	*search
	stops []stop
	best  []int32
}

// shortestTour returns the fewest keys that serve all targets, or nil if it gets late.
func shortestTour(s *search, targets []grid.Point, late func() bool) []world.Key {
	p := plan{search: s}
	for i, target := range targets {
		for _, side := range s.sides(target) {
			p.stops = append(p.stops, stop{side, 1 << i})
		}
	}
	if !p.fill(1<<len(targets), late) {
		return nil
	}
	t, served := newTour(s), 0
	if s.world.Object.Lying {
		lift := p.bestLift()
		s.from(s.start())
		t.visit(lift)
	}
	for range targets {
		next, _ := p.bestNext(p.walks(), served)
		t.visit(next.pose)
		served |= next.bit
	}
	return t.finish()
}

// fill works back from the set of all targets, and reports whether it finished in time.
func (p *plan) fill(sets int, late func() bool) bool {
	p.best = make([]int32, sets*len(p.stops))
	between := make([][]int32, len(p.stops))
	for served := sets - 2; served > 0; served-- {
		for i, at := range p.stops {
			if served&at.bit == 0 {
				continue
			}
			if between[i] == nil {
				if late() {
					return false
				}
				p.from(at.pose)
				between[i] = p.walks()
			}
			_, p.best[served*len(p.stops)+i] = p.bestNext(between[i], served)
		}
	}
	return true
}

// bestLift chooses the side of the object from which the whole tour is shortest.
func (p *plan) bestLift() (best pose) {
	lifts := p.sides(p.world.Object.At)
	fetches := make([]int32, len(lifts))
	for i, lift := range lifts {
		fetches[i] = p.distance(lift)
	}
	least := int32(never)
	for i, lift := range lifts {
		p.from(lift)
		if _, rest := p.bestNext(p.walks(), 0); fetches[i]+rest < least {
			best, least = lift, fetches[i]+rest
		}
	}
	return best
}

// bestNext chooses the stop to go to, given the walk to each, and returns all the walking that is left.
func (p *plan) bestNext(walks []int32, served int) (next stop, cost int32) {
	cost = never
	for i, s := range p.stops {
		if total := walks[i] + p.best[(served|s.bit)*len(p.stops)+i]; served&s.bit == 0 && total < cost {
			next, cost = s, total
		}
	}
	return next, cost
}

// walks returns the distance to each stop.
func (p *plan) walks() []int32 {
	lengths := make([]int32, len(p.stops))
	for i, to := range p.stops {
		lengths[i] = p.distance(to.pose)
	}
	return lengths
}
