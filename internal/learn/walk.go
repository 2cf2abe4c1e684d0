package learn

import (
	"fmt"

	"example.com/kindling/game"
)

// Walk returns the play in which e's function makes each move, or nil if it is no rule of a game.
func (e *Exercise) Walk() *game.Walk { return e.generator.Walk }

// Ask returns an exercise whose one case is a call that e's Walk makes.
func (e *Exercise) Ask(c game.Case) (*Exercise, error) {
	const form = `{"id":"walk","function":%s,"cases":[{"args":%s,"want":%s,"hint":%s}]}`
	return Parse(fmt.Appendf(nil, form, game.JSON(e.Function), c.Args, c.Want, game.JSON(c.Hint)))
}

// Shown returns the board as the result of e's function has it, right or wrong.
// It fails if the function is no rule of a game, or if its result cannot be drawn.
func (e *Exercise) Shown(before game.World, returned string) (game.World, bool) {
	if e.Walk() == nil || before == nil {
		return nil, false
	}
	return e.Walk().Show(before, returned)
}
