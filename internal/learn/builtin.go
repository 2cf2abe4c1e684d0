package learn

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"sync"
)

//go:embed exercises.json
var builtinJSON []byte

// Builtin returns the built-in exercises, easiest first.
var Builtin = sync.OnceValue(func() []*Exercise {
	var pack struct{ Exercises []json.RawMessage }
	if err := json.Unmarshal(builtinJSON, &pack); err != nil {
		panic(err)
	}
	exercises, err := ParseAll(pack.Exercises)
	if err != nil {
		panic(err)
	}
	return exercises
})

// Find returns the exercise with an id, or an error that lists the choices.
func Find(exercises []*Exercise, id string) (*Exercise, error) {
	ids := make([]string, len(exercises))
	for i, e := range exercises {
		if e.ID == id {
			return e, nil
		}
		ids[i] = e.ID
	}
	return nil, unknown("exercise", id, ids)
}

// Free returns an exercise with no goal, in which a program does what it likes with one world.
func Free(stateJSON []byte) (*Exercise, error) {
	var state struct{ Game string }
	if err := json.Unmarshal(stateJSON, &state); err != nil {
		return nil, err
	}
	return Parse(fmt.Appendf(nil, `{"id":"free","game":%q,"goal":{},"worlds":[%s]}`, state.Game, stateJSON))
}
