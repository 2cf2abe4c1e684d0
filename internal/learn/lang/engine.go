package lang

import (
	"slices"
	"time"
)

// An engine runs prepared programs: a worker in the page, a process in the command.
// All engines speak one vocabulary. An engine is given a Load, and answers with
// Loaded before any of the learner's code runs. Then for each world it is given a
// Begin, runs the program from fresh state, and makes requests until that is over.
//
// A request is a line of the line protocol without its mark: a name, and perhaps
// a space and a JSON array. The reply is "ok VALUE", "error SENTENCE" to raise in
// the program, or "stop", which the program must not be able to catch.
//
//	moveForward          any command, by its name in the table: tileAt [2,0]
//	print ["text"]       one line of output
//	step [Step]          only in a traced run
//	alive                after each SignOfLife steps
//	next                 the arguments for the exercise's function, or null for no more calls
//	return [VALUE]       what it returned; no array for nothing
//	return [null,"text"] the same, for a value that JSON cannot hold
//	fail [Failure]       the last request of a run that ends early, also after "stop"

// Load gives an engine a program.
type Load struct {
	Code     string    `json:"code"`
	Function string    `json:"function"` // as the language spells it; "" for none
	Original string    `json:"original"` // the same function, as the exercise names it
	Commands []Binding `json:"commands"`
	Modules  []string  `json:"modules"` // as Program.Modules
	Limits   Limits    `json:"limits"`
	// Studio makes a run take the orders of package studio, and CarryOn keeps the worlds of the last such program.
	Studio  bool `json:"studio,omitempty"`
	CarryOn bool `json:"carryOn,omitempty"`
}

// Binding is a command that an engine makes into a function.
type Binding struct {
	Name    string   `json:"name"`    // in requests
	Spelled string   `json:"spelled"` // in programs
	Params  []string `json:"params"`
	Sensor  bool     `json:"sensor"`
	Allowed bool     `json:"allowed"` // one that is not is bound all the same, and its requests are refused
}

// Loaded is an engine's answer to a Load. An engine that is given parsed programs leaves it empty.
type Loaded struct {
	Facts   *Facts   `json:"facts,omitempty"`
	Failure *Failure `json:"failure,omitempty"` // why the program cannot run at all
}

// Begin starts a run of the loaded program.
type Begin struct {
	Seed  int  `json:"seed"` // for the program's random numbers
	Trace bool `json:"trace"`
}

// Step is the state of a traced program just before it runs a statement. An engine reports
// the first MostTraced of them. Besides, a command or a print that is not on the
// line of the last Step gets one first; after MostTraced, that has only its Line.
type Step struct {
	Line  int     `json:"line"`
	Stack []Frame `json:"stack,omitempty"` // the top level, then the innermost MostFrames calls, outermost first
	Depth int     `json:"depth,omitempty"` // of all the calls in progress
}

// Frame is the top level of a program, or a call in progress.
type Frame struct {
	Function  string     `json:"function"` // "" for the top level
	Line      int        `json:"line"`
	Variables []Variable `json:"variables"` // at most MostVariables, and no functions
}

// Variable is a name and its value, as the language prints it, cut to LongestValue.
type Variable struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// The limits on one run. They are counts, so that a verdict depends on the program and the seed alone.
const (
	MostSteps  = 2_000_000 // turns of loops and calls of the learner's functions
	MostDepth  = 2_200     // calls in progress: recursion 1,000 deep, also through a callback
	SignOfLife = 100_000   // steps

	MostTraced    = 5_000
	MostFrames    = 8
	MostVariables = 30
	LongestValue  = 120 // characters
)

// Patience is how long an engine may go without a sign of life. It is a backstop for time spent inside a built-in.
const Patience = 15 * time.Second

// Limits carries the limits to an engine.
type Limits struct {
	Steps      int `json:"steps"`
	Depth      int `json:"depth"`
	SignOfLife int `json:"signOfLife"`
	Traced     int `json:"traced"`
	Frames     int `json:"frames"`
	Variables  int `json:"variables"`
	Value      int `json:"value"`
}

// Load returns what an engine needs to run a program that this language prepared.
func (l *Language) Load(p *Program, task Task) Load {
	load := Load{
		Code: p.Code, Function: l.Name(task.Function), Original: task.Function, Studio: task.Studio,
		Commands: []Binding{}, Modules: append([]string{}, p.Modules...),
		Limits: Limits{MostSteps, MostDepth, SignOfLife, MostTraced, MostFrames, MostVariables, LongestValue},
	}
	allowed := task.Allowed.Names()
	for _, command := range task.Commands {
		binding := Binding{
			Name: command.Name, Spelled: l.Name(command.Name), Params: []string{},
			Sensor: command.Sensor, Allowed: slices.Contains(allowed, command.Name),
		}
		for _, param := range command.Params {
			binding.Params = append(binding.Params, param.Name)
		}
		load.Commands = append(load.Commands, binding)
	}
	return load
}
