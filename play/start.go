package play

import "example.com/kindling/internal/draw/inspect"

// largestRemembered is the size in bytes of the largest first world that is worth a snapshot.
const largestRemembered = 64 << 10

// firstWorld watches the world that Restart begins from.
type firstWorld struct {
	world    any
	snapshot *inspect.Snapshot // until a change has been reported
}

func remember(world any) *firstWorld {
	first := &firstWorld{world: world}
	if inspect.Size(world) <= largestRemembered {
		first.snapshot = new(inspect.Take(world))
	}
	return first
}

// check says, once, that a handler has changed the first world. Otherwise
// Restart would begin in the middle of the game, and the learner not know why.
func (f *firstWorld) check() {
	if f.snapshot == nil {
		return
	}
	change, found := f.snapshot.Changed(inspect.Take(f.world))
	if found && change.Via != inspect.Spare {
		f.snapshot = nil
		report("Restart cannot bring the first world back: w" + change.Path + " was " + change.Was + ", and is now " + change.Now + ".\n" +
			"\tOne of your functions changes a slice, map or pointer that the old world shares.\n" +
			"\tIn a test, worldtest.CheckProgram says which function it is, and how to mend it.")
	}
}
