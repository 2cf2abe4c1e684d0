package learn

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/learn/vary"
)

// series makes case i of some that change with the seed.
type series func(i int, seed uint64) game.Case

// defaultCount is how many worlds one that varies stands for.
const defaultCount = 20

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
	for _, id := range gameIDs() {
		for _, generator := range generatorsOf(games.Find(id)) {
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
		c.Goal = e.goalIn(c.World, e.goal)
	}
	if c.Args == "" {
		c.Args = "[]"
	}
	return e.aim(c)
}

// listVaried adds the series of worlds that c's world varies into, and returns the most cells that they can have.
func (e *Exercise) listVaried(c game.Case, rules json.RawMessage) (cells int, err error) {
	plan, err := vary.Read(c.World, rules)
	e.Count = cmp.Or(e.Count, defaultCount)
	switch {
	case err != nil:
		return 0, err
	case c.Par != 0:
		return 0, errors.New(`"par" and "vary" do not go together`)
	case e.Count < vary.Fewest:
		return 0, fmt.Errorf(`"count" is %d, but must be at least %d, so that the smallest and the largest worlds come up`, e.Count, vary.Fewest)
	}
	open := c.Goal.Without(sortedKeys(stated(c.Goal))...)
	e.series = append(e.series, func(i int, seed uint64) game.Case {
		varied := c
		varied.World = plan.World(i, seed)
		varied.Goal = overlay(open, e.carried(varied.World))
		return varied
	})
	return plan.MostCells() * e.Count, nil
}
