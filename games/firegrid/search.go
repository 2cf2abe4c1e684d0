package firegrid

import (
	"slices"

	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// cell numbers the cells of a board that has a ring of wall round it, so that a step is a sum.
type cell int32

// pose is where the robot stands and which way it faces: four times its cell, plus
// its direction. Turns count as actions, so routes are searched over poses, not cells.
type pose int32

func poseAt(c cell, facing grid.Direction) pose { return pose(c)*4 + pose(facing) }

func (p pose) cell() cell             { return cell(p >> 2) }
func (p pose) facing() grid.Direction { return grid.Direction(p & 3) }
func (p pose) left() pose             { return poseAt(p.cell(), p.facing().Left()) }
func (p pose) right() pose            { return poseAt(p.cell(), p.facing().Right()) }

// search is a breadth-first search over poses. A run from the same pose as the last goes on where that stopped.
type search struct {
	world World
	open  []bool
	steps [4]cell // what a step in each direction adds

	rank     []int32 // for each pose, 1 more than its distance; 0 if not reached
	queue    []pose
	expanded int // how much of the queue has had its neighbours reached
}

func newSearch(w World) *search {
	width, height := w.Walls.Width()+2, w.Walls.Height()+2
	s := &search{world: w, open: make([]bool, width*height), rank: make([]int32, 4*width*height), queue: make([]pose, 0, 4*width*height)}
	for p, wall := range w.Walls.All() {
		s.open[s.cellAt(p)] = !wall
	}
	for _, d := range grid.Directions {
		s.steps[d] = s.cellAt(w.Player.Step(d)) - s.cellAt(w.Player)
	}
	return s
}

func (s *search) cellAt(p grid.Point) cell { return cell((p.Y+1)*(s.world.Walls.Width()+2) + p.X + 1) }

func (s *search) start() pose { return poseAt(s.cellAt(s.world.Player), s.world.Facing) }

func (s *search) ahead(p pose) cell { return p.cell() + s.steps[p.facing()] }

// sides returns the poses from which the robot can reach target.
func (s *search) sides(target grid.Point) []pose {
	var poses []pose
	for _, d := range grid.Directions {
		if at := s.cellAt(target) - s.steps[d]; s.open[at] {
			poses = append(poses, poseAt(at, d))
		}
	}
	return poses
}

// from makes p the pose that distances are measured from.
func (s *search) from(p pose) {
	if len(s.queue) > 0 && s.queue[0] == p {
		return
	}
	for _, reached := range s.queue {
		s.rank[reached] = 0
	}
	s.queue, s.expanded = s.queue[:0], 0
	s.reach(p, 1)
}

// expand reaches the neighbours of one more pose, and reports whether there was one.
func (s *search) expand() bool {
	if s.expanded == len(s.queue) {
		return false
	}
	p := s.queue[s.expanded]
	s.expanded++
	if ahead := s.ahead(p); s.open[ahead] {
		s.reach(poseAt(ahead, p.facing()), s.rank[p]+1)
	}
	s.reach(p.left(), s.rank[p]+1)
	s.reach(p.right(), s.rank[p]+1)
	return true
}

func (s *search) reach(p pose, rank int32) {
	if s.rank[p] == 0 {
		s.rank[p] = rank
		s.queue = append(s.queue, p)
	}
}

// distance returns the fewest actions to p, or never. It searches only as far as it must.
func (s *search) distance(p pose) int32 {
	for s.rank[p] == 0 {
		if !s.expand() {
			return never
		}
	}
	return s.rank[p] - 1
}

// nearest returns the nearest pose that faces a wanted cell. There must be one.
func (s *search) nearest(wanted map[cell]bool) pose {
	for i := 0; ; i++ {
		s.expand()
		if wanted[s.ahead(s.queue[i])] {
			return s.queue[i]
		}
	}
}

// keysTo walks backwards from p, and returns the keys that lead there.
func (s *search) keysTo(p pose) []world.Key {
	var keys []world.Key
	for rank := s.distance(p); rank > 0; rank-- {
		switch behind := poseAt(p.cell()-s.steps[p.facing()], p.facing()); rank {
		case s.rank[behind]:
			p, keys = behind, append(keys, world.KeyUp)
		case s.rank[p.right()]:
			p, keys = p.right(), append(keys, world.KeyLeft)
		default:
			p, keys = p.left(), append(keys, world.KeyRight)
		}
	}
	slices.Reverse(keys)
	return keys
}
