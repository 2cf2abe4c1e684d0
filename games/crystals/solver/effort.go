package solver

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"example.com/kindling/games/crystals"
)

const (
	endless           = math.MaxInt32 / 4 // longer than any route, and safe to add
	noMemory          = "memory ran out"
	movesBetweenLooks = 8192
	progressPeriod    = 200 * time.Millisecond
)

// effort is what all parts and threads of one solve share: the limits, the
// best route so far and the best lower bound.
type effort struct {
	Options
	world    crystals.World
	began    time.Time
	reserved time.Duration
	length   atomic.Int64 // of the best route
	stopped  atomic.Bool

	mu       sync.Mutex
	moves    string
	bound    int
	reason   string // why the work stopped
	reported time.Duration
}

func newEffort(w crystals.World, opts Options) *effort {
	e := &effort{Options: opts.withDefaults(), world: w, began: time.Now()}
	e.length.Store(endless)
	return e
}

// best returns the length of the best route so far.
func (e *effort) best() int { return int(e.length.Load()) }

// route returns the best route so far.
func (e *effort) route() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.moves
}

// offer keeps moves if they are the fewest so far and the game agrees that they win.
func (e *effort) offer(moves string) {
	if len(moves) >= e.best() || !e.wins(moves) {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(moves) < e.best() {
		e.moves = moves
		e.length.Store(int64(len(moves)))
	}
}

// wins replays moves through the rules. A huge route takes seconds, so when the
// time is well past it ends the work instead, and reports false.
func (e *effort) wins(moves string) bool {
	w := e.world
	for {
		piece := moves[:min(len(moves), movesBetweenLooks)]
		w, _ = crystals.Replay(w, piece) // the solver writes no other letters than moves
		moves = moves[len(piece):]
		if moves == "" {
			return w.Status == crystals.Won
		}
		if time.Since(e.began)-e.Time > e.Time/50 && e.over() {
			return false
		}
	}
}

// reserve ends the search sooner by the time that its last route may need to be spelled out and replayed.
func (e *effort) reserve(spelling time.Duration) { e.reserved = min(spelling, e.Time/2) }

// prove records that no route is shorter than bound, unless it is the best one so far.
func (e *effort) prove(bound int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.bound = max(e.bound, min(bound, e.best()))
}

// over reports whether the work should end. It reads the clock itself, because
// no timer fires in busy WebAssembly, so call it about once a millisecond.
func (e *effort) over() bool {
	if e.stopped.Load() {
		return true
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	switch spent := time.Since(e.began); {
	case e.bound >= e.best():
	case spent >= e.Time-e.reserved:
		e.reason = "time ran out"
	case e.Stop != nil && e.Stop():
		e.reason = "stopped on request"
	default:
		if e.Progress != nil && spent >= e.reported+progressPeriod {
			e.reported = spent
			e.Progress(e.result())
		}
		return false
	}
	e.stopped.Store(true)
	return true
}

// ended reports whether over has been true, and is much cheaper.
func (e *effort) ended() bool { return e.stopped.Load() }

// giveUp ends the work for a reason other than time.
func (e *effort) giveUp(reason string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.reason = reason
	e.stopped.Store(true)
}

// result must be called with mu held, or after all other threads have ended.
func (e *effort) result() Result {
	switch {
	case e.best() == endless:
		return Result{Status: Unknown, LowerBound: e.bound, Reason: e.reason}
	case e.bound >= e.best():
		return Result{Status: Optimal, Moves: e.moves, LowerBound: e.best()}
	}
	return Result{Status: Feasible, Moves: e.moves, LowerBound: e.bound, Reason: e.reason}
}
