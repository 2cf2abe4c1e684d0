// Package solver finds the shortest way to win a Crystals level, and proves it.
//
// Even without doors that is the travelling salesman's problem: 60 crystals make
// 2⁶⁰ sets for a breadth-first search. So it works from two sides. Any winning route is
// an upper bound, and an argument that every route needs so many moves is a lower
// bound. If time runs out before they meet, both are still true, and both are reported.
//
// # Can it be won?
//
// That does not depend on distances. Whoever gets into a region can have all
// that lies in it, so the only real choice is which door gets the next key:
//
//	*D.k@.Dkk*      Left first, and the only key is gone. Right first,
//	####E#####      and there are two more.
//
// [Winnable] makes a few plain checks first, since they give the clearest reasons
// (winnable.go). Then it tries those choices, depth first (regions.go, doors.go).
// Four observations keep that search small:
//
//   - Two orders that have opened the same rooms with as many keys are the same position.
//   - A door with a key behind it is opened at once, if any other way to that key would cost a door too.
//   - A dead end with no key or boots in it can wait until last.
//   - If the keys that are left cannot pay for the rooms that are left, the position is lost.
//
// Its doors also give [Solve] a first route: always walk to the nearest thing (greedy.go).
// Walking to the nearest crystal, through any door, gives another (nearest.go).
//
// # What is the shortest route?
//
// The floor between things does not matter, only its length, so the board
// shrinks to a graph of places and edges (graph.go). An edge joins two places if no
// third lies on a shortest way between them (survey.go), and where lava gives a shortcut
// there is a second, wet edge. Two methods then race, sharing the best route and bound.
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
// bound (relaxation.go, cuts.go). A parity argument rounds it up: on a chessboard each
// move changes the colour, so the routes to one exit are all odd or all even.
//
// Where the counts make no sense, say three crossings
// of that gap, the search splits into two cases, at most two and at least four
// (splits.go, worker.go, search.go). Counts may also make sense but have no
// order in which they can be walked:
//
//	@.D.*.E         Once along the top and twice into the alcove would be
//	#.#.###         cheapest, with the key on the right. But that key is
//	#.#k###         behind the door.
//	#k#####
//
// Forbidding just those counts would be slow, as thousands of near copies fail in the same way.
// So the search finds the smallest sketch of the level (an abstraction, made by
// contraction) that shows the fault, and learns a lesson (a nogood, or logic-based
// Benders cut): one of the sketch's few ways must be walked more often
// (sketch.go, walk.go, lessons.go). With a dozen doors and hardly a spare key, lessons
// alone need hundreds of thousands of cases. So a long search also finds cuts that know
// about keys: with a toll (a coefficient of a Fenchel, or local, cut) on each way between rooms,
// no route pays less than the cheapest win in an outline of the level (outline.go, tolls.go).
//
// While a proof is far off, local search improves the route (anneal.go,
// tour.go). All these take turns (schedule.go) until the bound reaches the length
// of the best route, or a limit is met (effort.go).
//
// A proof needs a table of about 24 bytes × places × edges, in half of the memory. A level
// that is too large for it gets local search on one thread, and a spanning tree as its
// bound (spanning.go), which is 10% or more below the route. With thousands of doors, the
// first doors that win are kept. The regions are not counted against the memory.
//
// # Why the verdicts can be trusted
//
//   - No route is believed until the game's own rules have replayed it. Through a million
//     crystals that takes a second or two, and with less time the verdict is unknown.
//   - The simplex method rounds, so its bound is worked out again from the original cuts, by
//     a sum that is a true bound whatever errors went before (certify, in package simplex).
//   - A sketch that takes too long counts as walkable, and an outline that grows too large
//     counts as unlocked. That weakens a lesson or a cut, but cannot make it wrong.
//   - What a win must pay in tolls is found by an exact search in whole numbers.
//   - Positions of the door search and of sketches are remembered by hashes of 128 and 64 bits.
//     A clash is possible, but far less likely than a fault in the computer.
//   - Property tests compare the verdicts with breadth-first search on random positions, and A*
//     with branch and cut on larger ones. Some 200 levels have answers from other solvers.
//
// docs/solver.md has the measured results.
package solver
