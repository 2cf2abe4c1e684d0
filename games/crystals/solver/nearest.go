package solver

import (
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

const (
	fewestPlacesForTies = 30      // with fewer, the proof comes at once
	mostCellsForTies    = 1 << 16 // with more, the walks would take time from the search
)

// offerNearest offers a player's route: to the nearest crystal, through any door. The doors
// of greedyRoute save keys, and where those are plentiful that can cost hundreds of moves.
// Ties change such a walk a lot, so each order of the four directions gets its turn.
func offerNearest(b *board, e *effort) {
	orders := 4 * 3 * 2
	if b.places() < fewestPlacesForTies || len(b.tiles) > mostCellsForTies {
		orders = 1
	}
	s := &stroller{pathfinder: newPathfinder(b), effort: e}
	for n := 0; n < orders && !e.over(); n++ {
		s.board, s.ways, s.over = b.clone(), [4]grid.Direction(grid.Directions[:]), ground
		for i, rest := 0, n; i < 3; i, rest = i+1, rest/(4-i) {
			j := i + rest%(4-i)
			s.ways[i], s.ways[j] = s.ways[j], s.ways[i]
		}
		e.offer(s.route())
	}
}

// stroller walks from crystal to crystal, and changes its board as the game would.
type stroller struct {
	*pathfinder
	effort *effort
	ways   [4]grid.Direction // in the order that breaks ties
	over   tileSet
	spare  []int // for each cell of reached, the keys that are left there
}

// route returns "" if the walk gets stuck, or the effort ends first.
func (s *stroller) route() string {
	var moves []byte
	for work := 0; ; work += len(s.reached) {
		goal := tileSet(1 << level.Crystal)
		if s.count[level.Crystal] == 0 {
			goal = 1 << level.Exit
		}
		to := s.nearest(goal)
		if to == 0 {
			to = s.nearest(1<<level.Key | 1<<level.Boots)
		}
		if to == 0 || work > 1<<16 && s.effort.over() {
			return ""
		}
		work %= 1 << 16
		moves = s.retrace(moves, s.start, to)
		if s.tiles[to] == level.Exit {
			return string(moves)
		}
		s.goTo(to)
	}
}

// nearest searches breadth first, through as many doors as there are keys in hand. It returns 0 if it finds no goal.
func (s *stroller) nearest(goal tileSet) cell {
	s.forget()
	s.reach(s.start, 1)
	s.spare = append(s.spare[:0], s.keys)
	for i := 0; i < len(s.reached); i++ {
		for _, way := range s.ways {
			c, keys := s.reached[i]+s.steps[way], s.spare[i]
			switch tile := s.tiles[c]; {
			case s.came[c] != 0:
				continue
			case goal.has(tile):
				s.reach(c, uint8(way+1))
				return c
			case tile == level.Door && keys > 0:
				keys--
			case !s.over.has(tile):
				continue
			}
			s.reach(c, uint8(way+1))
			s.spare = append(s.spare, keys)
		}
	}
	return 0
}

// goTo takes and opens all that lies on the way that nearest has found.
func (s *stroller) goTo(to cell) {
	for c := to; c != s.start; c -= s.steps[s.came[c]-1] {
		switch s.tiles[c] {
		case level.Lava:
			continue
		case level.Key:
			s.keys++
		case level.Door:
			s.keys--
		case level.Boots:
			s.over |= anyLava
		}
		s.count[s.tiles[c]]--
		s.tiles[c] = level.Floor
	}
	s.start = to
}
