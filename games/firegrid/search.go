package firegrid

import (
	"slices"

	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// pose is where the robot stands and which way it faces. Turns count as
// actions, so routes are searched over poses, not cells.
type pose struct {
	at     grid.Point
	facing grid.Direction
}

func (p pose) ahead() grid.Point { return p.at.Step(p.facing) }

// sides returns the poses from which the robot can reach target.
func sides(w World, target grid.Point) []pose {
	var poses []pose
	for _, d := range grid.Directions {
		if at := target.Step(d.Back()); w.IsOpen(at) {
			poses = append(poses, pose{at, d})
		}
	}
	return poses
}

// search is a breadth-first search over poses. It keeps its memory from one run to the next.
type search struct {
	world World
	rank  []int32 // for each pose, 1 more than its distance; 0 if not reached
	queue []int32
}

func newSearch(w World) *search {
	return &search{world: w, rank: make([]int32, w.Walls.Width()*w.Walls.Height()*4)}
}

func (s *search) index(p pose) int32 {
	return int32((p.at.Y*s.world.Walls.Width()+p.at.X)*4 + int(p.facing))
}

// run visits poses, nearest first, and returns the first that done accepts.
func (s *search) run(from pose, done func(pose) bool) (pose, bool) {
	for _, i := range s.queue {
		s.rank[i] = 0
	}
	s.queue = s.queue[:0]
	s.reach(from, 1)
	width := int32(s.world.Walls.Width())
	for next := 0; next < len(s.queue); next++ {
		i := s.queue[next]
		p := pose{grid.Point{X: int(i / 4 % width), Y: int(i / 4 / width)}, grid.Direction(i % 4)}
		if done(p) {
			return p, true
		}
		if s.world.IsOpen(p.ahead()) {
			s.reach(pose{p.ahead(), p.facing}, s.rank[i]+1)
		}
		s.reach(pose{p.at, p.facing.Left()}, s.rank[i]+1)
		s.reach(pose{p.at, p.facing.Right()}, s.rank[i]+1)
	}
	return pose{}, false
}

func (s *search) reach(p pose, rank int32) {
	if i := s.index(p); s.rank[i] == 0 {
		s.rank[i] = rank
		s.queue = append(s.queue, i)
	}
}

// distance returns the fewest actions to p in the last run, or -1 if that did not reach p.
func (s *search) distance(p pose) int {
	if !s.world.IsOpen(p.at) {
		return -1
	}
	return int(s.rank[s.index(p)]) - 1
}

// keysTo walks the last run backwards from p, and returns the keys that lead there.
func (s *search) keysTo(p pose) []world.Key {
	var keys []world.Key
	for left := s.distance(p) - 1; left >= 0; left-- {
		behind, beforeLeft := pose{p.at.Step(p.facing.Back()), p.facing}, pose{p.at, p.facing.Right()}
		switch left {
		case s.distance(behind):
			p, keys = behind, append(keys, world.KeyUp)
		case s.distance(beforeLeft):
			p, keys = beforeLeft, append(keys, world.KeyLeft)
		default:
			p, keys = pose{p.at, p.facing.Left()}, append(keys, world.KeyRight)
		}
	}
	slices.Reverse(keys)
	return keys
}
