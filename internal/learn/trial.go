package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang/javascript"
	"example.com/kindling/world"
)

// ErrStop tells an engine to end the program, in a way that the program cannot
// catch if there is one, and then to call Fail with the line that it was on.
var ErrStop = errors.New("the program was stopped")

const (
	mostPrints  = 20_000
	mostOutput  = 10_000 // bytes kept from one trial
	mostMoves   = 5_000  // kept to replay a failure
	outputIsCut = "… The rest of the output is left out.\n"
)

// Trial is one run of a program, from fresh state, on one case. An engine runs
// the top level, then calls the exercise's function for as long as NextCall
// gives arguments. Meanwhile it reports to Call, Print, Return and Fail.
type Trial struct {
	// Watch, if set, sees each call that counts, and each line that is kept of the output.
	Watch func(Move)

	exercise *Exercise
	index    int
	c        Case
	world    game.World

	// rehearsing is set while the top level of a function exercise runs. Test
	// calls there act on a world that is then thrown away.
	rehearsing bool
	calls      int
	prints     int
	looked     bool // a sensor was used
	refusal    refusal
	moves      []Move
	output     strings.Builder
	returned   *string
	reloaded   int // the tick from which a pilot can drop water again

	stopped bool // by ErrStop
	status  Status
	problem javascript.Problem
}

// Move is a call of a command, or a line of output.
type Move struct {
	Name string `json:"name,omitempty"`
	Args []any  `json:"args,omitempty"`
	Text string `json:"text,omitempty"`
}

// Trial begins a run on case i.
func (s *Suite) Trial(i int) *Trial {
	e, c := s.Exercise, s.Case(i)
	return &Trial{exercise: e, index: i, c: c, world: c.World, rehearsing: e.Function != ""}
}

// Index says which case this is, counted from 0. It also seeds Math.random.
func (t *Trial) Index() int { return t.index }

// Call runs Exercise.Commands()[command]. The arguments are values as encoding/json
// decodes them, and are kept. The result is nil, a bool, an int, a string, a
// grid.Point, a []grid.Point or a json.RawMessage. An error other than ErrStop
// is for the program to receive.
func (t *Trial) Call(command int, args []any) (any, error) {
	e := t.exercise
	c := &e.commands[command]
	if t.calls++; t.calls > e.Calls {
		t.stop(Timeout, fmt.Sprintf("the program never finished. It was stopped after %d calls; look for a loop that cannot end.", e.Calls))
	}
	switch {
	case t.stopped:
		return nil, ErrStop
	case !e.allowed[command] || t.world == nil:
		return nil, fmt.Errorf("%s is not allowed in this exercise", c.Name)
	case !c.Sensor && !t.rehearsing && t.world.Outcome() != game.Playing:
		t.stopped = true // The game is over, and a loop may be waiting for an action to work.
		return nil, ErrStop
	}
	return t.perform(c, args)
}

func (t *Trial) perform(c *game.Command, args []any) (any, error) {
	result, err := c.Call(t.world, args)
	if err != nil {
		return nil, err
	}
	switch {
	case c.Sensor:
		t.looked = true
	case len(result.Worlds) == 0:
		t.refusal.note(c.Name, args, t.world)
	default:
		t.world = result.Worlds[len(result.Worlds)-1]
		if len(t.moves) < mostMoves {
			t.moves = append(t.moves, Move{Name: c.Name, Args: args})
		}
	}
	if t.Watch != nil && !t.rehearsing {
		t.Watch(Move{Name: c.Name, Args: args})
	}
	return result.Value, nil
}

// Print takes one line of output. Its only error is ErrStop.
func (t *Trial) Print(line string) error {
	if t.prints++; t.prints > mostPrints {
		t.stop(Timeout, fmt.Sprintf("the program never finished. It was stopped after printing %d times; look for a loop that cannot end.", mostPrints))
	}
	if t.stopped {
		return ErrStop
	}
	room := mostOutput - t.output.Len()
	if room < 0 {
		return nil
	}
	text := line[:min(len(line), room)] + "\n"
	if len(text) > room {
		text = strings.ToValidUTF8(text, "") + outputIsCut
	}
	t.output.WriteString(text)
	if t.Watch != nil {
		t.Watch(Move{Text: text})
	}
	return nil
}

// NextCall returns the arguments, as a JSON array, with which to call the
// exercise's function now. It returns "" when the trial is over.
func (t *Trial) NextCall() string {
	if t.stopped || t.status != "" {
		return ""
	}
	first := t.rehearsing
	if first {
		t.rehearsing, t.world, t.calls, t.moves, t.refusal = false, t.c.World, 0, nil, refusal{}
	}
	switch ticks := t.exercise.Ticks; {
	case ticks > 0 && t.world.Outcome() == game.Playing && t.world.Steps()-t.c.World.Steps() < ticks:
		return "[" + encode(t.world) + "]"
	case ticks == 0 && first:
		return t.c.Args
	}
	return ""
}

// Return takes what the function returned: JSON, or else any text that shows
// the value, such as "undefined".
func (t *Trial) Return(value string) {
	t.returned = &value
	if t.exercise.Ticks > 0 && !t.stopped {
		t.steer(value)
	}
}

// steer presses the key that a pilot returned, and lets one tick pass. Water
// comes no faster than for a player who holds Down, or no steering would be needed.
func (t *Trial) steer(value string) {
	press, _ := t.exercise.game.Commands.Find("press")
	tick, _ := t.exercise.game.Commands.Find("tick")
	if now := t.world.Steps(); value == `"down"` && now < t.reloaded {
		value = "null"
	} else if value == `"down"` {
		t.reloaded = now + world.RepeatTicks
	}
	if !slices.Contains([]string{"undefined", "null", `""`}, value) {
		var key any
		_ = json.Unmarshal([]byte(value), &key) // What is not JSON is no key, and press refuses it.
		if _, err := t.perform(&press, []any{key}); err != nil {
			t.stop(Failed, fmt.Sprintf(`%s returned %.60s, but must return "left", "right", "down" or nothing.`, t.exercise.Function, value))
			return
		}
	}
	_, _ = t.perform(&tick, nil) // One tick cannot fail.
}

func (t *Trial) stop(status Status, why string) {
	if !t.stopped && t.status == "" {
		t.status, t.problem.Text = status, why
	}
	t.stopped = true
}

// Expire ends the trial because its time is up. The engine goes on as after ErrStop.
func (t *Trial) Expire() {
	if !t.stopped && t.status == "" {
		t.status, t.problem, t.stopped = Timeout, outOfTime, true
	}
}

// Fail ends the trial with an error that the program did not catch. After
// ErrStop it only notes the line. The first report counts.
func (t *Trial) Fail(problem javascript.Problem) {
	switch {
	case t.stopped && t.status == Timeout && t.problem.Line == 0:
		t.problem.Line = problem.Line
	case !t.stopped && t.status == "":
		t.status, t.problem = Error, problem
	}
}
