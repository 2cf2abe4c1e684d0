package native

import (
	"slices"
	"sync"
)

// ordinaryMemory is more than an engine's process takes for programs that keep little.
const ordinaryMemory = 80 << 20

// reusable is a sandbox.Process that can serve one program after another.
type reusable interface {
	Ended() bool
	Memory() int64
	Stop()
}

// spares keeps an engine's idle processes, each for the programs of one owner. There are never more than were once busy.
type spares[P reusable] struct {
	lock sync.Mutex
	idle []spare[P]
}

type spare[P reusable] struct {
	process P
	owner   string
}

// take returns an owner's process. If there is none, it ends the oldest, to make room for a new one.
func (s *spares[P]) take(owner string) (process P, found bool) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if len(s.idle) == 0 {
		return process, false
	}
	i := max(0, slices.IndexFunc(s.idle, func(p spare[P]) bool { return p.owner == owner }))
	taken := s.idle[i]
	s.idle = slices.Delete(s.idle, i, i+1)
	if taken.owner != owner || taken.process.Ended() { // It ends with the context that it was started under.
		taken.process.Stop()
		return process, false
	}
	return taken.process, true
}

// keep takes a process back, unless the next program would be charged for this one's memory.
func (s *spares[P]) keep(owner string, process P) {
	if process.Memory() > ordinaryMemory || process.Ended() {
		process.Stop()
		return
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	s.idle = append(s.idle, spare[P]{process, owner})
}

func (s *spares[P]) close() {
	for _, p := range s.idle {
		p.process.Stop()
	}
}
