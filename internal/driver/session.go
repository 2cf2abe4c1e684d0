// Package driver runs a world program for the tabs that show it: its clock, its input, its
// history and its views. Package play joins it to a Go program, and the studio to the other languages.
package driver

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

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

// Host is the part of a session that depends on the language of its program.
type Host[W any] struct {
	// Text writes a world for people to read.
	Text func(W) string
	// Explain is given the cause of a panic while its stack still stands, and the events that led to it.
	Explain func(cause any, script string) *Failure
}

// Failure is a panic, told from the learner's side.
type Failure struct {
	Cause  string
	Place  string // the innermost line of the learner's own
	Source string // the text of that line, if the file is at hand
	Calls  string // the learner's lines that led there, one to a line
	Script string // the events that led there
}

// Session is a running program. Its owner calls Receive for each line from a tab,
// and CatchUp when Wait says so. After either it calls Show.
type Session[W any] struct {
	program world.Program[W]
	host    Host[W]
	history *world.History[W]
	now     int // the moment being shown
	paused  bool
	stopped bool
	failure *Failure
	down    []world.Key // the keys that are down now, whatever the moment shown
	kept    string      // what the program's Keep last saved, or its owner recalled
	due     time.Time   // of the next tick, or zero while the clock stands

	tabs    []*Tab
	watched bool // a tab has come, so the learner will not miss the start
}

// New starts a program. Its clock waits for the first tab.
func New[W any](program world.Program[W], host Host[W]) *Session[W] {
	s := &Session[W]{program: program, host: host}
	s.restart()
	return s
}

// Replace gives the program other functions, and carries on from the moment shown. What came after that is forgotten.
func (s *Session[W]) Replace(program world.Program[W]) {
	s.program = program
	s.history.Rewind(s.now)
	s.goTo(s.now)
}

// History returns the program's past, which the caller must not change.
func (s *Session[W]) History() *world.History[W] { return s.history }

// Failed reports whether the program has panicked at the moment shown.
func (s *Session[W]) Failed() bool { return s.failure != nil }

// Wait returns the time until the next tick, unless the clock stands.
func (s *Session[W]) Wait() (wait time.Duration, ticking bool) {
	if !s.ticking() {
		s.due = time.Time{}
		return 0, false
	}
	if s.due.IsZero() {
		s.due = time.Now().Add(s.period())
	}
	return max(time.Until(s.due), shortestWait), true
}

func (s *Session[W]) period() time.Duration {
	const longest = 1e18
	period := float64(time.Second) / cmp.Or(s.program.Rate, world.DefaultRate)
	return time.Duration(min(max(period, 1), longest))
}

func (s *Session[W]) ticking() bool {
	allHidden := len(s.tabs) > 0 && !slices.ContainsFunc(s.tabs, func(t *Tab) bool { return !t.hidden })
	wanted := s.program.OnTick != nil || len(s.state().Held()) > 0
	return wanted && s.watched && !allHidden && !s.paused && !s.over()
}

func (s *Session[W]) over() bool { return s.stopped || s.failure != nil }

func (s *Session[W]) latest() bool { return s.now == s.history.Len()-1 }

func (s *Session[W]) state() world.State[W] { return s.history.At(s.now).State }

// CatchUp runs the ticks that are due.
func (s *Session[W]) CatchUp() {
	start := time.Now()
	if s.due.IsZero() || start.Sub(s.due) > longestLag {
		s.due = start
	}
	for s.ticking() && !s.due.After(start) && time.Since(start) < longestBurst {
		s.happen(world.Event{Kind: world.Tick})
		s.due = s.due.Add(s.period())
	}
}

// Receive takes a line from a tab: a command, or events written as a script.
func (s *Session[W]) Receive(from *Tab, line string) {
	command, argument, _ := strings.Cut(line, " ")
	switch command {
	case "open":
		s.tabs, s.watched = append(s.tabs, from), true
		from.ready, from.stale = true, true
	case "close":
		s.tabs = slices.DeleteFunc(s.tabs, func(t *Tab) bool { return t == from })
		for _, key := range slices.Clone(s.down) {
			s.input(world.Event{Kind: world.Release, Key: key})
		}
	case "painted":
		from.ready = true
	case "hidden", "visible":
		from.hidden = command == "hidden"
	case "pause", "resume":
		s.paused = command == "pause"
		s.changed()
	case "step":
		s.step()
	case "seek":
		if moment, err := strconv.Atoi(argument); err == nil {
			s.paused = true
			s.visit(min(max(moment, 0), s.history.Len()-1))
		}
	case "kept":
		s.kept = argument
		s.recall()
	case "restart":
		s.history.Visit(0)
		s.restart()
	default:
		// A key that a script has no name for is no event.
		if events, err := world.Script(line).Events(); err == nil && command != "tick" {
			for e := range events {
				s.input(e)
			}
		}
	}
}

func (s *Session[W]) restart() {
	s.history, s.paused = world.NewHistory(s.program.Begin()), false
	s.now, s.failure = 0, nil
	s.recall()
}

// step goes forward through the history, and at its end makes a new tick.
func (s *Session[W]) step() {
	s.paused = true
	if s.latest() {
		s.happen(world.Event{Kind: world.Tick})
		s.changed()
	} else {
		s.visit(s.now + 1)
	}
}

// input takes an event from the player. While paused, only a deliberate one counts.
func (s *Session[W]) input(e world.Event) {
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

func (s *Session[W]) usesKeys() bool { return s.program.OnKey != nil || s.program.OnRelease != nil }

// happen applies an event to the moment shown. If that is in the past, a new future replaces the old.
func (s *Session[W]) happen(e world.Event) {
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

func (s *Session[W]) apply(e world.Event) {
	s.guard(e.String, func() {
		after := s.program.Step(s.state(), e)
		s.react(after.World)
		s.history.Add(e, after)
		s.goTo(s.history.Len() - 1)
	})
}

// visit goes to a moment that the program has left.
func (s *Session[W]) visit(moment int) {
	s.history.Visit(moment)
	s.goTo(moment)
}

func (s *Session[W]) goTo(moment int) {
	s.now, s.stopped, s.failure = moment, false, nil
	s.guard(nil, func() { s.stopped = s.program.Stopped(s.state()) })
	s.changed()
}

// guard runs the learner's code, and turns a panic into a failure that the tab
// shows. If an event is being handled, event returns its text.
func (s *Session[W]) guard(event func() string, work func()) {
	defer func() {
		cause := recover()
		if cause == nil || s.failure != nil {
			return
		}
		script := string(s.history.Script(s.now))
		if event != nil {
			script = strings.TrimPrefix(script+", "+event(), ", ")
		}
		s.failure = s.host.Explain(cause, script)
		s.changed()
	}()
	work()
}
