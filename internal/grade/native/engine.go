package native

import (
	"context"

	"example.com/kindling/internal/learn"
)

// engine runs the programs of the languages that name it: of any exercise, and any number at once.
type engine interface {
	// Run takes a Runnable check of one learner's program to its end. It fails only if ctx is done or the machine is at fault.
	Run(ctx context.Context, check *learn.Check, learner string) error
	// Close ends the engine's processes and removes its files.
	Close()
}

// engines starts each lang.Language's Engine, or says what the machine lacks.
var engines = map[string]func(context.Context, Settings) (engine, error){
	"javascript": startJavaScript,
	"python":     startPython,
}
