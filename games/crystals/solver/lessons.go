package solver

import (
	"slices"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver/internal/simplex"
)

// A sketch that takes too many steps counts as walkable. That makes a lesson weaker, never wrong.
const (
	stepsToMerge      = 2000
	stepsToStrengthen = 500
	mostRooms         = 80 // with more, a look at the rooms alone is no longer quick
)

// lesson says that a route that visits all the required places keeps at least one of the options.
// The usual name is a nogood, or a logic-based Benders cut.
type lesson struct {
	required []int32
	options  []simplex.Limit
}

// checkRooms returns a lesson if X cannot be walked even with each room shrunk to a point.
// If it can, the order of the rooms becomes the suggestion.
func (s *sketch) checkRooms() *lesson {
	if !s.hasBarriers() {
		return nil
	}
	rooms := s.rooms()
	s.findSupport()
	s.draw(rooms)
	if len(s.parts) > mostRooms {
		return nil
	}
	if s.try(stepsToMerge) == Feasible {
		s.suggestion = s.placesAlongWalk()
		return nil
	}
	if !s.coarsen(rooms) {
		return nil
	}
	return s.lessonFrom(rooms)
}

// checkWhole takes an X of whole numbers. It returns its edges in an order that wins, or else a lesson.
func (s *sketch) checkWhole() (walk []int32, l *lesson) {
	places := apart(len(s.places))
	s.findSupport()
	s.draw(places)
	verdict := s.try(4 * len(s.places))
	if verdict != Feasible {
		if s.coarsen(places) {
			return nil, s.lessonFrom(places)
		}
		s.draw(places)
		verdict = s.try(endless)
	}
	switch verdict {
	case Feasible:
		for _, b := range s.walk {
			walk = append(walk, s.support[b])
		}
	case Unsolvable:
		l = s.lessonFrom(places)
	}
	return walk, l
}

// coarsen merges as many parts as it can while X stays unwalkable.
// The fewer parts remain, the more routes the lesson rules
// out. It returns false if it could merge none.
func (s *sketch) coarsen(parts partition) (merged bool) {
	edges := slices.DeleteFunc(slices.Clone(s.mergeOrder()), func(i int32) bool { return s.shut[i] })
	var refused []edge
	coarser := slices.Clone(parts)
	var mergeMost func(edges []int32)
	mergeMost = func(edges []int32) {
		copy(coarser, parts)
		var merges int
		var last edge
		for _, i := range edges {
			e := s.edges[i]
			ends := parts.ends(e)
			if ends[0] == ends[1] || slices.ContainsFunc(refused, func(r edge) bool { return parts.ends(r) == ends }) {
				continue
			}
			wereApart := coarser.merge(e.a, e.b)
			if wereApart {
				merges, last = merges+1, e
			}
		}
		if merges == 0 || s.effort.ended() {
			return
		}
		s.draw(coarser)
		switch {
		case s.try(stepsToMerge) == Unsolvable:
			copy(parts, coarser)
			merged = true
		case merges == 1:
			refused = append(refused, last)
		default:
			mergeMost(edges[:len(edges)/2])
			mergeMost(edges[len(edges)/2:])
		}
	}
	mergeMost(edges)
	return merged
}

// mergeOrder lists the edges within rooms and then those between, each from short to long.
func (s *sketch) mergeOrder() []int32 {
	if s.ranked == nil {
		keys := make([]int, len(s.edges)) // each leaves its edge as the remainder
		for i, e := range s.edges {
			rank := int(e.length) + len(s.tiles)*oneIf(s.places[e.a].room != s.places[e.b].room)
			keys[i] = rank*len(keys) + i
		}
		slices.Sort(keys)
		for _, key := range keys {
			s.ranked = append(s.ranked, int32(key%len(keys)))
		}
	}
	return s.ranked
}

// lessonFrom turns an unwalkable sketch into a lesson: some bundle must be walked more often.
func (s *sketch) lessonFrom(parts partition) *lesson {
	s.draw(parts)
	bundleOf := s.bundleAll()
	s.raiseCapacities()
	l := &lesson{required: s.neededDecisions()}
	addOption := func(least int, chosen func(bundle int32) bool) {
		if sum := sumOf(bundleOf, func(id int32) int { return oneIf(chosen(id)) }); len(sum) > 0 {
			l.options = append(l.options, atLeast(least, sum))
		}
	}
	addOption(1, func(id int32) bool { return id == ruledOut })
	addOption(1, func(id int32) bool { return id >= 0 && s.bundles[id].capacity == 0 })
	for id, b := range s.bundles {
		if 0 < b.capacity && b.capacity < endless {
			addOption(b.capacity+1, func(other int32) bool { return other == int32(id) })
		}
	}
	return l
}

// raiseCapacities strengthens a lesson by allowing what would not help anyway.
func (s *sketch) raiseCapacities() {
	allow := func(b *bundle, capacity int) bool {
		before := b.capacity
		b.capacity = capacity
		if s.try(stepsToStrengthen) != Unsolvable {
			b.capacity = before
		}
		return b.capacity == capacity
	}
	for id := range slices.Backward(s.bundles) {
		allow(&s.bundles[id], endless)
	}
	for id := range slices.Backward(s.bundles) {
		if b := &s.bundles[id]; b.capacity < endless && allow(b, b.capacity+1) {
			allow(b, b.capacity+1)
		}
	}
}

// neededDecisions returns the keys, doors and boots that must be visited for the sketch to be unwalkable.
func (s *sketch) neededDecisions() (needed []int32) {
	decided := slices.Clone(s.required)
	defer copy(s.required, decided)
	for i, p := range s.places {
		if decided[i] && (p.tile == level.Key || p.tile == level.Door || p.tile == level.Boots) {
			s.required[i] = false
			s.fillParts()
			if s.try(stepsToStrengthen) != Unsolvable {
				s.required[i] = true
				needed = append(needed, int32(i))
			}
		}
	}
	return needed
}
