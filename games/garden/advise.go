package garden

import (
	"fmt"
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
	type arrival struct {
		from pose
		by   world.Key
	}
	start := pose{w.Player, w.Facing}
	reached := map[pose]arrival{start: {}}
	for queue := []pose{start}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		w.Player, w.Facing = now.at, now.facing
		if arrived(w) {
			for ; now != start; now = reached[now].from {
				keys = append(keys, reached[now].by)
			}
			slices.Reverse(keys)
			return keys, w, true
		}
		for _, key := range []world.Key{world.KeyUp, world.KeyLeft, world.KeyRight} {
			after, _ := w.press(key)
			next := pose{after.Player, after.Facing}
			if _, seen := reached[next]; !seen {
				reached[next] = arrival{now, key}
				queue = append(queue, next)
			}
		}
	}
	return nil, w, false
}

// Lost explains why the goal can no longer be met, or returns "".
func Lost(w World) string {
	if w.goal.names == 0 {
		return ""
	}
	within := reachable(w.cells, w.Player)
	if w.goal.has(playerPart) && !within.At(w.goal.player) {
		return fmt.Sprintf("fences shut the robot off from the flag at %v", w.goal.player)
	}
	lacking := 0
	for p, cell := range w.cells.All() {
		wanted := w.wantedAt(p)
		for _, side := range fenceSides {
			if cell.hasFence(side) && !wanted.hasFence(side) {
				return fmt.Sprintf("the goal has no fence on the %v side of %v, and a fence cannot be taken down", side, p)
			}
			if cell.hasFence(side) != wanted.hasFence(side) && !within.At(p) {
				return fmt.Sprintf("fences shut the robot off from %v, where a fence is to be built", p)
			}
		}
		if cell != wanted && !within.At(p) {
			return fmt.Sprintf("fences shut the robot off from %v, where there is work to do", p)
		}
		lacking += wanted.Seeds - cell.Seeds
	}
	if w.Bag != Endless && lacking > w.Bag {
		return fmt.Sprintf("the goal needs %s more than the land and the bag hold", game.Count(lacking-w.Bag, "seed"))
	}
	return ""
}

// reachable tells the cells to which there is a way from start.
func reachable(cells grid.Grid[Cell], start grid.Point) grid.Grid[bool] {
	index := func(p grid.Point) int { return p.Y*cells.Width() + p.X }
	seen := make([]bool, cells.Width()*cells.Height())
	seen[index(start)] = true
	for queue := []grid.Point{start}; len(queue) > 0; queue = queue[1:] {
		for _, d := range grid.Directions {
			next := queue[0].Step(d)
			if isOpen(cells, queue[0], d) && !seen[index(next)] {
				seen[index(next)] = true
				queue = append(queue, next)
			}
		}
	}
	return grid.New(cells.Width(), cells.Height(), func(p grid.Point) bool { return seen[index(p)] })
}
