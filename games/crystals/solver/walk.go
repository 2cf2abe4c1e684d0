package solver

import (
	"slices"

	"example.com/kindling/world"
)

const mostRemembered = 1 << 16 // positions of one try

// try searches depth first for a winning walk, for at most the given number of steps.
func (s *sketch) try(steps int) Status {
	s.walk, s.budget = s.walk[:0], s.steps+steps
	clear(s.tried)
	switch {
	case s.arrive(0, s.keys, false, 0):
		return Feasible
	case s.steps > s.budget:
		return Unknown
	}
	return Unsolvable
}

// arrive reports whether the walk can win from the part that it has just reached.
// The hash stands for the parts visited and the capacity used.
func (s *sketch) arrive(at int32, keys int, boots bool, hash uint64) (won bool) {
	s.steps++
	if s.steps%256 == 0 && s.effort.over() || s.effort.ended() {
		s.budget = 0
	}
	here := &s.parts[at]
	if here.visits == 0 {
		hash += scramble(^at)
		if here.door {
			keys--
		}
	}
	state := hash + uint64(at)
	if keys < 0 || s.steps > s.budget || s.tried[state] {
		return false
	}
	here.visits++
	defer func() { here.visits-- }()
	stranded, complete := s.lookAhead(at, keys, boots)
	if stranded {
		return false
	}
	if here.visits == 1 {
		keys, boots = keys+here.keys, boots || here.boots
	}
	if complete && at == s.partOf[s.exit] && keys >= s.debt {
		return true
	}
	if len(s.tried) < mostRemembered {
		s.tried[state] = true
	}
	for _, eager := range [...]bool{true, false} { // new ground first, doors and old ground last
		for _, l := range here.links {
			b, next := &s.bundles[l.edge], &s.parts[l.to]
			if b.capacity == 0 || b.wet && !boots || eager != (next.visits == 0 && !next.door) {
				continue
			}
			capacity, hash := b.capacity, hash
			if capacity < endless {
				b.capacity, hash = capacity-1, hash+scramble(l.edge)
			}
			s.walk = append(s.walk, l.edge)
			won = s.arrive(l.to, keys, boots, hash)
			b.capacity = capacity
			if won {
				return true
			}
			s.walk = s.walk[:len(s.walk)-1]
		}
	}
	return false
}

// lookAhead reports whether something undone has been left out of reach, and whether all required parts have been visited.
func (s *sketch) lookAhead(at int32, keys int, boots bool) (stranded, complete bool) {
	s.queue = append(s.queue[:0], at)
	s.parts[at].reached = s.steps
	for i := 0; i < len(s.queue); i++ {
		for _, l := range s.parts[s.queue[i]].links {
			if s.bundles[l.edge].capacity > 0 && s.parts[l.to].reached != s.steps {
				s.parts[l.to].reached = s.steps
				s.queue = append(s.queue, l.to)
			}
		}
	}
	complete = true
	for i := range s.parts {
		p := &s.parts[i]
		missing := p.required && p.visits == 0
		complete = complete && !missing
		if p.reached != s.steps {
			keys -= p.debt
			if keys < 0 || missing || p.needsBoots && !boots {
				return true, false
			}
		}
	}
	return s.parts[s.partOf[s.exit]].reached != s.steps, complete
}

// placesAlongWalk lists the places of each part, in the order that the walk first reaches those.
func (s *sketch) placesAlongWalk() (order []int32) {
	at, listed := int32(0), make([]bool, len(s.parts))
	for step := 0; ; step++ {
		for p, part := range s.partOf {
			if part == at && !listed[at] {
				order = append(order, int32(p))
			}
		}
		listed[at] = true
		if step == len(s.walk) {
			return order
		}
		links := s.parts[at].links
		at = links[slices.IndexFunc(links, func(l link) bool { return l.edge == s.walk[step] })].to
	}
}

func scramble(n int32) uint64 {
	random := world.NewRand(uint64(n))
	return random.Uint64()
}
