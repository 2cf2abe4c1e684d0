package world

import (
	"bytes"
	"strconv"
	"strings"

	"example.com/kindling/internal/draw/inspect"
)

const (
	// historyBytes is about the most memory that the moments of a History take.
	historyBytes = 40 << 20
	// leastMoments are kept however large the worlds are.
	leastMoments = 8
	// leastBytes is what a moment counts as at least. It bounds their number, and so the time that thinning takes.
	leastBytes = 1 << 10
	// longestLog is the most bytes of events that are kept: some ten minutes of moving the mouse.
	longestLog = 1 << 20
)

// History is the past of a running program. It keeps the worlds themselves
// rather than working them out again, so it is true even of a program that
// uses math/rand. When they outgrow 40 MB it thins the older ones out, and
// still keeps the first and the recent ones. It also keeps what was in each
// world's slices, maps and pointers, in case a handler changes that in place.
//
// A world that lives elsewhere can state its size with a method Bytes() int.
type History[W any] struct {
	moments []Moment[W]
	log     []byte // the script so far, without the ticks at its end
	dropped int    // the bytes that have been cut from the start of the log
	meter   inspect.Meter
	bytes   int // of all but the first moment, which is the program's own
	limit   int // the bytes at which to thin
}

// Moment is one entry of a History.
type Moment[W any] struct {
	State[W]
	// Ticks and Events count what has happened since the start. Ticks are events too.
	Ticks, Events int

	logged, ticksSince int // the length of the log, and the ticks that follow it
	bytes              int // that it adds to the moment before
	backup             inspect.Backup
}

// NewHistory returns the history of a program that is just starting.
func NewHistory[W any](start State[W]) *History[W] {
	h := &History[W]{moments: []Moment[W]{{State: start}}, limit: historyBytes}
	h.Amend(0, start.World)
	h.moments[0].measure(&h.meter)
	return h
}

// Len returns the number of moments kept, which is at least 1.
func (h *History[W]) Len() int { return len(h.moments) }

// At returns a moment. The first is 0 and the latest is Len()-1.
func (h *History[W]) At(i int) Moment[W] { return h.moments[i] }

// Visit undoes what handlers have changed in place since moment i, so that its world is as it was.
// Other moments' worlds may then be wrong, until they are visited.
func (h *History[W]) Visit(i int) { h.moments[i].backup.Restore() }

// WorldAt returns the world of moment i as it was, without a Visit.
func (h *History[W]) WorldAt(i int) W {
	return inspect.AsItWas(h.moments[i].World, h.moments[i].backup)
}

// Add records an event and the state that it led to.
func (h *History[W]) Add(e Event, after State[W]) {
	m := h.moments[len(h.moments)-1]
	m.State, m.backup = after, inspect.BackUp(after.World, m.backup)
	m.Events++
	if e.Kind == Tick {
		m.Ticks++
		m.ticksSince++
	} else {
		h.note(ticksText(m.ticksSince) + e.String() + ", ")
		m.logged, m.ticksSince = h.dropped+len(h.log), 0
	}
	m.bytes = m.measure(&h.meter)
	h.moments = append(h.moments, m)
	h.bytes += m.bytes
	if h.bytes > h.limit {
		h.makeRoom()
	}
}

// note adds events to the log, and cuts the older half from one that is too long.
func (h *History[W]) note(events string) {
	if len(h.log) > longestLog {
		_, newer, _ := bytes.Cut(h.log[longestLog/2:], []byte(", "))
		h.dropped += len(h.log) - len(newer)
		h.log = append(h.log[:0], newer...)
	}
	h.log = append(h.log, events...)
}

// Amend puts another world in the place of that of moment i.
func (h *History[W]) Amend(i int, w W) {
	m := &h.moments[i]
	m.World, m.backup = w, inspect.BackUp(w, m.backup)
}

// Rewind forgets all that came after moment i.
func (h *History[W]) Rewind(i int) {
	h.dropped = min(h.dropped, h.moments[i].logged)
	h.log = h.log[:h.moments[i].logged-h.dropped]
	h.keep(func(j int) bool { return j <= i })
	h.meter = inspect.Meter{}
	h.moments[i].measure(&h.meter)
	h.limit = historyBytes
}

// Script returns the events that led to moment i. If the first of them are no longer kept, it starts with "…".
func (h *History[W]) Script(i int) Script {
	m := h.moments[i]
	script := string(h.log[:max(m.logged-h.dropped, 0)]) + ticksText(m.ticksSince)
	if h.dropped > 0 && m.logged > 0 {
		script = "… " + script
	}
	return Script(strings.TrimSuffix(script, ", "))
}

func (m Moment[W]) measure(meter *inspect.Meter) int {
	if sized, ok := any(m.World).(interface{ Bytes() int }); ok {
		return max(sized.Bytes(), leastBytes)
	}
	return max(meter.Add([2]any{m.World, m.backup}), leastBytes)
}

func (h *History[W]) makeRoom() {
	for h.bytes > historyBytes*9/10 && len(h.moments) > leastMoments {
		h.thin()
	}
	// If even the fewest moments are too large, trying again at each event would gain nothing.
	h.limit = max(historyBytes, h.bytes+h.bytes/10)
}

// thin drops moments from the older half: those that lie closest together, so that it stays evenly covered.
func (h *History[W]) thin() {
	half := len(h.moments) / 2
	gap := 2 * h.moments[half].Events / half
	previous, newer := -gap, len(h.moments)-half
	h.keep(func(i int) bool {
		if events := h.moments[i].Events; i >= half || events >= previous+gap {
			previous = events
			return true
		}
		return false
	})
	// What a dropped moment shared with a later one is still there, and now counts as the later one's.
	var meter inspect.Meter
	h.moments[0].measure(&meter)
	for i := 1; i <= len(h.moments)-newer; i++ {
		size := h.moments[i].measure(&meter)
		h.bytes += size - h.moments[i].bytes
		h.moments[i].bytes = size
	}
}

func (h *History[W]) keep(wanted func(i int) bool) {
	kept := h.moments[:0]
	h.bytes = 0
	for i, m := range h.moments {
		if wanted(i) {
			kept = append(kept, m)
			h.bytes += m.bytes
		}
	}
	clear(h.moments[len(kept):])
	h.moments = kept
}

func ticksText(count int) string {
	switch count {
	case 0:
		return ""
	case 1:
		return "tick, "
	}
	return "tick " + strconv.Itoa(count) + ", "
}
