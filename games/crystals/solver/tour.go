package solver

import (
	"iter"
	"slices"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/world"
)

// polish shortens the best route by changing the order of its stops. It keeps
// each item between the same two doors, so the keys still suffice, and it works
// on the board itself, so it suits a level of any size. Its patience is the
// number of random changes to try for each stop.
func polish(b *board, patience int, e *effort) {
	if e.over() {
		return
	}
	f, index := newPathfinder(b.clone()), make([]int32, len(b.tiles))
	over, stops, route := ground, []cell{b.start}, e.route()
	var better []byte
	for done, at := range b.stopsOf(route) {
		stops = append(stops, at)
		tile := b.tiles[at]
		if tile == level.Crystal || tile == level.Key || tile == level.Boots && over.has(level.Lava) {
			continue
		}
		t := newTour(f, over, stops, index, e)
		t.improve(patience)
		for i, stop := range t.stops[1:] {
			better = f.walkTo(better, t.stops[i], stop, over)
		}
		if e.over() {
			better = append(better, route[done:]...)
			break
		}
		if tile == level.Boots {
			over |= anyLava
		}
		f.tiles[at], stops = level.Floor, []cell{at}
	}
	e.offer(string(better))
}

// stopsOf visits each item, door and exit that a route meets, with the number of moves up to it.
func (b *board) stopsOf(route string) iter.Seq2[int, cell] {
	return func(yield func(int, cell) bool) {
		directions, _ := crystals.ParseMoves(route) // it has been replayed already
		at, met := b.start, make([]bool, len(b.tiles))
		for i, d := range directions {
			at += b.steps[d]
			if tile := b.tiles[at]; tile != level.Floor && tile != level.Lava && !met[at] && !yield(i+1, at) {
				return
			}
			met[at] = true
		}
	}
}

// tour is a list of stops, of which all but the first and the last may change places.
type tour struct {
	*pathfinder
	over    tileSet
	effort  *effort
	stops   []cell
	index   []int32 // for each cell of a stop, its place in stops
	near    map[cell][]cell
	lengths map[[2]cell]int32 // each known distance, or minus one that it is known to exceed
	flips   [][2]int          // since the last change that was kept
	unsure  []cell            // the stops that may have a better neighbour
	looked  int
}

const (
	nearestStops     = 6 // the stops that are tried as the next neighbour of each
	longestKick      = 30
	longestFlip      = 10_000 // a longer one takes more time than it is likely to earn
	cellsPerPatience = 20e6   // where ways are slow to find, patience runs out sooner
)

// breadth is how many of them to try at each step of a chain.
var breadth = [...]int{5, 3, 1, 1}

func newTour(f *pathfinder, over tileSet, stops []cell, index []int32, e *effort) *tour {
	t := &tour{
		pathfinder: f, over: over, effort: e, stops: stops, unsure: slices.Clone(stops),
		index: index, near: map[cell][]cell{}, lengths: map[[2]cell]int32{},
	}
	for i, stop := range stops {
		t.index[stop] = int32(i)
	}
	return t
}

// improve settles the tour, then kicks it again and again: it swaps two short
// runs of stops, lets it settle, and undoes all that if it got longer.
func (t *tour) improve(patience int) {
	n := len(t.stops)
	if n < 4 {
		return
	}
	t.settle()
	kicks := patience * n
	random := world.NewRand(uint64(kicks))
	for ; kicks > 0 && t.covered < patience*cellsPerPatience && !t.effort.ended(); kicks-- {
		a := random.Between(1, n-3)
		b := min(a+random.Int(longestKick), n-3)
		c := min(b+1+random.Int(longestKick), n-2)
		s := t.stops
		t.flips, t.unsure = t.flips[:0], append(t.unsure, s[a-1], s[a], s[b], s[b+1], s[c], s[c+1])
		gain := t.gap(a-1, a) + t.gap(b, b+1) + t.gap(c, c+1) - t.gap(a-1, b+1) - t.gap(c, a) - t.gap(b, c+1)
		t.flip(a, b)
		t.flip(b+1, c)
		t.flip(a, c)
		if gain+t.settle() < 0 {
			t.undo(0)
		}
	}
}

// settle makes improvements until it finds no more, and returns the moves saved.
func (t *tour) settle() (saved int) {
	for len(t.unsure) > 0 {
		t.looked++
		if t.looked%16 == 0 && t.effort.over() {
			break
		}
		stop := t.unsure[len(t.unsure)-1]
		t.unsure = t.unsure[:len(t.unsure)-1]
		for _, side := range [...]int{-1, 1} {
			if i := int(t.index[stop]); i+side >= 0 && i+side < len(t.stops) {
				saved += t.chain(t.stops[i+side], stop, 0, t.gap(i, i+side), 0)
			}
		}
	}
	return saved
}

// chain cuts the tour between anchor and loose, and ties loose to a stop near
// it, by reversing the stops in between. That leaves another stop next to the
// anchor; if the tour is no shorter yet, that one is cut loose in turn. Credit
// is the length cut less the length tied. It returns the moves saved.
func (t *tour) chain(anchor, loose, former cell, credit, depth int) int {
	tries := breadth[depth]
	for _, near := range t.nearest(loose) {
		left := credit - t.length(loose, near, endless)
		if left <= 0 || tries == 0 {
			break
		}
		i, j := int(t.index[loose]), int(t.index[near])
		side := int(t.index[anchor]) - i
		if j+side < 0 || j+side >= len(t.stops) || near == anchor || near == former || j+side == i || max(i-j, j-i) > longestFlip {
			continue
		}
		tries--
		freed, mark := t.stops[j+side], len(t.flips)
		left += t.gap(j, j+side)
		t.flip(min(i, j)+(side+1)/2, max(i, j)+(side-1)/2)
		saved := left - t.length(anchor, freed, left)
		if saved <= 0 && depth+1 < len(breadth) {
			saved = t.chain(anchor, freed, near, left, depth+1)
		}
		if saved > 0 {
			t.unsure = append(t.unsure, anchor, loose, near, freed)
			return saved
		}
		t.undo(mark)
	}
	return 0
}

// flip reverses the stops from i to j.
func (t *tour) flip(i, j int) {
	t.flips = append(t.flips, [2]int{i, j})
	slices.Reverse(t.stops[i : j+1])
	for ; i <= j; i++ {
		t.index[t.stops[i]] = int32(i)
	}
}

func (t *tour) undo(mark int) {
	for _, f := range slices.Backward(t.flips[mark:]) {
		t.flip(f[0], f[1])
	}
	t.flips = t.flips[:mark]
}

func (t *tour) nearest(from cell) []cell {
	near, known := t.near[from]
	if !known {
		t.walk(nil, from, t.over, func(c cell) bool {
			if i := int(t.index[c]); i < len(t.stops) && t.stops[i] == c && t.over.has(t.tiles[c]) {
				near = append(near, c)
			}
			return len(near) == min(nearestStops, len(t.stops)-3) // neither end counts, and a search for too many floods the map
		})
		if int64(len(t.near)) > t.effort.Memory/1024 {
			clear(t.near)
		}
		t.near[from] = near
	}
	return near
}

func (t *tour) gap(i, j int) int { return t.length(t.stops[i], t.stops[j], endless) }

// length returns the distance between two stops, or anything from limit up if it is no less than that.
func (t *tour) length(a, b cell, limit int) int {
	if t.crowFlies(a, b) >= limit {
		return limit
	}
	key := [2]cell{min(a, b), max(a, b)}
	known := int(t.lengths[key])
	if known > 0 {
		return known
	}
	if -known >= limit {
		return limit
	}
	if int64(len(t.lengths)) > t.effort.Memory/512 {
		clear(t.lengths)
	}
	length := t.distance(a, b, t.over, limit)
	t.lengths[key] = int32(length)
	if length >= limit {
		t.lengths[key] = -int32(limit)
	}
	return length
}
