package author

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/learn"
)

// object is a JSON object. An edit replaces only the fields that it knows, so all others survive.
type object map[string]json.RawMessage

// changes holds new values for fields. One that is null in JSON removes its field.
type changes map[string]any

// objectOf takes anything but an object for an empty one.
func objectOf(source []byte) (o object) {
	_ = json.Unmarshal(source, &o)
	return o
}

func (o object) with(c changes) json.RawMessage {
	changed := object{}
	maps.Copy(changed, o)
	for name, value := range c {
		changed[name] = json.RawMessage(game.JSON(value))
		if string(changed[name]) == "null" {
			delete(changed, name)
		}
	}
	return json.RawMessage(game.JSON(changed))
}

// wholeNumber brings what was typed into a field within bounds.
func wholeNumber(typed float64) int { return int(min(max(typed, 0), 1e6)) }

// unlessZero is the value for a field that is left out rather than be 0, false or "".
func unlessZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// unlessEmpty is the value for a field that is left out rather than be an empty list.
func unlessEmpty[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}

// toggled returns a list with an item if it lacked it, and otherwise without.
func toggled[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return without(list, i)
	}
	return append(slices.Clone(list), item)
}

func without[T any](list []T, i int) []T { return slices.Delete(slices.Clone(list), i, i+1) }

func replaced[T any](list []T, i int, item T) []T {
	list = slices.Clone(list)
	list[i] = item
	return list
}

// sheet is an exercise as it is being written. It may be unfinished.
type sheet struct {
	*learn.Exercise // only its outline

	fields object
	game   *game.Game     // nil if it has none
	worlds map[int]*world // those that have been read
	// gist is what its verdict depends on. That leaves out its words, and the languages in which it has no answer.
	gist func() string
}

func readSheet(source json.RawMessage) *sheet {
	s := &sheet{Exercise: learn.Outline(source), fields: objectOf(source), worlds: map[int]*world{}}
	s.game = games.Find(s.GameID)
	s.gist = sync.OnceValue(func() string {
		return string(s.fields.with(changes{"title": nil, "idea": nil, "unit": nil, "text": nil, "hints": nil, "languages": s.Answer.Languages()}))
	})
	return s
}

func (s *sheet) title() string { return cmp.Or(s.Title, "Untitled") }

func (s *sheet) canBeDrawn() bool { return s.game != nil && s.game.Editing != nil }

// with returns the source after some changes. What a class copy kept of its answer goes with any change that it depends on.
func (s *sheet) with(c changes) json.RawMessage {
	for _, field := range []string{"worlds", "goal", "count", "generate", "answer"} {
		if _, changed := c[field]; changed {
			c["settled"] = nil
		}
	}
	return s.fields.with(c)
}
