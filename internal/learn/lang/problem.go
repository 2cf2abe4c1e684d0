package lang

import (
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/protocol"
)

// Problem is something that went wrong in a program, in words for its author.
type Problem struct {
	Line   int    // from 1; 0 if unknown
	Column int    // from 1; 0 if unknown
	Text   string // follows "Line 3: "
	Fatal  bool   // no other world is worth trying
}

// String returns the whole message, such as "Line 3: moveForwrd is not defined; did you mean moveForward?".
func (p Problem) String() string {
	switch {
	case p.Line > 0 && p.Column > 0:
		return fmt.Sprintf("Line %d, column %d: %s", p.Line, p.Column, p.Text)
	case p.Line > 0:
		return fmt.Sprintf("Line %d: %s", p.Line, p.Text)
	}
	for _, word := range []string{"the ", "a ", "this "} { // A name keeps its case.
		if strings.HasPrefix(p.Text, word) {
			return game.Capital(p.Text)
		}
	}
	return p.Text
}

// Message is a problem's String, with its place named as this language names places.
func (l *Language) Message(p Problem) string {
	if l.Locate == nil {
		return p.String()
	}
	return l.Locate(p)
}

// Failure is why a program ended early, as its engine reports it.
type Failure struct {
	Kind    Kind     `json:"kind"`
	Name    string   `json:"name,omitempty"` // of the error, such as "TypeError"
	Message string   `json:"message,omitempty"`
	Names   []string `json:"names,omitempty"` // that were in scope, if one was not found
	Line    int      `json:"line,omitempty"`  // of Program.Code
	Column  int      `json:"column,omitempty"`
}

// Request returns the request that reports the failure.
func (f Failure) Request() string { return protocol.Fail + " [" + game.JSON(f) + "]" }

// Kind tells failures apart.
type Kind string

// The kinds of failure. A language words the first three; the others read the same in all.
const (
	Syntax     Kind = "syntax"      // the program cannot be read
	Thrown     Kind = "thrown"      // an error that it did not catch
	NoFunction Kind = "no-function" // it lacks the function that the exercise asks for
	Stopped    Kind = "stopped"     // it was told to stop, and this is the line that it was on
	TooLong    Kind = "steps"       // it went past MostSteps
	TooDeep    Kind = "depth"       // it went past MostDepth
	TooLarge   Kind = "memory"      // it ran out of memory
	Stuck      Kind = "clock"       // it gave no sign of life for Patience
	Crashed    Kind = "crash"       // it took its engine down
)

// Problem puts a failure of the program into words.
func (p *Program) Problem(f Failure) Problem {
	problem := Problem{Line: p.Line(f.Line), Fatal: true}
	switch f.Kind {
	case Stopped:
	case TooLong:
		problem.Text = fmt.Sprintf("the program never finished, or is too slow. It was stopped after %d million steps; look for a loop that cannot end.", MostSteps/1_000_000)
	case TooDeep:
		problem.Fatal = false
		problem.Text = "the calls went too deep; the limit leaves room for recursion 1,000 deep. A function that calls itself needs a case in which it stops."
	case TooLarge:
		problem.Text = "the program ran out of memory. Look for something that grows for ever."
	case Stuck:
		problem.Text = "the program never finished, or is too slow. It was stopped by the clock; look for something that works through a huge amount."
	case Crashed:
		problem.Text = fmt.Sprintf("the program made its engine crash (%.200s).", f.Message)
	default:
		if p.Explain != nil {
			return p.Explain(f)
		}
		problem.Text, problem.Fatal = f.Message, f.Kind != Thrown
	}
	return problem
}
