package firegrid

// The planner finds the fewest actions that drop the object on each of some
// targets. Carrying never hinders the robot, so after a drop it lifts the object
// again at once. What is left to choose is the order of the targets, and the side
// from which to face the object and each target:
//
//	. . . .      From the east, the object is nearest.
//	. o < .      But whichever side the robot picks from
//	. . . .      fixes where its next walk starts,
//	F . . .      so all sides are chosen together.
//
// That is a travelling-salesman path over poses, solved exactly by Held and
// Karp's method. With too many fires for that, it takes the nearest one each time.

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/kindling/grid"
	"example.com/kindling/internal/game"
	"example.com/kindling/world"
)

// mostProvedFires keeps the table, which doubles with each fire, to a few megabytes.
const mostProvedFires = 14

// Errand returns the fewest keys that fetch the object and drop it on target.
func Errand(w World, target grid.Point) ([]world.Key, error) {
	if err := w.checkOpen("the target", target); err != nil {
		return nil, err
	}
	if w.Won || w.Object == LyingAt(target) {
		return nil, nil
	}
	s, targets := newSearch(w), []grid.Point{target}
	if err := checkReach(s, "the target", targets); err != nil {
		return nil, err
	}
	return shortestTour(s, targets, func() bool { return false }), nil
}

// Lost explains why w cannot be won, or returns "".
func Lost(w World) string {
	if w.Won {
		return ""
	}
	if len(w.Fires) == 0 {
		return "there is no fire to put out"
	}
	if err := checkReach(newSearch(w), "the fire", w.Fires); err != nil {
		return err.Error()
	}
	return ""
}

// Advise looks for the fewest keys that win, for at most the time given.
func Advise(w World, limit time.Duration) game.Advice {
	began := time.Now()
	late := func() bool { return time.Since(began) > limit }
	if w.Won || Lost(w) != "" {
		return game.Advice{Proved: w.Won}
	}
	s := newSearch(w)
	quick := nearestTour(s, late)
	if len(w.Fires) <= mostProvedFires {
		if keys := shortestTour(s, w.Fires, late); keys != nil {
			return game.Advice{Keys: keys, Proved: true}
		}
	}
	return game.Advice{Keys: quick}
}

// checkReach names the object or a target that the robot cannot face.
func checkReach(s *search, what string, targets []grid.Point) error {
	w := s.world
	if w.Object == (Object{}) {
		return errors.New("this world has no object")
	}
	s.run(pose{w.Player, w.Facing}, func(pose) bool { return false })
	cutOff := func(p grid.Point) bool {
		return !slices.ContainsFunc(sides(w, p), func(side pose) bool { return s.distance(side) >= 0 })
	}
	if w.Object.Lying && cutOff(w.Object.At) {
		return fmt.Errorf("the object at %v is unreachable: the robot cannot get to a cell that faces it", w.Object.At)
	}
	if i := slices.IndexFunc(targets, cutOff); i >= 0 {
		return fmt.Errorf("%s at %v is unreachable: the robot cannot get to a cell that faces it", what, targets[i])
	}
	return nil
}

// tour is a route being put together, one stop after another.
type tour struct {
	search   *search
	at       pose
	carrying bool
	keys     []world.Key
}

func newTour(s *search) *tour {
	return &tour{search: s, at: pose{s.world.Player, s.world.Facing}, carrying: s.world.Object.Carried}
}

// visit walks to the nearest pose that there accepts, and picks up or drops the object.
func (t *tour) visit(there func(pose) bool) {
	t.at, _ = t.search.run(t.at, there)
	t.keys = append(append(t.keys, t.search.keysTo(t.at)...), world.KeySpace)
	if t.carrying {
		t.keys = append(t.keys, world.KeySpace) // lift it again
	}
	t.carrying = true
}

// finish returns the keys, without the lift after the last drop.
func (t *tour) finish() []world.Key { return t.keys[:len(t.keys)-1] }

// nearestTour always goes to the nearest fire. It returns nil if it gets late.
func nearestTour(s *search, late func() bool) []world.Key {
	w, t := s.world, newTour(s)
	if w.Object.Lying {
		t.visit(func(p pose) bool { return p.ahead() == w.Object.At })
	}
	burning := map[grid.Point]bool{}
	for _, fire := range w.Fires {
		burning[fire] = true
	}
	for len(burning) > 0 {
		if late() {
			return nil
		}
		t.visit(func(p pose) bool { return burning[p.ahead()] })
		delete(burning, t.at.ahead())
	}
	return t.finish()
}

// stop is a pose that faces one of the targets; bit says which.
type stop struct {
	pose
	bit int
}

// shortestTour returns the fewest keys that serve all targets, or nil if it gets late.
func shortestTour(s *search, targets []grid.Point, late func() bool) []world.Key {
	w := s.world
	var stops []stop
	for i, target := range targets {
		for _, side := range sides(w, target) {
			stops = append(stops, stop{side, 1 << i})
		}
	}
	best, ok := tourTable(s, stops, 1<<len(targets), late)
	if !ok {
		return nil
	}
	t, served := newTour(s), 0
	if w.Object.Lying {
		s.run(t.at, func(pose) bool { return false })
		lifts := sides(w, w.Object.At)
		costs := make([]int32, len(lifts))
		for i, lift := range lifts {
			costs[i] = walk(s, lift)
		}
		for i, lift := range lifts {
			_, rest := bestNext(stops, best, walks(s, lift, stops), 0)
			costs[i] += rest
		}
		lift := lifts[slices.Index(costs, slices.Min(costs))]
		t.visit(func(p pose) bool { return p == lift })
	}
	for range targets {
		next, _ := bestNext(stops, best, walks(s, t.at, stops), served)
		t.visit(func(p pose) bool { return p == next.pose })
		served |= next.bit
	}
	return t.finish()
}

// never is the cost of an impossible walk. Two of them still fit in an int32.
const never = math.MaxInt32 / 2

// tourTable returns best, where best[served*len(stops)+i] is the least walking
// that is left at stop i when the targets in the set served are done.
func tourTable(s *search, stops []stop, sets int, late func() bool) (best []int32, ok bool) {
	best = make([]int32, sets*len(stops))
	between := make([][]int32, len(stops))
	for served := sets - 2; served > 0; served-- {
		if late() {
			return nil, false
		}
		for i, at := range stops {
			if served&at.bit == 0 {
				continue
			}
			if between[i] == nil {
				between[i] = walks(s, at.pose, stops)
			}
			_, best[served*len(stops)+i] = bestNext(stops, best, between[i], served)
		}
	}
	return best, true
}

// bestNext chooses the stop to go to, given the walk to each, and returns all the walking that is left.
func bestNext(stops []stop, best, walks []int32, served int) (next stop, cost int32) {
	cost = never
	for i, s := range stops {
		if total := walks[i] + best[(served|s.bit)*len(stops)+i]; served&s.bit == 0 && total < cost {
			next, cost = s, total
		}
	}
	return next, cost
}

// walks returns the number of actions from one pose to each stop.
func walks(s *search, from pose, stops []stop) []int32 {
	found := 0
	s.run(from, func(pose) bool {
		for found < len(stops) && s.distance(stops[found].pose) >= 0 {
			found++
		}
		return found == len(stops)
	})
	lengths := make([]int32, len(stops))
	for i, to := range stops {
		lengths[i] = walk(s, to.pose)
	}
	return lengths
}

func walk(s *search, to pose) int32 {
	if d := s.distance(to); d >= 0 {
		return int32(d)
	}
	return never
}
