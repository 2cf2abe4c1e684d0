package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/learn/labexam"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/world"
)

// ErrStop tells an engine to end the program, in a way that the program cannot
// catch if there is one, and then to call Fail with the line that it was on.
var ErrStop = errors.New("the program was stopped")

const (
	mostPrints  = 20_000
	mostOutput  = 10_000 // bytes kept from one attempt
	mostMoves   = 5_000  // kept to replay a failure
	outputIsCut = "… The rest of the output is left out.\n"
)

// Attempt is one run of a program, from fresh state, on one case. An engine runs
// the top level, then calls the exercise's function for as long as NextCall
// gives arguments. Meanwhile it reports to Serve, or to the methods that Serve calls.
type Attempt struct {
	// Watch, if set, sees each traced line, each call that counts, and each line that is kept of the output.
	Watch func(Step)

	exercise *Exercise
	language *lang.Language
	program  *lang.Program
	index    int
	c        Case
	world    game.World
	exam     *labexam.Exam // takes the requests in a step of the lab

	// rehearsing is set while the top level of a function exercise runs. Test
	// calls there act on a world that is then thrown away.
	rehearsing  bool
	calls       int
	prints      int
	signsOfLife int
	looked      bool // a sensor was used
	refusal     refusal
	moves       []Move
	output      strings.Builder
	returned    *string
	owes        bool              // the result of a call of the function
	line        int               // the last that was traced
	restsUntil  map[world.Key]int // the tick from which a pilot can press a key again
	crash       []grid.Point      // as in game.Marks

	stopped bool // by ErrStop
	status  Status
	problem lang.Problem
}

// Move is a call of a command, or a line of output.
type Move struct {
	Name string `json:"name,omitempty"`
	Args []any  `json:"args,omitempty"`
	Text string `json:"text,omitempty"`
}

// Step is a moment of a traced run: a Move, or else a line that is about to run.
type Step struct {
	Move
	Line  int          `json:"line,omitempty"`
	Stack []lang.Frame `json:"stack,omitempty"` // only with a line that is about to run, and not after the traced ones
	Depth int          `json:"depth,omitempty"`
}

func newAttempt(e *Exercise, index int, c Case) *Attempt {
	return &Attempt{
		exercise: e, language: &lang.Language{}, program: &lang.Program{},
		index: index, c: c, world: c.World, rehearsing: e.Function != "", restsUntil: map[world.Key]int{},
	}
}

// Index says which case this is, counted from 0. It also seeds Math.random.
func (a *Attempt) Index() int { return a.index }

// Call runs Exercise.Commands()[command]. The arguments are values as encoding/json
// decodes them, and are kept. The result is nil, a bool, an int, a string, a
// grid.Point, a []grid.Point or a json.RawMessage. An error other than ErrStop
// is for the program to receive.
func (a *Attempt) Call(command int, args []any) (any, error) {
	e := a.exercise
	c := &e.commands[command]
	a.calls++
	if a.calls > e.Calls {
		a.stop(Timeout, fmt.Sprintf("the program never finished. It was stopped after %d calls; look for a loop that cannot end.", e.Calls))
	}
	switch {
	case a.stopped:
		return nil, ErrStop
	case !e.allowed[command] || a.world == nil:
		return nil, fmt.Errorf("%s is not allowed in this exercise", c.Name)
	case !c.Sensor && !a.rehearsing && a.world.Outcome() != game.Playing:
		a.stopped = true // The game is over, and a loop may be waiting for an action to work.
		return nil, ErrStop
	}
	return a.perform(c, args)
}

func (a *Attempt) perform(c *game.Command, args []any) (any, error) {
	result, err := c.Call(a.world, args)
	if err != nil {
		return nil, err
	}
	switch {
	case c.Sensor:
		a.looked = true
	case len(result.Worlds) == 0:
		a.refuse(c.Name, args)
	default:
		a.world = result.Worlds[len(result.Worlds)-1]
		if len(a.moves) < mostMoves {
			a.moves = append(a.moves, Move{Name: c.Name, Args: args})
		}
	}
	if a.Watch != nil && !a.rehearsing {
		a.Watch(Step{Move: Move{Name: c.Name, Args: args}, Line: a.line})
	}
	if a.crash != nil {
		return nil, ErrStop
	}
	return result.Value, nil
}

// Print takes one line of output. Its only error is ErrStop.
func (a *Attempt) Print(line string) error {
	a.prints++
	if a.prints > mostPrints {
		a.stop(Timeout, fmt.Sprintf("the program never finished. It was stopped after printing %d times; look for a loop that cannot end.", mostPrints))
	}
	if a.stopped {
		return ErrStop
	}
	room := mostOutput - a.output.Len()
	if room < 0 {
		return nil
	}
	text := line[:min(len(line), room)] + "\n"
	if len(text) > room {
		text = strings.ToValidUTF8(text, "") + outputIsCut
	}
	a.output.WriteString(text)
	if a.Watch != nil {
		a.Watch(Step{Move: Move{Text: text}, Line: a.line})
	}
	return nil
}

// AddOutput adds what a program wrote to standard error to the output that is shown with a failure.
func (a *Attempt) AddOutput(text string) { a.output.WriteString(text) }

// NextCall returns the arguments, as a value that encodes as a JSON array, with which to
// call the exercise's function now. It returns nil when the attempt is over.
func (a *Attempt) NextCall() any {
	if a.stopped || a.status != "" {
		return nil
	}
	first := a.rehearsing
	if first {
		a.rehearsing, a.world, a.calls, a.moves = false, a.c.World, 0, nil
	}
	switch ticks := a.exercise.Ticks; {
	case ticks > 0 && a.world.Outcome() == game.Playing && a.world.Steps()-a.c.World.Steps() < ticks:
		return []any{a.world}
	case ticks == 0 && first:
		return json.RawMessage(a.c.Args)
	}
	return nil
}

// Return takes what the function returned: JSON, or else any text that shows
// the value, such as "undefined".
func (a *Attempt) Return(value string) {
	a.returned = &value
	if a.exercise.Ticks > 0 && !a.stopped {
		a.steer(value)
	}
}

func (a *Attempt) stop(status Status, why string) {
	if !a.stopped && a.status == "" {
		a.status, a.problem.Text = status, a.reword(why)
	}
	a.stopped = true
}

// step notes the line that a traced program has reached.
func (a *Attempt) step(s lang.Step) {
	a.line = a.program.Line(s.Line)
	for i := range s.Stack {
		s.Stack[i].Line = a.program.Line(s.Stack[i].Line)
	}
	if a.Watch != nil && !a.rehearsing && !a.stopped {
		a.Watch(Step{Line: a.line, Stack: s.Stack, Depth: s.Depth})
	}
}

// FailWith ends the attempt with what an engine reports.
func (a *Attempt) FailWith(failure lang.Failure) {
	if a.exam != nil {
		a.exam.Serve(failure.Request())
		return
	}
	status := Error
	if failure.Kind == lang.TooLong || failure.Kind == lang.Stuck {
		status = Timeout
	}
	a.End(status, a.program.Problem(failure))
}

// Fail ends the attempt with an error that the program did not catch.
func (a *Attempt) Fail(problem lang.Problem) { a.End(Error, problem) }

// End ends the attempt early. After ErrStop it only notes the line. The first report counts.
func (a *Attempt) End(status Status, problem lang.Problem) {
	switch {
	case a.stopped && a.status != "" && a.problem.Line == 0:
		a.problem.Line = problem.Line
	case !a.stopped && a.status == "":
		a.status, a.problem = status, problem
	}
}

// reword puts a message of the game or the checker into the program's language.
func (a *Attempt) reword(text string) string {
	return a.language.Reword(text, lang.Task{Function: a.exercise.Function, Commands: a.exercise.commands})
}
