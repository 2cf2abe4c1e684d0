package play

import (
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/internal/draw/frame"
	"example.com/kindling/internal/draw/inspect"
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// tab is a page that shows the program. It is sent a view only when it has
// painted the last one, so a slow tab skips views and holds nothing up.
type tab struct {
	send    func(view []byte) // must not block
	encoder frame.Encoder
	ready   bool // it has painted all that it was sent
	stale   bool // it shows something older than the session
	hidden  bool
}

func newTab(send func([]byte)) *tab { return &tab{send: send, encoder: frame.Encoder{Stream: true}} }

func (t *tab) waiting() bool { return t.ready && t.stale }

func (s *session[W]) changed() {
	for _, t := range s.tabs {
		t.stale = true
	}
}

// show sends a view to each tab that waits for one. A view is a frame and then
// the status: names and values in turn, each ended by a zero byte.
func (s *session[W]) show() {
	if !slices.ContainsFunc(s.tabs, (*tab).waiting) {
		return
	}
	var img picture.Image
	var text string
	s.guard(nil, func() { img = s.program.Picture(s.state()) })
	s.guard(nil, func() { text = inspect.Text(s.state().World) })
	var status []byte
	for _, field := range s.status(text) {
		status = append(status, strings.ReplaceAll(field, "\x00", "")+"\x00"...)
	}
	for _, t := range s.tabs {
		if t.waiting() {
			t.ready, t.stale = false, false
			t.send(slices.Concat(t.encoder.Encode(img), status))
		}
	}
}

func (s *session[W]) status(worldText string) []string {
	p := s.program
	status := []string{
		"title", p.Title,
		"help", p.Help,
		"buttons", s.buttons(),
		"draws", strconv.FormatBool(p.Draw != nil),
		"ticks", strconv.FormatBool(p.OnTick != nil),
		"mouse", strconv.FormatBool(p.OnMouse != nil),
		"mode", s.mode(),
		"moment", strconv.Itoa(s.now),
		"last", strconv.Itoa(s.history.Len() - 1),
		"tick", strconv.Itoa(s.history.At(s.now).Ticks),
		"world", worldText,
	}
	if f := s.failure; f != nil {
		status = append(status, "cause", f.cause, "place", f.place, "source", f.source, "calls", f.calls, "script", f.script)
	}
	return status
}

func (s *session[W]) mode() string {
	switch {
	case s.failure != nil:
		return "failed"
	case s.stopped:
		return "stopped"
	case s.paused:
		return "paused"
	}
	return "running"
}

func (s *session[W]) buttons() string {
	if !s.usesKeys() {
		return ""
	}
	keys := s.program.Buttons
	if keys == nil {
		keys = []world.Key{world.KeyLeft, world.KeyUp, world.KeyDown, world.KeyRight, world.KeySpace}
	}
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = string(key)
	}
	return strings.Join(names, " ")
}
