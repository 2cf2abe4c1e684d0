package native

import (
	"context"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/lang"
)

// engine runs the programs of the languages that name it: of any exercise, and any number at once.
type engine interface {
	// Check judges a program on every case. It fails only if ctx is done or the machine is at fault.
	Check(ctx context.Context, p program) (learn.Report, error)
	// Close ends the engine's processes and removes its files.
	Close()
}

// program is a learner's source, and what to judge it by.
type program struct {
	suite    *learn.Suite
	language *lang.Language
	source   string
	author   string // differs from learner to learner
}

// engines starts each lang.Language's Engine, or says what the machine lacks.
var engines = map[string]func(context.Context, Settings) (engine, error){
	"javascript": startJavaScript,
	"python":     startPython,
}
