package solver

import (
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// survey finds the edges, by flooding the board from one place after another.
// An item casts a shade, in which no edge is needed: a way there may as well
// go by the item.
//
//	@..*....    The lower crystal is in the shade of the upper one,
//	.....*..    so only the upper one gets an edge from the start.
type survey struct {
	*graph
	wet   bool
	marks []mark
	queue []cell
}

// mark is twice the distance of a cell, plus 2, plus 1 if the cell is shaded:
// some shortest way to it passes an item.
type mark = int32

const (
	unreached mark = 0
	barred    mark = -2
)

// newSurvey makes a survey of the dry ways, or of those that may cross lava.
func newSurvey(g *graph, wet bool) *survey {
	s := &survey{graph: g, wet: wet, marks: make([]mark, len(g.tiles)), queue: make([]cell, len(g.tiles))}
	for c, tile := range g.tiles {
		if tile == level.Wall || tile == level.Lava && !wet {
			s.marks[c] = barred
		}
	}
	return s
}

// lookFrom connects a place to the later places that are not shaded. It stops
// when its whole front is in shade, or when it has met them all.
func (s *survey) lookFrom(from int32) {
	tiles, marks, queue, stride := s.tiles, s.marks, s.queue, s.steps[grid.South]
	queue[0] = s.places[from].cell
	marks[queue[0]] = 2
	queued, lit := 1, 1
	unmet, metExit := s.exit-from-1, false
	for i := 0; lit > 0 && (unmet > 0 || !metExit); i++ {
		at := queue[i]
		next := marks[at] + 2
		lit -= int(^next & 1)
		if tile := tiles[at]; !bare.has(tile) && i > 0 {
			to := s.placeAt(at)
			if next&1 == 0 && to > from {
				s.connect(edge{from, to, at, next/2 - 2, s.wet})
			}
			if to == s.exit {
				metExit = true
			} else if to > from {
				unmet--
			}
			if !ground.has(tile) {
				continue
			}
			next |= 1
		}
		before := queued
		for _, c := range [...]cell{at - stride, at - 1, at + 1, at + stride} {
			// Written so that it compiles without jumps, which the processor could not predict.
			m := marks[c]
			queue[queued] = c
			queued += oneIf(m == unreached)
			fallsInShade := oneIf(m == next-1) & int(next)
			marks[c] = m + next*mark(oneIf(m == unreached)) + mark(fallsInShade)
			lit -= fallsInShade
		}
		lit += (queued - before) * int(^next&1)
	}
	for _, c := range queue[:queued] {
		marks[c] = unreached
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
