package garden

import (
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// Lost explains why the goal can no longer be met, or returns "".
func Lost(w World) string {
	reason, _ := lost(w)
	return reason
}

// lost also returns the cell that the reason names, if there is one.
func lost(w World) (reason string, at []grid.Point) {
	if w.goal.names == 0 {
		return "", nil
	}
	within := reachable(w.cells, w.Player)
	if w.goal.has(playerPart) && !within.At(w.goal.player) {
		return fmt.Sprintf("fences shut the robot off from the flag at %v", w.goal.player), []grid.Point{w.goal.player}
	}
	lacking := 0
	for p, cell := range w.cells.All() {
		wanted := w.wantedAt(p)
		for _, side := range fenceSides {
			if cell.hasFence(side) && !wanted.hasFence(side) {
				return fmt.Sprintf("the goal has no fence on the %v side of %v, and a fence cannot be taken down", side, p), []grid.Point{p}
			}
		}
		if cell != wanted && !within.At(p) {
			return fmt.Sprintf("fences shut the robot off from %v, where there is work to do", p), []grid.Point{p}
		}
		lacking += wanted.Seeds - cell.Seeds
	}
	if w.Bag != Endless && lacking > w.Bag {
		return fmt.Sprintf("the goal needs %s more than the land and the bag hold", game.Count(lacking-w.Bag, "seed")), nil
	}
	return "", nil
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
