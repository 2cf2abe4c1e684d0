package solver

import (
	"math/bits"
	"slices"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/world"
)

// annealer looks for a good route while the search is still far from any. It
// lists all places in the order that they are visited, the unused ones after
// the exit, and changes the list at random. At first it also keeps changes for
// the worse, to get away from a poor choice of doors; then fewer and fewer.
type annealer struct {
	*atlas
	random   world.Rand
	order    []int32
	index    []int      // of each place in order
	states   []position // after each place of order
	proposal []int32    // order with a change that may be kept
	ahead    []position
}

// position is the state of a walk through some places.
type position struct {
	length, keys int32
	page         *page // nil after the exit
}

// How much worse a change may be at first, in 256ths of the usual way from one place to the next.
const (
	hot  = 192 // enough to choose other doors
	warm = 96  // enough to reorder the places of a room
)

// orderOf lists the places that a route visits.
func (g *graph) orderOf(route string) []int32 {
	order := []int32{0}
	for _, stop := range g.stopsOf(route) {
		order = append(order, g.placeAt(stop))
	}
	return order
}

// anneal tries the given number of changes to an order of places from the start
// to the exit, and offers the best that it meets. An order that cannot be walked is left alone.
func anneal(g *graph, order []int32, changes, warmth int, e *effort) {
	n := len(g.places)
	a := &annealer{
		atlas: newAtlas(g, e.Memory/8), random: world.NewRand(uint64(changes)), order: order,
		index: make([]int, n), states: make([]position, n), ahead: make([]position, n),
	}
	for p := range g.exit {
		if !slices.Contains(a.order, p) {
			a.order = append(a.order, p)
		}
	}
	a.states[0] = position{0, int32(g.keys), a.first}
	a.proposal = slices.Clone(a.order)
	if !a.keep(1, n-1, endless-1) {
		return
	}
	best, least := slices.Clone(a.order), a.states[n-1].length
	hottest := warmth * e.best() / n // in 256ths of a move
	for left := changes; left > 0 && a.room > 0 && (left%256 != 0 || !e.over()); left-- {
		heat := 1 + hottest*left/changes*left/changes
		allowed := (a.random.Int(heat) + heat*bits.TrailingZeros64(a.random.Uint64())) / 256
		from, to := a.change()
		kept := a.keep(from, to, int32(allowed))
		if kept && a.states[n-1].length < least {
			best, least = append(best[:0], a.order...), a.states[n-1].length
		}
	}
	if int(least) < e.best() {
		e.offer(a.spell(best))
	}
}

// change makes proposal differ from order between two indexes, so that a random place comes next to a neighbour.
func (a *annealer) change() (from, to int) {
	n := len(a.order)
	i := a.random.Int(n)
	j := a.random.Int(n)
	if links := a.places[a.order[i]].links; len(links) > 0 && a.random.Int(8) > 0 {
		j = a.index[links[a.random.Int(len(links))].to]
	}
	shift := a.random.Int(2)
	from, to = max(min(i, j)+shift, 1), max(max(i, j)+shift-1, 1)
	from = min(from, to)
	run := a.proposal[from : to+1]
	cut := a.random.Int(min(len(run), 1<<a.random.Int(6))) + 1
	if a.random.Int(2) == 0 {
		cut = len(run) - cut
	}
	switch kind := a.random.Int(8); {
	case kind == 0:
		run[0], run[len(run)-1] = run[len(run)-1], run[0]
		return from, to
	case kind > 1: // the two sides of the cut trade places, perhaps with one turned round
		if kind != 2 && kind != 3 {
			slices.Reverse(run[:cut])
		}
		if kind != 4 && kind != 5 {
			slices.Reverse(run[cut:])
		}
	}
	slices.Reverse(run)
	return from, to
}

// keep adopts proposal if it wins and is longer by at most allowed, and otherwise restores it.
func (a *annealer) keep(from, to int, allowed int32) bool {
	last := len(a.order) - 1
	most, now := a.states[last].length+allowed, a.states[from-1]
	i := from
	for ; i <= last; i++ {
		now = a.step(now, a.proposal[i-1], a.proposal[i])
		if now.length > most {
			break
		}
		if was := a.states[i]; i > to && now.page == was.page && now.keys == was.keys && now.length-was.length > allowed {
			break // the rest is unchanged, so it will stay this much longer
		}
		a.ahead[i] = now
	}
	if i <= last {
		copy(a.proposal[from:to+1], a.order[from:])
		return false
	}
	copy(a.states[from:], a.ahead[from:])
	for i := from; i <= to; i++ {
		a.order[i], a.index[a.proposal[i]] = a.proposal[i], i
	}
	return true
}

// step walks on to a place. The length becomes more than endless if the rules forbid it.
func (a *annealer) step(now position, from, to int32) position {
	tile := a.places[to].tile
	if now.page == nil && tile != level.Crystal {
		return now
	}
	if now.page == nil || tile == level.Door && now.keys == 0 {
		return position{length: 2 * endless}
	}
	now.length += a.distances(now.page, from)[to]
	switch tile {
	case level.Key:
		now.keys++
	case level.Door:
		now.keys, now.page = now.keys-1, a.after(now.page, to)
	case level.Boots:
		now.page = a.after(now.page, to)
	case level.Exit:
		now.keys, now.page = 0, nil
	}
	return now
}

func (a *annealer) spell(order []int32) string {
	f, over := newPathfinder(a.clone()), ground
	var moves []byte
	at := a.start
	for _, p := range order[1:slices.Index(order, a.exit)] {
		moves = f.walkTo(moves, at, a.places[p].cell, over)
		at = a.places[p].cell
		if f.tiles[at] == level.Boots {
			over |= anyLava
		}
		f.tiles[at] = level.Floor
	}
	moves, _ = f.walk(moves, at, over, func(c cell) bool { return f.tiles[c] == level.Exit })
	return string(moves)
}
