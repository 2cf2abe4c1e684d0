package learn

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/learn/labexam"
	"example.com/kindling/internal/learn/languages"
)

// Stage is all that a worker is told of a case: enough to answer a program's
// requests, and nothing to judge it by.
type Stage struct {
	Language string // for the wording of refusals
	Game     string
	Function string
	Allow    []string
	Calls    int
	Ticks    int
	Crash    bool
	World    json.RawMessage `json:",omitempty"` // left out if no command can reach it
	Args     string
	Step     int `json:",omitempty"` // of the lab, from 1
}

// Stage returns what a worker needs to act out the attempt on case i.
func (c *Check) Stage(i int) Stage {
	e, given := c.Suite.Exercise, c.Suite.Case(i)
	s := Stage{Language: c.Language.ID, Game: e.GameID, Function: e.Function, Allow: e.Allow, Calls: e.Calls, Ticks: e.Ticks, Crash: e.Rules.Crash, Args: given.Args}
	if given.World != nil && (e.Ticks > 0 || slices.Contains(e.allowed, true)) {
		s.World = json.RawMessage(game.JSON(given.World))
	}
	if e.IsLab() {
		s.Step = i + 1
	}
	return s
}

// Attempt returns one that replies to requests as the real one would. It has no verdict.
func (s Stage) Attempt() (*Attempt, error) {
	e := &Exercise{GameID: s.Game, Function: s.Function, Allow: s.Allow, Calls: s.Calls, Ticks: s.Ticks, Rules: Rules{Crash: s.Crash}, game: games.Find(s.Game)}
	e.bindCommands()
	language, _ := languages.Find(s.Language) // A program that Kindling does not read has none.
	c := Case{Case: game.Case{Args: s.Args}}
	if s.World != nil && e.game != nil {
		world, err := e.game.Load(s.World)
		if err != nil {
			return nil, fmt.Errorf("the world cannot be read again: %w", err)
		}
		c.World = world
	}
	a := newAttempt(e, 0, c)
	a.language = cmp.Or(language, a.language)
	if s.Step > 0 {
		a.exam = labexam.Begin(a.language, a.program, s.Step)
	}
	return a, nil
}
