package play

import "example.com/kindling/internal/draw/inspect"

// largestRemembered is the size in bytes of the largest first world that is worth a snapshot.
const largestRemembered = 64 << 10

func (s *session[W]) rememberStart() {
	if start := s.program.Start; inspect.Size(start, start) <= largestRemembered {
		s.start = new(inspect.Take(start))
	}
}

// checkStart says, once, that a handler has changed the first world. Otherwise
// Restart would begin in the middle of the game, and the learner not know why.
func (s *session[W]) checkStart() {
	if s.start == nil {
		return
	}
	if change, found := s.start.Changed(inspect.Take(s.program.Start)); found && change.Via != inspect.Spare {
		s.start = nil
		report("Restart cannot bring the first world back: w" + change.Path + " was " + change.Was + ", and is now " + change.Now + ".\n" +
			"\tOne of your functions changes a slice, map or pointer that the old world shares.\n" +
			"\tIn a test, worldtest.CheckProgram says which function it is, and how to mend it.")
	}
}
