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
	"slices"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/grid"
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
	s.from(s.start())
	cutOff := func(p grid.Point) bool {
		return !slices.ContainsFunc(s.sides(p), func(side pose) bool { return s.distance(side) < never })
	}
	if w.Object.Lying && cutOff(w.Object.At) {
		return fmt.Errorf("the object at %v is unreachable: the robot cannot get to a cell that faces it", w.Object.At)
	}
	if i := slices.IndexFunc(targets, cutOff); i >= 0 {
		return fmt.Errorf("%s at %v is unreachable: the robot cannot get to a cell that faces it", what, targets[i])
	}
	return nil
}
