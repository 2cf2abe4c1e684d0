package game

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"example.com/kindling/world"
)

// Command is a function that a player's code can call. The console, the help
// text, the code panel, the grader and the line protocol all read the same ones.
type Command struct {
	Name    string
	Params  []Param
	Help    string
	Sensor  bool // only looks at the world
	Returns Kind
	Values  []Choice // all that it can return, if they are few
	// Run does the work. Its arguments are already of the types that Params names.
	Run func(w World, args []any) (Result, error)
}

// Param is one argument of a Command: a whole number, unless Text or Object is set.
type Param struct {
	Name    string
	Text    bool
	Object  bool     // passed as a json.RawMessage
	Default any      // lets a call leave out the last argument
	Choices []Choice // the values to offer, if they are few
}

// Result is what a Command did.
type Result struct {
	Value  any         // what the call returns: nil, a bool, an int, a string, a grid.Point or a slice of them
	Worlds []World     // each world that it passed through, ending with the new one; none if nothing changed
	Keys   []world.Key // the keys that would have done the same, so that a game can be saved and replayed
}

// Call is a use of a command, in no particular language.
type Call struct {
	Name string
	Args []any // numbers and strings
}

// String writes the call as most languages do, such as move("w").
func (c Call) String() string {
	args := make([]string, len(c.Args))
	for i, arg := range c.Args {
		args[i] = show(arg)
	}
	return c.Name + "(" + strings.Join(args, ", ") + ")"
}

// TickKey stands for a tick of the clock in a list of keys.
const TickKey world.Key = "tick"

// Action makes a command without arguments that does what key does, and returns whether it happened.
func Action[W World](name string, key world.Key, help string, act func(W) (W, bool)) Command {
	keys := []world.Key{key}
	return Command{Name: name, Help: help, Returns: Truth, Run: func(w World, _ []any) (Result, error) {
		next, happened := act(w.(W))
		if !happened {
			return Result{Value: false}, nil
		}
		return Result{Value: true, Worlds: []World{next}, Keys: keys}, nil
	}}
}

// Pressed is the Result of a command that presses one key, and returns whether it did anything.
func Pressed(w World, key world.Key) Result {
	next, happened := w.Press(key)
	if !happened {
		return Result{Value: false}
	}
	return Result{Value: true, Worlds: []World{next}, Keys: []world.Key{key}}
}

// Sensor makes a command without arguments that only looks.
func Sensor[W World, V any](name, help string, look func(W) V) Command {
	return Command{Name: name, Help: help, Sensor: true, Returns: kindOf[V](), Run: func(w World, _ []any) (Result, error) {
		return Result{Value: look(w.(W))}, nil
	}}
}

// Signature returns the call as help shows it, such as "tileAt(x, y)".
func (c Command) Signature() string {
	names := make([]string, len(c.Params))
	for i, p := range c.Params {
		names[i] = p.Name
	}
	return c.Name + "(" + strings.Join(names, ", ") + ")"
}

// Call checks the arguments, which are values as encoding/json decodes them, and runs c.
// An error starts with the command's name, and means that nothing changed.
func (c Command) Call(w World, args []any) (Result, error) {
	if n := len(args); n == len(c.Params)-1 && c.Params[n].Default != nil {
		args = append(args[:n:n], c.Params[n].Default)
	}
	if len(args) != len(c.Params) {
		return Result{}, fmt.Errorf("%s takes %s, but got %d%s", c.Signature(), Count(len(c.Params), "argument"), len(args), listed(args))
	}
	checked := make([]any, len(args))
	for i, p := range c.Params {
		var err error
		checked[i], err = p.check(args[i])
		if err != nil {
			return Result{}, fmt.Errorf("%s: %w", c.Signature(), err)
		}
	}
	result, err := c.Run(w, checked)
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", c.Name, err)
	}
	return result, nil
}

func (p Param) check(arg any) (any, error) {
	if p.Object {
		if _, ok := arg.(json.RawMessage); !ok {
			return nil, fmt.Errorf("%s must be an object, not %s", p.Name, show(arg))
		}
		return arg, nil
	}
	if p.Text {
		if _, ok := arg.(string); !ok {
			return nil, fmt.Errorf("%s must be a string, not %s", p.Name, show(arg))
		}
		return arg, nil
	}
	switch n := arg.(type) {
	case int:
		return n, nil
	case float64:
		if math.Abs(n) > math.MaxInt32 {
			return nil, fmt.Errorf("%s is far too large: %v", p.Name, n)
		}
		if n == math.Trunc(n) {
			return int(n), nil
		}
	}
	return nil, fmt.Errorf("%s must be a whole number, not %s", p.Name, show(arg))
}

func listed(args []any) string {
	if len(args) != 1 {
		return ""
	}
	return ": " + show(args[0])
}

func show(arg any) string {
	text, err := json.Marshal(arg)
	if err != nil {
		return fmt.Sprintf("%.40v", arg)
	}
	return fmt.Sprintf("%.40s", text)
}

// Table lists a game's commands, in the order that help shows them.
type Table []Command

// Find returns the command with the given name.
func (t Table) Find(name string) (Command, bool) {
	for _, c := range t {
		if c.Name == name {
			return c, true
		}
	}
	return Command{}, false
}

// Names lists the names of the commands.
func (t Table) Names() []string {
	var names []string
	for _, c := range t {
		names = append(names, c.Name)
	}
	return names
}
