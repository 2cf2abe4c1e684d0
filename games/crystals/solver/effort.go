package solver

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"example.com/kindling/games/crystals"
)

const (
	endless        = math.MaxInt32 / 4 // longer than any route, and safe to add
	noMemory       = "memory ran out"
	progressPeriod = 200 * time.Millisecond
)

// effort is what all parts and threads of one solve share: the limits, the
// best route so far and the best lower bound.
type effort struct {
	Options
	world   crystals.World
	began   time.Time
	length  atomic.Int64 // of the best route
	stopped atomic.Bool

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
	if len(moves) >= e.best() {
		return
	}
	if end, err := crystals.Replay(e.world, moves); err != nil || end.Status != crystals.Won {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(moves) < e.best() {
		e.moves = moves
		e.length.Store(int64(len(moves)))
	}
}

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
	case spent >= e.Time:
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
