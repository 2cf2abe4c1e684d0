package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/game"
)

// series makes case i of some that change with the seed.
type series func(i int, seed uint64) game.Case

// randomGames is the generator that every game has.
const randomGames = "games"

func generatorsOf(g *game.Game) []game.Generator {
	random := game.Generator{Name: randomGames, Make: func(_ int, seed uint64) game.Case { return game.Case{World: g.New(seed)} }}
	return append([]game.Generator{random}, g.Teaching.Generators...)
}

// findGenerator finds the generator that e names, which may be another game's.
func (e *Exercise) findGenerator() error {
	if e.Generate == "" {
		return nil
	}
	var names []string
	owner := ""
	for _, id := range sortedKeys(gamesByID()) {
		for _, generator := range generatorsOf(gamesByID()[id]) {
			names = append(names, generator.Name)
			if generator.Name == e.Generate && (owner == "" || id == e.GameID) {
				e.generator, owner = generator, id
			}
		}
	}
	if owner == "" {
		slices.Sort(names)
		return unknown("generator", e.Generate, slices.Compact(names))
	}
	if e.game != nil && owner != e.GameID {
		return fmt.Errorf(`the generator %q is for the game %q, but "game" is %q`, e.Generate, owner, e.GameID)
	}
	e.series = append(e.series, func(i int, seed uint64) game.Case { return e.withGoal(e.generator.Make(i, seed)) })
	return nil
}

// withGoal gives a case that a game has made the exercise's goal, unless it has its own.
func (e *Exercise) withGoal(c game.Case) game.Case {
	if c.Goal == nil {
		c.Goal = overlay(overlay(e.goal, e.carried(c.World)), stated(e.goal))
	}
	if c.Args == "" {
		c.Args = "[]"
	}
	return c
}

// listVaried adds the series of worlds that c's world varies into, and returns the most cells that they can have.
func (e *Exercise) listVaried(c game.Case, rules json.RawMessage) (cells int, err error) {
	return 0, errors.New(`"vary" needs a newer Kindling`)
}
