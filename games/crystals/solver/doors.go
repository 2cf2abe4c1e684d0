package solver

import (
	"slices"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/world"
)

// planDoors decides whether b can be won. If so, it returns doors to open, in order.
func planDoors(b *board, e *effort) ([]cell, Result) {
	if e.world.Status == crystals.Dead {
		return nil, lost("the player has died in the lava at "+e.world.Player.String(), e.world.Player)
	}
	if b.count[level.Exit] == 0 {
		return nil, lost("the level has no exit")
	}
	regions, walledOff := findRegions(b)
	if walledOff != 0 {
		return nil, lostAt(b, walledOff, "is walled off")
	}
	if verdict := plainObstacle(b, regions); verdict.Status == Unsolvable {
		return nil, verdict
	}
	s := newDoorSearch(b, regions)
	switch s.run(e) {
	case Unknown:
		return nil, Result{Status: Unknown, Reason: e.reason}
	case Unsolvable:
		return nil, s.explain(b)
	}
	var doors []cell
	for _, r := range s.entered {
		if regions[r].kind == level.Door {
			doors = append(doors, regions[r].cell)
		}
	}
	return doors, Result{Status: Feasible}
}

// wholeKey is one key in the units of holdings.credit: a door can be shared by up to three regions.
const wholeKey = 6

// doorSearch tries the orders in which doors can be opened, depth first.
type doorSearch struct {
	regions []region
	worth   []int   // the most that entering each region can add to the keys, less its share of a door
	seen    []bool  // entered, or waiting
	inside  []bool  // entered
	entered []int32 // in order
	waiting []int32 // the doors and lakes that have been next to an entered region
	holdings
}

// holdings is the part of a doorSearch that is undone by copying.
type holdings struct {
	keys, crystalsLeft int // crystalsLeft counts regions
	boots, exit        bool
	credit             int // no less than the keys that can be left at the end
	hash               [2]uint64
}

func newDoorSearch(b *board, regions []region) *doorSearch {
	n := len(regions)
	s := &doorSearch{regions: regions, worth: make([]int, n), seen: make([]bool, n), inside: make([]bool, n)}
	s.keys = min(b.keys, b.count[level.Door])
	s.credit = s.keys * wholeKey
	for i, r := range regions {
		s.worth[i] = int(r.keys)*wholeKey - s.doorShare(r, b.count[level.Boots] > 0)
		if r.crystal != 0 {
			s.crystalsLeft++
		} else {
			s.worth[i] = max(s.worth[i], 0)
		}
		s.credit += s.worth[i]
	}
	s.enter(0)
	return s
}

// doorShare returns the least part of a key that it costs to get into r.
func (s *doorSearch) doorShare(r region, bootsExist bool) int {
	share := wholeKey
	for _, n := range r.neighbours {
		if other := s.regions[n]; other.kind == level.Door {
			share = min(share, wholeKey/max(len(other.neighbours)-1, 1))
		} else if other.kind == level.Lava && bootsExist {
			return 0
		}
	}
	return share
}

// enter goes into a region, and on into all that can be had without another key.
func (s *doorSearch) enter(first int32) {
	next := len(s.entered)
	for s.admit(first); next < len(s.entered); next++ {
		id := s.entered[next]
		r := &s.regions[id]
		s.collect(id)
		if r.boots && !s.boots {
			s.boots = true
			for _, lake := range s.waiting {
				if s.regions[lake].kind == level.Lava {
					s.admit(lake)
				}
			}
		}
		for _, n := range r.neighbours {
			switch kind := s.regions[n].kind; {
			case s.seen[n] || s.inside[n] || r.kind == level.Exit:
			case kind == level.Door || kind == level.Lava && !s.boots:
				s.seen[n] = true
				s.waiting = append(s.waiting, n)
			default:
				s.admit(n)
			}
		}
	}
}

func (s *doorSearch) admit(id int32) {
	s.inside[id] = true
	s.entered = append(s.entered, id)
}

func (s *doorSearch) collect(id int32) {
	r := &s.regions[id]
	keys := int(r.keys)
	if r.kind == level.Door {
		keys--
	}
	s.keys += keys
	s.credit += keys*wholeKey - s.worth[id]
	s.exit = s.exit || r.kind == level.Exit
	if r.crystal != 0 {
		s.crystalsLeft--
	}
	random := world.NewRand(uint64(id))
	s.hash[0] ^= random.Uint64()
	s.hash[1] ^= random.Uint64()
}

// choice is a moment to come back to, and the next waiting door to try from it.
type choice struct {
	holdings
	entered, waiting, next int
}

func (s *doorSearch) rewind(to choice) {
	for _, id := range s.entered[to.entered:] {
		s.inside[id] = false
	}
	for _, id := range s.waiting[to.waiting:] {
		s.seen[id] = false
	}
	s.holdings, s.entered, s.waiting = to.holdings, s.entered[:to.entered], s.waiting[:to.waiting]
}

func (s *doorSearch) won() bool { return s.exit && s.crystalsLeft == 0 }

func (s *doorSearch) run(e *effort) Status {
	var stack []choice
	tried := map[[2]uint64]bool{}
	for steps := 1; !s.won(); steps++ {
		if steps%64 == 0 && e.over() {
			return Unknown
		}
		if s.keys > 0 && s.credit >= 0 && !tried[s.hash] {
			if int64(len(tried)) < e.Memory/128 {
				tried[s.hash] = true
			}
			if i := slices.IndexFunc(s.waiting, s.paysForItself); i >= 0 {
				s.enter(s.waiting[i])
				continue
			}
			stack = append(stack, choice{s.holdings, len(s.entered), len(s.waiting), 0})
		}
		for ; len(stack) > 0; stack = stack[:len(stack)-1] {
			top := &stack[len(stack)-1]
			s.rewind(*top)
			if i := slices.IndexFunc(s.waiting[top.next:], s.leadsOn); i >= 0 {
				top.next += i + 1
				s.enter(s.waiting[top.next-1])
				break
			}
		}
		if len(stack) == 0 {
			return Unsolvable
		}
	}
	return Feasible
}

// leadsOn reports whether id is a locked door with something new behind it.
func (s *doorSearch) leadsOn(id int32) bool {
	return !s.inside[id] && s.regions[id].kind == level.Door &&
		slices.ContainsFunc(s.regions[id].neighbours, func(n int32) bool { return !s.inside[n] && !s.seen[n] })
}

// paysForItself reports whether opening a door cannot be a mistake: there is a
// key behind it, and any other way to that key would use up a door as well.
func (s *doorSearch) paysForItself(id int32) bool {
	return s.leadsOn(id) && slices.ContainsFunc(s.regions[id].neighbours, func(n int32) bool {
		return !s.inside[n] && s.regions[n].keys > 0 && s.doorShare(s.regions[n], true) == wholeKey
	})
}

// explain names a crystal that is still locked away when the keys have been spent greedily.
func (s *doorSearch) explain(b *board) Result {
	for i := 0; i < len(s.waiting) && s.keys > 0; i++ {
		if s.leadsOn(s.waiting[i]) {
			s.enter(s.waiting[i])
		}
	}
	missed := b.first(level.Exit)
	for i, r := range s.regions {
		if r.crystal != 0 && !s.inside[i] {
			missed = r.crystal
		}
	}
	p := b.pointAt(missed)
	return lost("the keys run out whichever doors are opened, and something stays locked away, such as the "+
		b.tiles[missed].String()+" at "+p.String(), p)
}
