package driver

import (
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/internal/draw/frame"
	"example.com/kindling/picture"
	"example.com/kindling/sound"
	"example.com/kindling/world"
)

// Tab is a page that shows the program. It is sent a view only when it has
// painted the last one, so a slow tab skips views and holds nothing up.
type Tab struct {
	send    func(view []byte) // must not block
	encoder frame.Encoder
	ready   bool // it has painted all that it was sent
	stale   bool // it shows something older than the session
	hidden  bool

	sounds     []sound.Sound // that it has yet to be sent
	recordings []string      // the ids of those that it has
}

// NewTab returns a tab whose views go to send. Its first line must be "open".
func NewTab(send func([]byte)) *Tab { return &Tab{send: send, encoder: frame.Encoder{Stream: true}} }

func (t *Tab) waiting() bool { return t.ready && t.stale }

func (s *Session[W]) changed() {
	for _, t := range s.tabs {
		t.stale = true
	}
}

// Show sends a view to each tab that waits for one. A view is a frame and then
// the status: names and values in turn, each ended by a zero byte.
func (s *Session[W]) Show() {
	if !slices.ContainsFunc(s.tabs, (*Tab).waiting) {
		return
	}
	var img picture.Image
	var text string
	s.guard(nil, func() { img = s.program.Picture(s.state()) })
	s.guard(nil, func() { text = s.host.Text(s.state().World) })
	status := encode(s.status(text))
	for _, t := range s.tabs {
		if t.waiting() {
			t.ready, t.stale = false, false
			t.send(slices.Concat(t.encoder.Encode(img), status, encode(t.takeSounds())))
		}
	}
}

func encode(fields []string) (status []byte) {
	for _, field := range fields {
		status = append(status, strings.ReplaceAll(field, "\x00", "")+"\x00"...)
	}
	return status
}

func (s *Session[W]) status(worldText string) []string {
	p := s.program
	status := []string{
		"title", p.Title,
		"help", p.Help,
		"buttons", s.buttons(),
		"draws", strconv.FormatBool(p.Draw != nil),
		"ticks", strconv.FormatBool(p.OnTick != nil),
		"mouse", strconv.FormatBool(p.OnMouse != nil),
		"sounds", strconv.FormatBool(p.Sound != nil),
		"kept", s.kept,
		"mode", s.mode(),
		"moment", strconv.Itoa(s.now),
		"last", strconv.Itoa(s.history.Len() - 1),
		"tick", strconv.Itoa(s.history.At(s.now).Ticks),
		"world", worldText,
	}
	if f := s.failure; f != nil {
		status = append(status, "cause", f.Cause, "place", f.Place, "source", f.Source, "calls", f.Calls, "script", f.Script)
	}
	return status
}

func (s *Session[W]) mode() string {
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

func (s *Session[W]) buttons() string {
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
