package game

import (
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// Teaching is what exercises need of a game. Any field may be left out: a game
// with none can still be won, or be held to fields of its final state.
type Teaching struct {
	Generators []Generator
	// Starters holds the first program of free play, by language.
	Starters map[string]string
	// Leaves names the fields of a state that make up "what the answer leaves behind".
	Leaves []string

	// Fields names what Load reads besides the fields of a state.
	Fields []string

	// CheckGoal says why no program could reach a goal, where that is plain to see.
	CheckGoal func(start World, goal Goal) error
	// Aim returns a world that knows its goal, and so can draw it and sense it. It comes before CheckGoal.
	Aim func(start World, goal Goal) World
	// Aimed returns the goal that a world knows, or nil. It may have been drawn on its map, or have varied with it.
	Aimed func(World) Goal
	// Ending returns the goal that an end world stands for, as in Karel.
	Ending func(start, end World) (Goal, error)
	// Judge says how a world misses a goal, and returns the goal's fields that it did not
	// look at. Those are compared as JSON. With a nil goal it is asked only about a game not won.
	Judge func(end World, goal Goal) (miss Miss, rest Goal)
	// Par returns the fewest steps that reach a goal, or 0 if that is not known at once.
	Par func(start World, goal Goal) int
	// Refusal explains an action that did nothing in w.
	Refusal func(w World, command string, args []any) Refusal
	// Reload gives the ticks for which a key rests after a learner's pilot has pressed it.
	Reload map[world.Key]int
}

// The commands through which a pilot flies a game that runs by the clock.
const (
	PressCommand = "press"
	TickCommand  = "tick"
)

// Miss is how a world falls short of a goal. The zero Miss means that it does not.
type Miss struct {
	Why   string       // a whole sentence
	Cells []grid.Point // all that differ from the goal
}

// Refusal is why an action did nothing. The zero Refusal means that it was no mistake.
type Refusal struct {
	Why  string     // a clause, such as "the robot was not carrying the object"
	Bump bool       // the way was blocked, which many good programs risk on purpose
	At   grid.Point // the cell in which it happened
	// Toward is the neighbour of At that the player reached for, or At itself.
	Toward grid.Point
}

// Marks show on the board what went wrong in an exercise.
type Marks struct {
	Wrong []grid.Point `json:"wrong,omitempty"` // the cells that differ from the goal
	Crash []grid.Point `json:"crash,omitempty"` // a Refusal's At and Toward
}

// Generator makes the cases of an exercise.
type Generator struct {
	Name  string
	Calls bool // its cases pass arguments to a function
	// Make returns case i of a series. A released generator must give the same case for ever.
	Make func(i int, seed uint64) Case
	// Walk is set if the function is a rule of the game, so that a learner can play through it.
	Walk *Walk
}

// Case is one test of a program: a world to work in, a call to answer, or both.
type Case struct {
	World World  // nil for a call that has no board
	Args  string // the function's arguments, as a JSON array
	Want  string // the JSON that the function must return; "" if the world is judged instead
	Goal  Goal   // nil for a win, or for the goal that the exercise gives
	Par   int    // the fewest actions that reach the goal; 0 if unknown
	Hint  string // shown with any failure
}

// Walk is play in which a learner's function makes each move.
type Walk struct {
	Start func() World
	Help  string // says which keys to press
	Death string // says that the function rightly ended the game
	// Ask returns the call that a key makes in w, or false for a key that makes none.
	Ask func(w World, key world.Key) (Case, bool)
	// Show returns the board as the function's result has it, right or wrong, or false if it cannot be drawn.
	Show func(before World, returned string) (World, bool)
}

// RandomCell returns a cell of a board of some size.
func RandomCell(random *world.Rand, width, height int) grid.Point {
	return grid.Point{X: random.Int(width), Y: random.Int(height)}
}
