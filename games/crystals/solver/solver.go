package solver

import (
	"runtime"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/grid"
)

// Status is the solver's verdict on a position.
type Status string

// The verdicts.
const (
	Optimal    Status = "optimal"    // the route wins, and no shorter one does
	Feasible   Status = "feasible"   // the position can be won; a shorter route may exist
	Unsolvable Status = "unsolvable" // no route wins
	Unknown    Status = "unknown"    // the work was stopped before either was known
)

// Result is what the solver knows about a position.
type Result struct {
	Status     Status
	Moves      string       // the best route found, such as "ddws"
	LowerBound int          // no winning route has fewer moves
	Reason     string       // why the position is unsolvable, or why the work stopped
	Cells      []grid.Point // the cells that Reason names
}

// The limits that apply where Options leaves them zero.
const (
	DefaultTime   = 10 * time.Second
	DefaultMemory = 512e6
)

// Options limits the work of Solve. The zero value is a good default.
type Options struct {
	Time     time.Duration // how long to work
	Jobs     int           // the most threads to use; 0 for one on each core
	Memory   int64         // roughly the most bytes to hold, beyond a few copies of the map
	Stop     func() bool   // asked often, never by two threads at once; true ends the work
	Progress func(Result)  // told the best so far, a few times a second during long work
}

func (o Options) withDefaults() Options {
	if o.Time <= 0 {
		o.Time = DefaultTime
	}
	if o.Memory <= 0 {
		o.Memory = DefaultMemory
	}
	if cores := runtime.GOMAXPROCS(0); o.Jobs <= 0 || o.Jobs > cores {
		o.Jobs = cores
	}
	return o
}

// Solve finds the shortest route that wins from w, or the best that it can within opts.
// Every route that it returns has been replayed through the rules of the game.
func Solve(w crystals.World, opts Options) Result {
	if w.Status == crystals.Won {
		return Result{Status: Optimal}
	}
	e := newEffort(w, opts)
	b := newBoard(w)
	doors, verdict := planDoors(b, e)
	if verdict.Status != Feasible {
		return verdict
	}
	b.simplify()
	planned := time.Now()
	e.offer(greedyRoute(b, doors, e))
	if e.best() < endless {
		e.reserve(2 * time.Since(planned))
		offerNearest(b, e)
		shorten(b, e)
	}
	return e.result()
}

// shorten works on the first route and on the bound until they meet, or the effort ends.
func shorten(b *board, e *effort) {
	if int64(b.places())*int64(len(b.tiles)) > 1e7 || b.places() > 400 { // the proof will be slow to begin
		e.prove(spanningTree(b))
		if b.crowded() {
			polish(b, 3, e)
		}
	}
	if g := newGraph(b, e); g != nil {
		newSearch(g, e).run()
		return
	}
	e.prove(spanningTree(b))
	for patience, before := 10, endless; e.best() < before && !e.over(); patience *= 2 {
		before = e.best()
		polish(b, patience, e)
	}
	if !e.over() {
		e.giveUp("the level is too large for a proof in this much memory")
	}
}

// Winnable answers the easier question of whether w can still be won. Its
// verdict is Feasible, without a route, or Unsolvable; or Unknown after limit.
func Winnable(w crystals.World, limit time.Duration) Result {
	if w.Status == crystals.Won {
		return Result{Status: Feasible}
	}
	_, verdict := planDoors(newBoard(w), newEffort(w, Options{Time: limit}))
	return verdict
}
