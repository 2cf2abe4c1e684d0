package learn

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// mostCells bounds the worlds together, since a few bytes can ask for a huge one.
const mostCells = 4_000_000

// wantByAnswer is the Want of a case until the answer has decided it. It is not JSON.
const wantByAnswer = "?"

// entry is what a listed world or case has beside the fields of a state.
type entry struct {
	Goal, Want, Vary json.RawMessage
	Args             []json.RawMessage
	Hint             string
	Par              int
}

func (en entry) toCase() game.Case {
	return game.Case{Args: game.JSON(append([]json.RawMessage{}, en.Args...)), Par: en.Par, Hint: en.Hint}
}

// listCases reads the worlds and cases that e spells out.
func (e *Exercise) listCases() error {
	cells := 0
	for i, source := range e.Worlds {
		more, err := e.listWorld(source)
		cells += more
		if cells > mostCells {
			err = fmt.Errorf("the worlds so far have more than the limit of %d cells", mostCells)
		}
		if err != nil {
			return fmt.Errorf("world %d: %w", i+1, err)
		}
	}
	for i, source := range e.Cases {
		if err := e.listCall(source); err != nil {
			return fmt.Errorf("case %d: %w", i+1, err)
		}
	}
	return nil
}

func (e *Exercise) listCall(source []byte) error {
	var en entry
	if err := decodeKnown(source, &en, "args want hint"); err != nil {
		return err
	}
	c := en.toCase()
	switch {
	case en.Want != nil:
		c.Want = game.JSON(en.Want)
	case string(e.Goal) == byAnswer:
		c.Want = wantByAnswer
	default:
		return fmt.Errorf(`"want" is missing: give the value that %s must return`, e.Function)
	}
	e.listed = append(e.listed, c)
	return nil
}

// listWorld adds a world, or the series of those that it varies into, and counts their cells.
func (e *Exercise) listWorld(source []byte) (cells int, err error) {
	w, err := e.loadWorld(source)
	if err != nil {
		return 0, err
	}
	state := stateOf(w)
	known := slices.Concat(strings.Fields("goal args hint par vary name note start map"), e.game.Teaching.Fields, sortedKeys(state))
	var en entry
	if err := decodeKnown(source, &en, strings.Join(known, " ")); err != nil {
		return 0, err
	}
	if en.Args != nil && e.Function == "" {
		return 0, errors.New(`"args" needs a "function" to pass them to`)
	}
	c, err := e.caseIn(w, en)
	if err != nil {
		return 0, err
	}
	if en.Vary != nil {
		return e.listVaried(c, en.Vary)
	}
	e.listed = append(e.listed, c)
	var width, height int
	game.Goal(state).Get("width", &width)
	game.Goal(state).Get("height", &height)
	return width * height, nil
}

// loadWorld loads a listed world without its "goal", which is the exercise's to read.
func (e *Exercise) loadWorld(source []byte) (game.World, error) {
	var fields game.Goal
	if json.Unmarshal(source, &fields) == nil && fields["goal"] != nil {
		source = []byte(game.JSON(fields.Without("goal")))
	}
	return e.game.Load(source)
}

// caseIn gives a world its own goal, or else the exercise's.
func (e *Exercise) caseIn(w game.World, en entry) (game.Case, error) {
	c := en.toCase()
	goal, err := e.readGoal(cmp.Or(string(en.Goal), string(e.Goal)))
	if err != nil {
		return c, err
	}
	c.World, c.Goal = w, e.goalIn(w, goal)
	c = e.aim(c)
	return c, e.checkGoal(c)
}
