package solver

import "example.com/kindling/games/crystals/level"

// sketch asks whether the edges of a relaxed solution can be walked in an order
// that has each key before its door, and boots before lava.
//
// It may first merge places into parts, inside which everything is free. That
// only makes walking easier, so if even the sketch cannot be walked, neither
// can any route that goes between the parts no more often than this one.
// The usual name is an abstraction, made by contracting the graph.
type sketch struct {
	*graph
	effort     *effort
	times      []float64 // how often each edge may be walked
	support    []int32   // the edges that may be walked at all
	required   []bool    // the places that must be visited
	shut       []bool    // the edges that the current case has ruled out
	beyondLava []bool    // the places with no dry way from the start
	ranked     []int32   // the edges, in the order to merge along them

	partOf  []int32
	parts   []part
	bundles []bundle
	debt    int // of all parts

	walk          []int32 // the bundles taken so far
	suggestion    []int32 // an order of places, from the last X that could be walked from room to room
	tried         map[uint64]bool
	steps, budget int
	queue         []int32
}

const trifle = 0.1 // a fraction of a walk this small is not rounded up

type part struct {
	contents
	links           []link // to other parts, by bundles
	size            int
	visits, reached int // reached is the last step at which it was within reach
}

type contents struct {
	keys       int
	debt       int  // the keys spent on doors inside, due when the part is left for good
	door       bool // it is a door alone, which takes its key on the way in
	boots      bool
	needsBoots bool
	required   bool
}

// bundle is all the dry edges, or all the wet ones, between two parts.
type bundle struct {
	wet      bool
	times    float64
	capacity int // how many more times it may be taken, or endless
}

func newSketch(g *graph, times []float64, e *effort) *sketch {
	n := len(g.places)
	s := &sketch{
		graph: g, effort: e, times: times, tried: map[uint64]bool{}, shut: make([]bool, len(g.edges)),
		required: make([]bool, n), beyondLava: make([]bool, n), partOf: make([]int32, n), parts: make([]part, n),
	}
	dry := apart(n)
	for _, e := range g.edges {
		if !e.wet && e.b != g.exit {
			dry.merge(e.a, e.b)
		}
	}
	for p := range g.exit {
		s.beyondLava[p] = dry.leader(p) != 0
	}
	return s
}

func (s *sketch) findSupport() {
	s.support = s.support[:0]
	for i := range s.edges {
		if s.times[i] > slop {
			s.support = append(s.support, int32(i))
		}
	}
}

// draw makes the sketch of the given parts.
func (s *sketch) draw(parts partition) {
	s.parts, s.bundles = s.parts[:0], s.bundles[:0]
	for i, earlier := range parts {
		if id := len(s.parts); earlier == int32(i) {
			s.partOf[i], s.parts = int32(id), s.parts[:id+1]
			s.parts[id] = part{links: s.parts[id].links[:0]}
		} else {
			s.partOf[i] = s.partOf[earlier]
		}
		s.parts[s.partOf[i]].size++
	}
	s.fillParts()
	for _, i := range s.support {
		e := s.edges[i]
		if a, b := s.partOf[e.a], s.partOf[e.b]; a != b {
			id := s.bundleFor(a, b, e.wet)
			s.bundles[id].times += s.times[i]
			s.bundles[id].capacity = int(s.bundles[id].times + 1 - trifle)
		}
	}
}

func (s *sketch) fillParts() {
	s.debt = 0
	for i := range s.parts {
		s.parts[i].contents = contents{}
	}
	for i := range s.places {
		p, required := &s.parts[s.partOf[i]], s.required[i]
		p.required = p.required || required
		p.needsBoots = p.needsBoots || required && s.beyondLava[i]
		switch tile := s.places[i].tile; {
		case tile == level.Key:
			p.keys++
		case tile == level.Boots:
			p.boots = true
		case tile == level.Door && p.size == 1:
			p.door = true
		case tile == level.Door && required:
			p.debt++
			s.debt++
		}
	}
}

// What stands in for the bundle of an edge that is in none.
const (
	withinPart = -1
	ruledOut   = -2
)

// bundleAll returns the bundle of each edge. It adds the bundles that X does not take, with no capacity.
func (s *sketch) bundleAll() []int32 {
	bundleOf := make([]int32, len(s.edges))
	for i, e := range s.edges {
		switch a, b := s.partOf[e.a], s.partOf[e.b]; {
		case a == b:
			bundleOf[i] = withinPart
		case s.shut[i]:
			bundleOf[i] = ruledOut
		default:
			bundleOf[i] = s.bundleFor(a, b, e.wet)
		}
	}
	return bundleOf
}

func (s *sketch) bundleFor(a, b int32, wet bool) int32 {
	for _, l := range s.parts[a].links {
		if l.to == b && s.bundles[l.edge].wet == wet {
			return l.edge
		}
	}
	id := int32(len(s.bundles))
	s.bundles = append(s.bundles, bundle{wet: wet})
	s.parts[a].links = append(s.parts[a].links, link{b, id})
	s.parts[b].links = append(s.parts[b].links, link{a, id})
	return id
}
