package campaign

import (
	"fmt"
	"strings"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/grid"
)

func solve(w crystals.World, limit time.Duration) solver.Result {
	return solver.Solve(w, solver.Options{Time: limit, Jobs: 1, Memory: searchMemory})
}

func judge(start game.World, search, remarks time.Duration) game.Verdict {
	w := start.(crystals.World)
	result := solve(w, search)
	switch result.Status {
	case solver.Unsolvable:
		return game.Unwinnable(result.Reason, result.Cells)
	case solver.Unknown:
		return game.Undecided()
	}
	route := []grid.Point{w.Player}
	directions, _ := crystals.ParseMoves(result.Moves)
	for _, d := range directions {
		route = append(route, route[len(route)-1].Step(d))
	}
	v := game.Winnable(route, game.Count(len(directions), "move"), result.Status == solver.Optimal)
	if result.Status == solver.Optimal {
		v.Needless, v.Final = findNeedless(w, result.Moves, time.Now().Add(remarks))
		v.Detail = describeNeedless(w, v.Needless)
	}
	return v
}

func describeNeedless(w crystals.World, cells []grid.Point) string {
	const mostNamed = 4
	if len(cells) == 0 {
		return ""
	}
	var names []string
	for _, p := range cells[:min(len(cells), mostNamed)] {
		names = append(names, fmt.Sprintf("the %v at %v", w.TileAt(p), p))
	}
	if len(cells) > mostNamed {
		names = append(names, fmt.Sprint(len(cells)-mostNamed, " more"))
	}
	return "No difference to par: " + strings.Join(names, "; ") + "."
}
