package game

import "example.com/kindling/grid"

// Verdict tells an author whether a world can be won.
type Verdict struct {
	Status   Status       `json:"status"`
	Headline string       `json:"headline"`
	Detail   string       `json:"detail"`
	Route    []grid.Point `json:"route"`    // the cells that a win passes through
	Faults   []grid.Point `json:"faults"`   // the cells that stand in the way of one
	Needless []grid.Point `json:"needless"` // things that make no difference
	// Final is false if more time might say more.
	Final bool `json:"final"`
}

// Status is a Verdict in one word.
type Status string

// The statuses.
const (
	Optimal    Status = "optimal"  // the shortest win is known
	Feasible   Status = "feasible" // a win is known
	Unsolvable Status = "unsolvable"
	Unknown    Status = "unknown"
)

// Unwinnable is the verdict that no win exists, for a reason that some cells may show.
func Unwinnable(reason string, faults []grid.Point) Verdict {
	return Verdict{Status: Unsolvable, Headline: "Unsolvable", Detail: Sentence(reason), Faults: faults, Final: true}
}

// Winnable is the verdict on a win of some length, such as "4 moves", that may be proved to be the shortest.
func Winnable(route []grid.Point, length string, proved bool) Verdict {
	if proved {
		return Verdict{Status: Optimal, Headline: "Par " + length, Route: route, Final: true}
	}
	return Verdict{Status: Feasible, Headline: "Can be won in " + length, Detail: "A shorter way may exist.", Route: route}
}

// Undecided is the verdict of a search that ran out of time.
func Undecided() Verdict {
	return Verdict{Status: Unknown, Headline: "Not known yet", Detail: "No way to win has been found, and none is ruled out."}
}
