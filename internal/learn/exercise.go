// Package learn has the exercises, and the one checker that judges a program
// by them. It knows no game and no language: whoever runs a program reports its
// calls to an Attempt, so the page, the grader and the line protocol give the same verdicts.
package learn

import (
	"encoding/json"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/games"
)

// Exercise is a task for a learner. docs/exercises.md describes its JSON.
type Exercise struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	Title   string `json:"title"`
	Idea    string `json:"idea"` // what it teaches, in a word or two
	Unit    string `json:"unit"` // the title of the unit that it belongs to
	Text    Lines  `json:"text"` // paragraphs; see TextIn
	Hints   Lines  `json:"hints"`

	Languages []string  `json:"languages"` // see Offers
	Toolbox   []string  `json:"toolbox"`   // the blocks to offer; nil for all
	Starter   Programs  `json:"starter"`
	Answer    Programs  `json:"answer"`
	Wrong     []Mistake `json:"wrong"`

	// Function names the function to write. Without one, the top level does the work.
	Function string   `json:"function"`
	GameID   string   `json:"game"`
	Allow    []string `json:"allow"` // nil allows every command

	Worlds   []json.RawMessage `json:"worlds"`
	Seeds    []uint64          `json:"seeds"`
	Generate string            `json:"generate"`
	Count    int               `json:"count"` // of the generator's cases, and of each world that varies
	Cases    []json.RawMessage `json:"cases"`

	Goal    json.RawMessage `json:"goal"`
	Settled *Settled        `json:"settled"`
	Rules   Rules           `json:"rules"`
	Length  Length          `json:"length"` // that earns a star
	OverPar *int            `json:"over_par"`
	Calls   int             `json:"calls"`
	Ticks   int             `json:"ticks"` // if set, Function chooses a key before each tick

	// Source is the JSON that the exercise was read from. See ForClass before giving it to a learner.
	Source json.RawMessage `json:"-"`

	game        *game.Game
	generator   game.Generator
	goal        game.Goal
	commands    game.Table
	allowed     []bool
	listed      []game.Case // from Worlds and Cases
	series      []series    // from Generate, and from the Worlds that vary
	needsAnswer bool        // to decide a goal
	steps       []string    // of the lab
}

// gameIDs lists the games in alphabetical order.
func gameIDs() (ids []string) {
	for _, g := range games.Shared() {
		ids = append(ids, g.ID)
	}
	slices.Sort(ids)
	return ids
}

var gameState = game.Command{
	Name: "gameState", Help: "The whole world, as an object.", Sensor: true,
	Run: func(w game.World, _ []any) (game.Result, error) {
		state, err := json.Marshal(w)
		return game.Result{Value: json.RawMessage(state)}, err
	},
}

// CommandsOf lists all that a program can call in a game.
func CommandsOf(id string) game.Table {
	return append(slices.Clone(games.Find(id).Commands), gameState)
}

// Commands lists what an engine binds; Attempt.Call takes an index into it. It
// includes the commands that are not allowed, whose calls fail and say so.
func (e *Exercise) Commands() game.Table { return e.commands }

// Allowed lists the commands that a program may call.
func (e *Exercise) Allowed() game.Table {
	var table game.Table
	for i, command := range e.commands {
		if e.allowed[i] {
			table = append(table, command)
		}
	}
	return table
}

// Names lists the names of the allowed commands.
func (e *Exercise) Names() []string { return e.Allowed().Names() }

// bindCommands fills in the commands of e's game. The learner's own function
// takes the place of a command with its name.
func (e *Exercise) bindCommands() {
	if e.game == nil {
		return
	}
	for _, command := range CommandsOf(e.GameID) {
		if command.Name != e.Function {
			e.commands = append(e.commands, command)
			e.allowed = append(e.allowed, e.Allow == nil && e.Ticks == 0 || slices.Contains(e.Allow, command.Name))
		}
	}
}

// Find returns the exercise with an id, or an error that lists the choices.
func Find(exercises []*Exercise, id string) (*Exercise, error) {
	ids := make([]string, len(exercises))
	for i, e := range exercises {
		ids[i] = e.ID
	}
	i, err := IndexOf(ids, id)
	if err != nil {
		return nil, err
	}
	return exercises[i], nil
}

// IndexOf is Find for exercises of which only the ids are known.
func IndexOf(ids []string, id string) (int, error) {
	if i := slices.Index(ids, id); i >= 0 {
		return i, nil
	}
	return 0, unknown("exercise", id, ids)
}

// Free returns an exercise with no goal, in which a program does what it likes with one world.
func Free(gameID string, w game.World) *Exercise {
	e := &Exercise{ID: "free", Title: "Free play", GameID: gameID, Calls: defaultCalls, game: games.Find(gameID)}
	e.listed = []game.Case{{World: w, Args: "[]", Goal: game.Goal{}}}
	e.bindCommands()
	return e
}
