package learn

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games/firegrid"
)

// mostCells bounds the Fire Grid worlds together, since a few bytes can ask for a huge one.
const mostCells = 4_000_000

// listCases reads the worlds and cases that e spells out, and tries its goal on the others.
func (e *Exercise) listCases() error {
	cells := 0
	for i, source := range e.Worlds {
		c, err := e.readWorld(source)
		if w, ok := c.World.(firegrid.World); ok {
			cells += w.Walls.Width() * w.Walls.Height()
		}
		if cells > mostCells {
			err = fmt.Errorf("the worlds so far have more than the limit of %d cells", mostCells)
		}
		if err != nil {
			return fmt.Errorf("world %d: %w", i+1, err)
		}
		e.listed = append(e.listed, c)
	}
	for i, source := range e.Cases {
		c, err := e.readCase(source)
		if err != nil {
			return fmt.Errorf("case %d: %w", i+1, err)
		}
		e.listed = append(e.listed, c)
	}
	if e.size() > len(e.listed) {
		return checkGoal(e.makeCase(0, len(e.listed)))
	}
	return nil
}

// entry is what a listed world or case has beside the fields of a state.
type entry struct {
	Goal, Want json.RawMessage
	Args       []json.RawMessage
	Hint       string
	Par        int
}

func readEntry(source []byte, known string) (en entry, c Case, err error) {
	var fields map[string]json.RawMessage
	err = cmp.Or(game.Decode(source, &fields), checkFields(fields, strings.Fields(known)), game.Decode(source, &en))
	return en, Case{Args: encode(append([]json.RawMessage{}, en.Args...)), Par: en.Par, goal: en.Goal, hint: en.Hint}, err
}

func (e *Exercise) readCase(source []byte) (Case, error) {
	en, c, err := readEntry(source, "args want hint")
	if c.Want = encode(en.Want); err == nil && en.Want == nil {
		err = fmt.Errorf(`"want" is missing: give the value that %s must return`, e.Function)
	}
	return c, err
}

func (e *Exercise) readWorld(source []byte) (Case, error) {
	w, err := e.game.Load(source)
	if err != nil {
		return Case{}, err
	}
	en, c, err := readEntry(source, "goal args hint par name note start map "+strings.Join(sortedKeys(stateOf(w)), " "))
	if err == nil && en.Args != nil && e.Function == "" {
		err = errors.New(`"args" needs a "function" to pass them to`)
	}
	if c.World = w; err != nil {
		return c, err
	}
	return c, checkGoal(e.withGoal(c))
}

func stateOf(w game.World) (state map[string]json.RawMessage) {
	_ = json.Unmarshal([]byte(encode(w)), &state) // A world is always an object.
	return state
}

// encode writes a value that is known to have a JSON form.
func encode(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
