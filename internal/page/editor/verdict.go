package editor

import (
	"fmt"
	"strings"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
)

// Verdict says whether a board can be won.
type Verdict struct {
	Status   solver.Status `json:"status"`
	Headline string        `json:"headline"`
	Detail   string        `json:"detail"`
	Route    []grid.Point  `json:"route"`    // the cells that a win passes through
	Faults   []grid.Point  `json:"faults"`   // the cells that stand in the way of one
	Needless []grid.Point  `json:"needless"` // keys, doors and boots that make no difference
	// Final is false if more time might say more.
	Final bool `json:"final"`
}

// Judge gives the best verdict that it can on the first world of a board. It looks
// for a win for at most search, and then for needless things for at most remarks.
func Judge(w game.World, search, remarks time.Duration) Verdict {
	if first, ok := w.(crystals.World); ok {
		return judgeLevel(first, search, remarks)
	}
	return judgeWorld(w.(firegrid.World), search)
}

func unsolvable(reason string, cells []grid.Point) Verdict {
	return Verdict{Status: solver.Unsolvable, Headline: "Unsolvable", Detail: game.Sentence(reason), Faults: cells, Final: true}
}

func winnable(route []grid.Point, length string, proved bool) Verdict {
	if proved {
		return Verdict{Status: solver.Optimal, Headline: "Par " + length, Route: route, Final: true}
	}
	return Verdict{Status: solver.Feasible, Headline: "Can be won in " + length, Detail: "A shorter way may exist.", Route: route}
}

var undecided = Verdict{Status: solver.Unknown, Headline: "Not known yet", Detail: "No way to win has been found, and none is ruled out."}

func judgeWorld(w firegrid.World, limit time.Duration) Verdict {
	if len(w.Fires) == 0 {
		return unsolvable("there is no fire to put out", nil)
	}
	if reason := firegrid.Lost(w); reason != "" {
		return unsolvable(reason, cutOff(w))
	}
	advice := firegrid.Advise(w, limit)
	if len(advice.Keys) == 0 {
		return undecided
	}
	route := []grid.Point{w.Player}
	for _, key := range advice.Keys {
		next, _ := w.Press(key)
		if w = next.(firegrid.World); w.Player != route[len(route)-1] {
			route = append(route, w.Player)
		}
	}
	return winnable(route, game.Count(len(advice.Keys), "action"), advice.Proved)
}

// cutOff returns the fires, and the object, that the robot cannot walk to.
func cutOff(w firegrid.World) []grid.Point {
	board := fromFireGrid(w)
	open := withAll(board.Tiles, w.Fires, level.Floor)
	reached := withAll(open, region(open, w.Player), level.Exit)
	var cells []grid.Point
	for p, tile := range board.Tiles.All() {
		if (tile == fire || w.Object == firegrid.LyingAt(p)) && reached.At(p) != level.Exit {
			cells = append(cells, p)
		}
	}
	return cells
}

func solve(w crystals.World, limit time.Duration) solver.Result {
	const memory = 256 << 20 // a tab has less to spare than the command
	return solver.Solve(w, solver.Options{Time: limit, Jobs: 1, Memory: memory})
}

func judgeLevel(w crystals.World, search, remarks time.Duration) Verdict {
	result := solve(w, search)
	switch result.Status {
	case solver.Unsolvable:
		return unsolvable(result.Reason, result.Cells)
	case solver.Unknown:
		return undecided
	}
	route := []grid.Point{w.Player}
	directions, _ := crystals.ParseMoves(result.Moves)
	for _, d := range directions {
		route = append(route, route[len(route)-1].Step(d))
	}
	v := winnable(route, game.Count(len(directions), "move"), result.Status == solver.Optimal)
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
