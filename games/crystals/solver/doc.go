// Package solver finds the shortest way to win a Crystals level, and proves it.
//
// # Can it be won?
//
// That does not depend on distances. Whoever gets into a region can have all
// that lies in it, so the only real choice is which door gets the next key:
//
//	*D.k@.Dkk*      Left first, and the only key is gone. Right first,
//	####E#####      and there are two more.
//
// [Winnable] tries those choices (regions.go, doors.go, winnable.go). Its doors
// also give [Solve] a first route: always walk to the nearest thing (greedy.go).
// Walking to the nearest crystal, through any door, gives another (nearest.go).
//
// # What is the shortest route?
//
// The floor between things does not matter, only its length, so the board
// shrinks to a graph of places and edges (graph.go). Two methods then race.
//
// A* plays the game on that graph, most promising position first (forward.go,
// estimator.go). It is at home with keys, but each crystal doubles its work.
//
// Branch and cut forgets the order of the moves, and asks only how often each
// edge is walked. Every group of crystals must be entered and left:
//
//	@..#.*.*#       However the route goes, it crosses the gap in the wall
//	.....*..#       at least twice. There is such a "cut" for every group.
//	E..#...*#
//
// The cheapest counts that respect all cuts, fractions allowed, are a lower
// bound (relaxation.go, cuts.go). Where they make no sense, say three crossings
// of that gap, the search splits into two cases, at most two and at least four
// (splits.go, worker.go, search.go). Counts may also make sense but have no
// order in which they can be walked:
//
//	@.D.*.E         Once along the top and twice into the alcove would be
//	#.#.###         cheapest, with the key on the right. But that key is
//	#.#k###         behind the door.
//	#k#####
//
// The search then finds the smallest sketch of the level (an abstraction, made by
// contraction) that shows the fault, and learns a lesson (a nogood, or logic-based
// Benders cut): one of the sketch's few ways must be walked more often
// (sketch.go, walk.go, lessons.go). A long search also finds cuts that know
// about keys: with a toll (a coefficient of a Fenchel, or local, cut) on each way between rooms,
// no route pays less than the cheapest win in an outline of the level (outline.go, tolls.go).
//
// While a proof is far off, local search improves the route (anneal.go,
// tour.go). All these take turns (schedule.go) until the bound reaches the length
// of the best route, or a limit is met (effort.go). No route is believed until
// the game's own rules have replayed it. The whole story is in docs/solver.md.
package solver
