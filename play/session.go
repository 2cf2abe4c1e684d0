package play

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/kindling/internal/draw/inspect"
	"example.com/kindling/world"
)

const (
	// longestBurst bounds the ticks run at one go, so that a slow program still hears its keys.
	longestBurst = 20 * time.Millisecond
	// longestLag is how far behind the clock may fall before it gives up the lost ticks.
	longestLag = 250 * time.Millisecond
	// shortestWait lets the browser have a turn, where it shares a thread with the program.
	shortestWait = 2 * time.Millisecond
)

// message is a line from a tab: a command, or events written as a script.
type message struct {
	from *tab
	text string
}

// session is a running program. One goroutine owns it and calls all the learner's functions.
type session[W any] struct {
	program world.Program[W]
	period  time.Duration
	start   *inspect.Snapshot // of the first world, until a change to it has been reported
	history *world.History[W]
	now     int // the moment being shown
	paused  bool
	stopped bool
	failure *failure
	down    []world.Key // the keys that are down now, whatever the moment shown
	due     time.Time   // of the next tick, or zero while the clock stands
	tabs    []*tab
	watched bool // a tab has come, so the learner will not miss the start
}

func newSession[W any](program world.Program[W]) *session[W] {
	const longestPeriod = 1e18
	period := float64(time.Second) / cmp.Or(program.Rate, world.DefaultRate)
	s := &session[W]{program: program, period: time.Duration(min(max(period, 1), longestPeriod))}
	s.restart()
	s.guard(nil, s.rememberStart)
	return s
}

// serve runs the program until messages is closed.
func (s *session[W]) serve(messages <-chan message) {
	clock := time.NewTimer(0)
	for {
		select {
		case m, open := <-messages:
			if !open {
				return
			}
			s.receive(m)
		case <-clock.C:
			s.catchUp()
		}
		s.show()
		if !s.ticking() {
			s.due = time.Time{}
			clock.Stop()
			continue
		}
		if s.due.IsZero() {
			s.due = time.Now().Add(s.period)
		}
		clock.Reset(max(time.Until(s.due), shortestWait))
	}
}

func (s *session[W]) ticking() bool {
	allHidden := len(s.tabs) > 0 && !slices.ContainsFunc(s.tabs, func(t *tab) bool { return !t.hidden })
	wanted := s.program.OnTick != nil || len(s.state().Held()) > 0
	return wanted && s.watched && !allHidden && !s.paused && !s.over()
}

func (s *session[W]) over() bool { return s.stopped || s.failure != nil }

func (s *session[W]) latest() bool { return s.now == s.history.Len()-1 }

func (s *session[W]) state() world.State[W] { return s.history.At(s.now).State }

func (s *session[W]) catchUp() {
	start := time.Now()
	if s.due.IsZero() || start.Sub(s.due) > longestLag {
		s.due = start
	}
	for s.ticking() && !s.due.After(start) && time.Since(start) < longestBurst {
		s.happen(world.Event{Kind: world.Tick})
		s.due = s.due.Add(s.period)
	}
}

func (s *session[W]) receive(m message) {
	command, argument, _ := strings.Cut(m.text, " ")
	switch command {
	case "open":
		s.tabs, s.watched = append(s.tabs, m.from), true
		m.from.ready, m.from.stale = true, true
	case "close":
		s.tabs = slices.DeleteFunc(s.tabs, func(t *tab) bool { return t == m.from })
		for _, key := range slices.Clone(s.down) {
			s.input(world.Event{Kind: world.Release, Key: key})
		}
	case "painted":
		m.from.ready = true
	case "hidden", "visible":
		m.from.hidden = command == "hidden"
	case "pause", "resume":
		s.paused = command == "pause"
		s.changed()
	case "step":
		s.step()
	case "seek":
		if moment, err := strconv.Atoi(argument); err == nil {
			s.paused = true
			s.goTo(min(max(moment, 0), s.history.Len()-1))
		}
	case "restart":
		s.restart()
		s.guard(nil, s.checkStart)
	default:
		// A key that a script has no name for is no event.
		if events, err := world.Script(m.text).Events(); err == nil && command != "tick" {
			for e := range events {
				s.input(e)
			}
		}
	}
}

func (s *session[W]) restart() {
	s.history, s.paused = world.NewHistory(s.program.Begin()), false
	s.goTo(0)
}

// step goes forward through the history, and at its end makes a new tick.
func (s *session[W]) step() {
	s.paused = true
	if s.latest() {
		s.happen(world.Event{Kind: world.Tick})
		s.changed()
	} else {
		s.goTo(s.now + 1)
	}
}

// input takes an event from the player. While paused, only a deliberate one counts.
func (s *session[W]) input(e world.Event) {
	if e.Kind != world.Point {
		s.down = slices.DeleteFunc(s.down, func(k world.Key) bool { return k == e.Key })
	}
	if e.Kind == world.Press {
		s.down = append(s.down, e.Key)
	}
	deliberate := e.Kind == world.Press || e.Mouse.Action == world.MouseDown
	finishing := e.Kind == world.Release || e.Mouse.Action == world.MouseUp || e.Mouse.Action == world.MouseDrag
	heard := e.Kind == world.Point && s.program.OnMouse != nil || e.Kind != world.Point && s.usesKeys()
	if heard && (!s.paused || deliberate || finishing && s.latest()) {
		s.happen(e)
	}
}

func (s *session[W]) usesKeys() bool { return s.program.OnKey != nil || s.program.OnRelease != nil }

// happen applies an event to the moment shown. If that is in the past, a new future replaces the old.
func (s *session[W]) happen(e world.Event) {
	if s.over() {
		return
	}
	if !s.latest() {
		s.history.Rewind(s.now)
	}
	for _, key := range s.state().Held() {
		if !slices.Contains(s.down, key) && (e.Kind != world.Release || e.Key != key) {
			s.apply(world.Event{Kind: world.Release, Key: key}) // it was held back then, and is not now
		}
	}
	s.apply(e)
}

func (s *session[W]) apply(e world.Event) {
	s.guard(e.String, func() {
		s.history.Add(e, s.program.Step(s.state(), e))
		s.goTo(s.history.Len() - 1)
	})
}

func (s *session[W]) goTo(moment int) {
	s.now, s.stopped, s.failure = moment, false, nil
	s.guard(nil, func() { s.stopped = s.program.Stopped(s.state()) })
	s.changed()
}

// guard runs the learner's code, and turns a panic into a failure that the tab
// shows. If an event is being handled, event returns its text.
func (s *session[W]) guard(event func() string, work func()) {
	defer func() {
		cause := recover()
		if cause == nil || s.failure != nil {
			return
		}
		script := string(s.history.Script(s.now))
		if event != nil {
			script = strings.TrimPrefix(script+", "+event(), ", ")
		}
		s.failure = newFailure(cause, script)
		s.failure.print()
		s.changed()
	}()
	work()
}
