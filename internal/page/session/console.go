package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// common returns the commands that every game has. They act on the session, not on a world.
func (s *Session) common() game.Table {
	plain := func(name, help string, do func() any) game.Command {
		return game.Command{Name: name, Help: help, Run: func(game.World, []any) (game.Result, error) { return game.Result{Value: do()}, nil }}
	}
	commands := game.Table{
		plain("help", "List these functions.", func() any { return s.help() }),
		plain("gameState", "The whole game, as a plain object.", func() any { _, w := s.showing(); return w }),
		{
			Name: "loadGame", Params: []game.Param{{Name: "state", Object: true}}, Help: "Show a state that gameState() gave, or one that you wrote.",
			Run: func(_ game.World, args []any) (game.Result, error) {
				return game.Result{}, s.Load(args[0].(json.RawMessage))
			},
		},
		plain("undo", "Take back the last move or call. True if there was one.", func() any { return s.Undo() }),
		plain("restart", "Start the same world again.", func() any { s.Restart(); return nil }),
		plain("newGame", "Start a new game.", func() any { s.NewGame(); return nil }),
	}
	for _, t := range s.tables {
		commands = append(commands, t.game.Functions...)
	}
	return commands
}

// commands returns the commands of one game, with those for its clock if it has one.
func (t *table) commands() game.Table {
	g := t.game
	if g.Tick == nil {
		return g.Commands
	}
	pausing := func(on bool) func(game.World, []any) (game.Result, error) {
		return func(game.World, []any) (game.Result, error) { t.setPaused(on); return game.Result{}, nil }
	}
	return slices.Concat(g.Commands, game.Table{
		{Name: "pause", Help: "Stop the clock.", Run: pausing(true), Sensor: true},
		{Name: "resume", Help: "Start the clock again.", Run: pausing(false), Sensor: true},
	})
}

// FunctionNames lists every console function, of every game.
func (s *Session) FunctionNames() []string {
	all := s.common()
	for _, t := range s.tables {
		all = append(all, t.commands()...)
	}
	var names []string
	for _, c := range all {
		if !slices.Contains(names, c.Name) {
			names = append(names, c.Name)
		}
	}
	return names
}

// Call runs a console function on arguments written as JSON. After an error nothing has changed.
func (s *Session) Call(name string, jsonArgs []json.RawMessage) (any, error) {
	args := make([]any, len(jsonArgs))
	for i, arg := range jsonArgs {
		if len(arg) > 0 && arg[0] == '{' {
			args[i] = arg
		} else if err := json.Unmarshal(arg, &args[i]); err != nil {
			return nil, err
		}
	}
	t, w := s.showing()
	command, own := t.commands().Find(name)
	if !own {
		var found bool
		command, found = s.common().Find(name)
		if !found {
			return nil, s.elsewhere(name, t.game)
		}
	}
	result, err := command.Call(w, args)
	if err == nil && own && !command.Sensor {
		s.adoptPreview()
		s.takeOver()
		s.apply(result)
	}
	return result.Value, err
}

// elsewhere explains a function of a game that is not showing.
func (s *Session) elsewhere(name string, showing game.Game) error {
	for _, t := range s.tables {
		if _, found := t.commands().Find(name); found {
			return fmt.Errorf(`%s() belongs to %s, but %s is showing: click %[2]s at the top of the page, or run location.hash = "#game=%[4]s"`,
				name, t.game.Title, showing.Title, t.game.ID)
		}
	}
	return errors.New("there is no such function: run help() for a list")
}

// Help is the text beside the board.
type Help struct {
	Title    string         `json:"title"`
	Goal     []string       `json:"goal"`
	Controls []game.Control `json:"controls"`
	Own      []Function     `json:"own"`
	Common   []Function     `json:"common"`
	Notes    *game.Notes    `json:"notes"`
}

// Function is a line of help on a console function.
type Function struct {
	Call string `json:"call"`
	Help string `json:"help"`
}

// Help returns the help for a game.
func (s *Session) Help(id string) (Help, error) {
	t, err := s.find(id)
	if err != nil {
		return Help{}, err
	}
	return Help{t.game.Title, t.game.Goal, t.game.Controls, helpOn(t.commands()), helpOn(s.common()), t.game.Notes}, nil
}

// helpOn returns a line of help on each command.
func helpOn(commands game.Table) []Function {
	lines := make([]Function, len(commands))
	for i, c := range commands {
		lines[i] = Function{c.Signature(), c.Help}
	}
	return lines
}

func (s *Session) help() string {
	t, _ := s.showing()
	var text strings.Builder
	text.WriteString(t.game.Title + ": " + strings.Join(t.game.Goal, " ") + "\n\n")
	for _, f := range helpOn(slices.Concat(t.commands(), s.common())) {
		fmt.Fprintf(&text, "%-28s %s\n", f.Call, f.Help)
	}
	return text.String()
}
