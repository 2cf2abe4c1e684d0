package solver

import (
	"slices"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/world"
)

// wholeKey is one key in the units of holdings.credit: a door can be shared by up to three regions.
const wholeKey = 6

// doorSearch tries the orders in which doors can be opened, depth first.
type doorSearch struct {
	regions []region
	worth   []int   // the most that entering each region can add to the keys, less its share of a door
	seen    []bool  // entered, or waiting
	inside  []bool  // entered
	entered []int32 // in order
	older   []int32 // for each waiting region, the one to try after it, or 0
	waiting []int32 // the doors and lakes that have been next to an entered region
	holdings
}

// holdings is the part of a doorSearch that is undone by copying.
type holdings struct {
	keys, crystalsLeft int   // crystalsLeft counts regions
	locked             int   // doors
	vaults             int   // with crystals, whose doors are waiting
	newest             int32 // the waiting region to try first, or 0
	boots, exit        bool
	credit             int // no less than the keys that can be left at the end
	hash               [2]uint64
}

func newDoorSearch(b *board, regions []region) *doorSearch {
	n := len(regions)
	s := &doorSearch{regions: regions, older: make([]int32, n), worth: make([]int, n), seen: make([]bool, n), inside: make([]bool, n)}
	s.keys = min(b.keys, b.count[level.Door])
	s.credit, s.locked = s.keys*wholeKey, b.count[level.Door]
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
				s.older[n], s.newest = s.newest, n
				if vault := s.vault(n); vault != nil && vault.crystal != 0 {
					s.vaults++
				}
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
	if r.kind == level.Door {
		s.locked--
		if !slices.ContainsFunc(r.neighbours, s.isBarrier) {
			id = -1 // it matters what such doors have led to and how many they were, not which
		}
	}
	random := world.NewRand(uint64(id))
	s.hash[0] += random.Uint64()
	s.hash[1] += random.Uint64()
}

func (s *doorSearch) isBarrier(id int32) bool {
	return s.regions[id].kind == level.Door || s.regions[id].kind == level.Lava
}

// choice is a moment to come back to, and the next waiting region to try from it.
type choice struct {
	holdings
	entered, waiting int
	untried          int32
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

// won reports whether all that is missing lies in vaults for which there are keys.
func (s *doorSearch) won() bool { return s.exit && s.crystalsLeft == s.vaults && s.keys >= s.vaults }

// vault returns the dead end behind a door, if it holds no keys or boots. Such a door can wait until the end.
func (s *doorSearch) vault(id int32) *region {
	if door := s.regions[id]; door.kind == level.Door && len(door.neighbours) == 2 {
		for _, n := range door.neighbours {
			if r := &s.regions[n]; n != 0 && r.kind == level.Floor && len(r.neighbours) == 1 && r.keys == 0 && !r.boots {
				return r
			}
		}
	}
	return nil
}

// plan returns the doors that a won search has opened, and then those of the vaults.
func (s *doorSearch) plan() (doors []cell) {
	for _, id := range s.entered {
		if s.regions[id].kind == level.Door {
			doors = append(doors, s.regions[id].cell)
		}
	}
	for _, id := range s.waiting {
		if vault := s.vault(id); vault != nil && vault.crystal != 0 {
			doors = append(doors, s.regions[id].cell)
		}
	}
	return doors
}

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
			s.newest = s.find(s.newest, len(s.waiting), s.leadsOn) // the others never will again
			if door := s.find(s.newest, 100, s.cannotHurt); door != 0 {
				s.enter(door)
				continue
			}
			stack = append(stack, choice{s.holdings, len(s.entered), len(s.waiting), s.newest})
		}
		for ; len(stack) > 0; stack = stack[:len(stack)-1] {
			top := &stack[len(stack)-1]
			s.rewind(*top)
			if door := s.find(top.untried, len(s.waiting), s.leadsOn); door != 0 {
				top.untried = s.older[door]
				s.enter(door)
				break
			}
		}
		if len(stack) == 0 {
			return Unsolvable
		}
	}
	return Feasible
}

// find tests some waiting regions, from one to older ones, and returns the first that passes, or 0.
func (s *doorSearch) find(from int32, most int, test func(int32) bool) int32 {
	for ; from != 0 && most > 0; from, most = s.older[from], most-1 {
		if test(from) {
			return from
		}
	}
	return 0
}

// leadsOn reports whether id is a locked door with more than a vault behind it.
func (s *doorSearch) leadsOn(id int32) bool {
	return !s.inside[id] && s.regions[id].kind == level.Door && s.vault(id) == nil &&
		slices.ContainsFunc(s.regions[id].neighbours, func(n int32) bool { return !s.inside[n] && !s.seen[n] })
}

// cannotHurt reports whether opening a door is sure to be no mistake: there are keys for
// all doors, or one behind this door that no other way would get without using up a door.
func (s *doorSearch) cannotHurt(id int32) bool {
	return s.leadsOn(id) && (s.keys >= s.locked || slices.ContainsFunc(s.regions[id].neighbours, func(n int32) bool {
		return !s.inside[n] && s.regions[n].keys > 0 && s.doorShare(s.regions[n], true) == wholeKey
	}))
}
