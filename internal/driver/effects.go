package driver

import (
	"cmp"
	"slices"
	"strings"

	"example.com/kindling/sound"
)

// mostSounds is how many sounds wait for a slow tab. It never hears the rest.
const mostSounds = 8

// Kept returns the text that the program wants to be given on its next run, or "".
// Its owner stores that, and before the next run's first tab sends the line "kept TEXT".
func (s *Session[W]) Kept() string { return s.kept }

// recall puts what was kept into the moment shown.
func (s *Session[W]) recall() {
	if load := s.program.Keep.Load; load != nil && s.kept != "" {
		s.guard(nil, func() { s.history.Amend(s.now, load(s.state().World, s.kept)) })
	}
	if s.failure == nil {
		s.goTo(s.now)
	}
}

// react notes what an event has left to keep and to hear.
func (s *Session[W]) react(after W) {
	if save := s.program.Keep.Save; save != nil {
		s.kept = cmp.Or(save(after), s.kept)
	}
	if s.program.Sound != nil {
		heard := s.program.Sound(s.history.WorldAt(s.now), after)
		for _, t := range s.tabs {
			t.hear(heard)
		}
	}
}

func (t *Tab) hear(s sound.Sound) {
	if s != sound.Silence && !t.hidden && len(t.sounds) < mostSounds && !slices.Contains(t.sounds, s) {
		t.sounds = append(t.sounds, s)
	}
}

// takeSounds returns the fields of the status for the sounds since the last view. A recording is sent only once.
func (t *Tab) takeSounds() []string {
	var notations, recordings []string
	for _, s := range t.sounds {
		notations = append(notations, s.String())
		for _, line := range s.Recordings() {
			if id, _, _ := strings.Cut(line, " "); !slices.Contains(t.recordings, id) {
				t.recordings, recordings = append(t.recordings, id), append(recordings, line)
			}
		}
	}
	t.sounds = nil
	return []string{"sound", strings.Join(notations, "\n"), "recordings", strings.Join(recordings, "")}
}
