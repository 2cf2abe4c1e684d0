package lang

import "slices"

// Facts is what an exercise's rules may ask of a program. They come from the
// parsed program, before any of it runs.
type Facts struct {
	// Statements counts statements, or blocks, wherever they stand. A loop, a
	// condition or a function counts one, and so does each statement inside it.
	Statements int `json:"statements"`
	// Uses lists the ideas in code that can run. It leaves out a function that nothing
	// calls, what follows a return or a break, a branch whose condition is a false
	// constant, and a loop or a condition that governs nothing.
	Uses []Idea `json:"uses"`
}

// Idea is a way of programming that an exercise may ask for or forbid.
type Idea string

// The ideas. A program that uses While or For also uses Loop.
const (
	Loop      Idea = "loop"
	While     Idea = "while" // a loop that asks a question: while, do, until
	For       Idea = "for"   // a loop that counts or goes through a list: for, repeat
	Condition Idea = "condition"
	Function  Idea = "function" // one of the learner's own, other than the one that the exercise asks for
	Recursion Idea = "recursion"
)

// Has reports whether the program uses an idea.
func (f Facts) Has(idea Idea) bool { return slices.Contains(f.Uses, idea) }
