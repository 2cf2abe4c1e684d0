package learn

import (
	"encoding/json"
	"fmt"
	"sync"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// Case is one test of a program: a world to work in, a call to answer, or both.
type Case struct {
	Name  string     // "World 3" or "Case 3"
	World game.World // nil for a call that has no board
	Args  string     // the function's arguments, as a JSON array
	Want  string     // the JSON that the function must return; "" if the world is judged instead
	Par   int        // the fewest actions that reach the goal; 0 if unknown

	goal json.RawMessage // fields of the final state; nil means a win
	hint string          // shown with any failure
}

// Suite is the cases of an exercise for one seed. It makes each case once, when
// it is first needed, and any number of goroutines may share it.
type Suite struct {
	Exercise *Exercise
	cases    []func() Case
}

// Suite returns e's cases. Seed 0 gives those that learners see; any other
// changes the generated ones.
func (e *Exercise) Suite(seed uint64) *Suite {
	s := &Suite{Exercise: e, cases: make([]func() Case, e.size())}
	for i := range s.cases {
		s.cases[i] = sync.OnceValue(func() Case {
			c, noun := e.makeCase(seed, i), "Case"
			if c.Want == "" {
				noun = "World"
				if c.Par == 0 {
					c.Par = par(c)
				}
			}
			c.Name = fmt.Sprint(noun, " ", i+1)
			return c
		})
	}
	return s
}

// Len counts the cases.
func (s *Suite) Len() int { return len(s.cases) }

// Case returns case i, counted from 0.
func (s *Suite) Case(i int) Case { return s.cases[i]() }

func (e *Exercise) makeCase(seed uint64, i int) Case {
	if i < len(e.listed) {
		return e.withGoal(e.listed[i])
	}
	if i -= len(e.listed); i < len(e.Seeds) {
		return e.withGoal(Case{World: e.game.New(e.Seeds[i])})
	}
	i -= len(e.Seeds)
	if seed != 0 {
		// Far from the seeds that learners see, and from those of the next seed.
		mixed := world.NewRand(seed)
		seed = mixed.Uint64()>>12 | 1<<32
	}
	return e.withGoal(generators[e.Generate].make(e, i, seed+uint64(i)+1))
}

// withGoal gives c the exercise's goal, unless it has its own.
func (e *Exercise) withGoal(c Case) Case {
	if c.goal == nil {
		c.goal = e.Goal
	}
	if goal := string(c.goal); goal == `"win"` || goal == "null" {
		c.goal = nil
	}
	if c.Args == "" {
		c.Args = "[]"
	}
	return c
}

// generator makes case i of a series from a seed.
type generator struct {
	game  string // the one game that it is for, if any
	calls bool   // its cases pass arguments to a function
	make  func(e *Exercise, i int, seed uint64) Case
}

const (
	standardGames = "games"
	firstMoves    = "first-moves"
	wholeMoves    = "whole-moves"
)

var generators = map[string]generator{
	standardGames: {make: func(e *Exercise, _ int, seed uint64) Case { return Case{World: e.game.New(seed)} }},
	"corridors":   {game: "firegrid", make: corridor},
	"paths":       {game: "firegrid", make: windingPath},
	"trips":       {game: "firegrid", calls: true, make: trip},
	"errands":     {game: "firegrid", calls: true, make: errand},
	"caves":       {game: "crystals", make: cave},
	firstMoves:    {game: "crystals", calls: true, make: firstMove},
	wholeMoves:    {game: "crystals", calls: true, make: wholeMove},
}
