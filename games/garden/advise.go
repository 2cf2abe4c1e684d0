package garden

import (
	"slices"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// Advise finds a way to meet the goal: the robot always does the nearest job next.
// Only a way with no job on it, which is a plain walk, is known to be the shortest.
func Advise(w World, limit time.Duration) game.Advice {
	advice := game.Advice{Proved: w.wrong == 0}
	deadline := time.Now().Add(limit)
	for !w.MeetsGoal() {
		keys := nextStage(w)
		if len(keys) == 0 || time.Now().After(deadline) {
			return game.Advice{}
		}
		for _, key := range keys {
			w, _ = w.press(key)
		}
		advice.Keys = append(advice.Keys, keys...)
	}
	return advice
}

// nextStage returns the keys that do the nearest job, or else end the walk. It returns none if neither can be done.
func nextStage(w World) []world.Key {
	if w.wrong == 0 {
		keys, _, _ := walk(w, World.MeetsGoal)
		return keys
	}
	keys, there, found := walk(w, func(w World) bool { return job(w) != "" })
	if !found {
		return nil
	}
	return append(keys, job(there))
}

// job returns the key that brings w nearer to its goal from where the robot stands, or "".
func job(w World) world.Key {
	here, wanted := w.Here(), w.wantedAt(w.Player)
	switch {
	case here.Seeds > wanted.Seeds && w.Bag != MostSeeds:
		return takeKey
	case here.Seeds < wanted.Seeds && w.Bag > 0:
		return putKey
	case here.Color != wanted.Color:
		return paintKey
	case w.goal.has(fencesPart) && w.IsClear(w.Facing) && isFenced(w.goal.cells, w.Player, w.Facing):
		return fenceKey
	}
	return ""
}

// pose is where the robot stands, and which way it faces.
type pose struct {
	at     grid.Point
	facing grid.Direction
}

// walk searches breadth first for the fewest steps and turns to a world of which arrived is true.
func walk(w World, arrived func(World) bool) (keys []world.Key, there World, found bool) {
	index := func(p pose) int { return (p.at.Y*w.Width()+p.at.X)*len(grid.Directions) + int(p.facing) }
	start := pose{w.Player, w.Facing}
	reachedBy := make([]move, w.Width()*w.Height()*len(grid.Directions))
	for queue := []pose{start}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		w.Player, w.Facing = now.at, now.facing
		if arrived(w) {
			for ; now != start; now = now.before(reachedBy[index(now)]) {
				keys = append(keys, moveKeys[reachedBy[index(now)]])
			}
			slices.Reverse(keys)
			return keys, w, true
		}
		for m := step; m <= right; m++ {
			after, _ := w.press(moveKeys[m])
			next := pose{after.Player, after.Facing}
			if next != start && reachedBy[index(next)] == unreached {
				reachedBy[index(next)] = m
				queue = append(queue, next)
			}
		}
	}
	return nil, w, false
}

// move is a step or a turn. It takes one byte, since a large garden has four million poses.
type move uint8

const (
	unreached move = iota
	step
	left
	right
)

var moveKeys = [...]world.Key{step: world.KeyUp, left: world.KeyLeft, right: world.KeyRight}

// before returns the pose from which a move leads to p.
func (p pose) before(m move) pose {
	switch m {
	case left:
		return pose{p.at, p.facing.Right()}
	case right:
		return pose{p.at, p.facing.Left()}
	}
	return pose{p.at.Step(p.facing.Back()), p.facing}
}
