package solver

import (
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver/internal/simplex"
)

// outline is an easier game, small enough to be played in full. Each room is one
// part, and the task is to unlock a way to every crystal and then go to the exit.
// Every real route wins this game too.
type outline struct {
	*sketch
	bundleOf []int32 // each edge
	stages   []stage
	spots    []spot            // one for each part, stage after stage
	stageFor map[uint64]int32  // by its pending parts
	first    int32             // the stage at the start
	work     int               // roughly the spots that have been looked at
	waiting  [mostPaid][]int32 // spots, by what was paid to reach them
}

// stage is the positions in which the same doors, keys and boots have been taken.
type stage struct {
	pending uint64 // a bit for each part that still holds one
	keys    int
	boots   bool
	walked  bool // some cheapest walk has gone through it
}

// spot is a position: a part in a stage.
type spot struct {
	paid, from, bundle int32 // the cheapest way here so far
	becomes            int32 // the stage that entering it leads to, or unexplored
}

const (
	unlocked      = 0 // the stage in which the task is done, and nothing bars the way any more
	unexplored    = -1
	mostPaid      = 2 * fare
	mostParts     = 64
	mostStages    = 30_000
	bytesPerStage = 2000
)

// newOutline returns nil if the level has nothing to unlock, or too many rooms.
func newOutline(g *graph, e *effort) *outline {
	if !g.hasBarriers() {
		return nil
	}
	s := newSketch(g, nil, e)
	for i, p := range g.places {
		s.required[i] = p.tile == level.Crystal
	}
	s.draw(g.rooms())
	if len(s.parts) > mostParts {
		return nil
	}
	o := &outline{sketch: s, bundleOf: s.bundleAll(), stageFor: map[uint64]int32{}}
	first := stage{keys: g.keys + s.parts[0].keys, boots: s.parts[0].boots, walked: true}
	for i, p := range s.parts {
		if i > 0 && (p.door || p.keys > 0 || p.boots) {
			first.pending |= 1 << i
		}
	}
	o.add(stage{boots: true, walked: true})
	o.first = o.find(first)
	return o
}

func (o *outline) add(s stage) int32 {
	o.stages = append(o.stages, s)
	for range o.parts {
		o.spots = append(o.spots, spot{paid: endless, becomes: unexplored})
	}
	o.work += len(o.parts)
	return int32(len(o.stages) - 1)
}

// find returns the number of a stage. Once there are too many, a new one counts
// as unlocked, which only makes the game easier.
func (o *outline) find(s stage) int32 {
	if id, known := o.stageFor[s.pending]; known {
		return id
	}
	if len(o.stages) >= int(min(mostStages, o.effort.Memory/8/bytesPerStage)) || o.isUnlocked(s) {
		return unlocked
	}
	o.stageFor[s.pending] = o.add(s)
	return o.stageFor[s.pending]
}

// isUnlocked reports whether all crystals and the exit can be reached without another key or boots.
func (o *outline) isUnlocked(s stage) bool {
	exit, inReach := o.partOf[o.exit], uint64(1)
	o.queue = append(o.queue[:0], 0)
	for i := 0; i < len(o.queue); i++ {
		for _, l := range o.parts[o.queue[i]].links {
			barred := o.bundles[l.edge].wet && !s.boots || o.parts[l.to].door && s.pending>>l.to&1 != 0
			if !barred && inReach>>l.to&1 == 0 && o.queue[i] != exit {
				inReach, o.queue = inReach|1<<l.to, append(o.queue, l.to)
			}
		}
	}
	for i := range o.parts {
		if o.parts[i].required && inReach>>i&1 == 0 {
			return false
		}
	}
	return inReach>>exit&1 != 0
}

// follow returns the stage after taking a link in another, and whether the rules allow that.
func (o *outline) follow(id int32, l link) (next int32, allowed bool) {
	s, to := o.stages[id], &o.parts[l.to]
	switch {
	case o.bundles[l.edge].wet && !s.boots || l.to == o.partOf[o.exit] && id != unlocked:
		return id, false
	case s.pending>>l.to&1 == 0:
		return id, true
	case to.door && s.keys == 0:
		return id, false
	}
	at := id*int32(len(o.parts)) + l.to
	if o.spots[at].becomes == unexplored {
		next = o.find(stage{pending: s.pending &^ (1 << l.to), keys: s.keys + to.keys - oneIf(to.door), boots: s.boots || to.boots})
		o.spots[at].becomes = next
	}
	return o.spots[at].becomes, true
}

// cheapest returns the least that a win pays, given a toll for each bundle, and
// how often that walk takes each; or mostPaid and nil, if no win pays less. It is
// Dijkstra's search. In a hurry it keeps to the stages of earlier cheapest walks.
func (o *outline) cheapest(tolls []int32, hurry bool) (int32, simplex.Sum) {
	o.forget()
	parts := int32(len(o.parts))
	start, goal := o.first*parts, unlocked*parts+o.partOf[o.exit]
	o.reach(start, 0, start, 0)
	for paid := range int32(mostPaid) {
		for i := 0; i < len(o.waiting[paid]); i++ {
			at := o.waiting[paid][i]
			if at == goal {
				return paid, o.retrace(start, goal)
			}
			if o.spots[at].paid < paid {
				continue
			}
			o.work++
			for _, l := range o.parts[at%parts].links {
				if total := paid + tolls[l.edge]; total < mostPaid {
					if next, allowed := o.follow(at/parts, l); allowed && (!hurry || o.stages[next].walked) {
						o.reach(next*parts+l.to, total, at, l.edge)
					}
				}
			}
		}
	}
	return mostPaid, nil
}

func (o *outline) forget() {
	for paid, spots := range &o.waiting {
		for _, at := range spots {
			o.spots[at].paid = endless
		}
		o.waiting[paid] = spots[:0]
	}
}

func (o *outline) reach(at, paid, from, bundle int32) {
	if s := &o.spots[at]; paid < s.paid {
		s.paid, s.from, s.bundle = paid, from, bundle
		o.waiting[paid] = append(o.waiting[paid], at)
	}
}

func (o *outline) retrace(start, at int32) simplex.Sum {
	times := make([]int32, len(o.bundles))
	for ; at != start; at = o.spots[at].from {
		times[o.spots[at].bundle]++
		o.stages[int(at)/len(o.parts)].walked = true
	}
	return sumOf(times, func(n int32) int { return int(n) })
}
