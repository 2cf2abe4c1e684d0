package solver

import (
	"slices"

	"example.com/kindling/games/crystals/level"
)

// atlas remembers the distances between places, on a page for each set of open doors and boots.
type atlas struct {
	*graph
	first *page
	pages map[uint64]*page
	room  int64 // the bytes that it may still use
	queue []int32
}

type page struct {
	hash  uint64
	open  []bool // for each place
	boots bool
	rows  [][]int32
	next  []*page // after each door or pair of boots
}

func newAtlas(g *graph, room int64) *atlas {
	a := &atlas{graph: g, pages: map[uint64]*page{}, room: room}
	open := make([]bool, len(g.places))
	for i, p := range g.places {
		open[i] = ground.has(p.tile)
	}
	a.first = a.newPage(0, open, false)
	return a
}

func (a *atlas) newPage(hash uint64, open []bool, boots bool) *page {
	n := len(a.places)
	a.pages[hash] = &page{hash, open, boots, make([][]int32, n), make([]*page, n)}
	a.room -= 33 * int64(n)
	return a.pages[hash]
}

// after returns the page that follows p when a door is opened or boots are taken.
func (a *atlas) after(p *page, place int32) *page {
	if p.next[place] == nil {
		hash := p.hash + scramble(place)
		p.next[place] = a.pages[hash]
		if p.next[place] == nil {
			p.next[place] = a.newPage(hash, slices.Clone(p.open), p.boots || a.places[place].tile == level.Boots)
			p.next[place].open[place] = true
		}
	}
	return p.next[place]
}

// distances returns how far each place is from one of them.
func (a *atlas) distances(p *page, from int32) []int32 {
	if p.rows[from] == nil {
		p.rows[from] = a.measure(p, from)
	}
	return p.rows[from]
}

// measure keeps passing on each shorter distance that it finds, as Bellman and Ford do.
func (a *atlas) measure(p *page, from int32) []int32 {
	far := slices.Repeat([]int32{endless}, len(a.places))
	a.room -= 4 * int64(len(far))
	far[from], a.queue = 0, append(a.queue[:0], from)
	for i := 0; i < len(a.queue); i++ {
		at := a.queue[i]
		for _, l := range a.places[at].links {
			if e := a.edges[l.edge]; far[at]+e.length < far[l.to] && (p.boots || !e.wet) {
				far[l.to] = far[at] + e.length
				if p.open[l.to] {
					a.queue = append(a.queue, l.to)
				}
			}
		}
	}
	return far
}
