package studio

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/picture"
	"example.com/kindling/sound"
	"example.com/kindling/world"
)

// A handler is a function that was given to bigBang. If none was, the methods that wrap it return nil.
type handler struct {
	*Guest
	function     Function
	role, params string
}

func (h handler) missing() bool { return h.function.Number == 0 }

// call runs the function among the variables of a world.
func (h handler) call(now Kept, want Want, args ...any) (result any) {
	h.visit(now)
	problem := Try(func() { result = h.Call(h.function, want, args...) })
	if problem == nil {
		return result
	}
	if problem.Line == 0 && !problem.Fatal { // It did not even begin.
		problem.Line = h.function.Line
		problem.Text = strings.TrimSuffix(problem.Text, ".") + ". The function for " + h.language.Name(h.role) + " takes (" + h.params + ")."
	}
	panic(Fault{*problem})
}

func (h handler) refuse(wanted string, got any) {
	name := "the function for " + h.language.Name(h.role)
	if lang.IsName(h.function.Name) && h.function.Name != h.role {
		name = h.function.Name + ", " + name + ","
	}
	returned := h.Describe(got)
	if got == nil {
		returned = "nothing. Each way through it must end in return"
	}
	blame(h.function.Line, "%s must return %s, but it returned %s.", name, wanted, returned)
}

func (h handler) nextWorld(w Kept, more ...any) Kept {
	next, ok := h.call(w, AsKept, append([]any{w}, more...)...).(Kept)
	h.current = next
	if !ok {
		h.refuse("the next world", nil)
	}
	return next
}

func (h handler) drawing() func(Kept) picture.Image {
	if h.missing() {
		return nil
	}
	return func(w Kept) picture.Image {
		result := h.call(w, AsData, w)
		img, ok := result.(picture.Image)
		if !ok {
			h.refuse("a picture", result)
		}
		return img
	}
}

func (h handler) ticking() func(Kept) Kept {
	if h.missing() {
		return nil
	}
	return func(w Kept) Kept { return h.nextWorld(w) }
}

func (h handler) keying() func(Kept, world.Key) Kept {
	if h.missing() {
		return nil
	}
	return func(w Kept, key world.Key) Kept { return h.nextWorld(w, key) }
}

func (h handler) pointing() func(Kept, world.Mouse) Kept {
	if h.missing() {
		return nil
	}
	return func(w Kept, m world.Mouse) Kept { return h.nextWorld(w, m.X, m.Y, m.Action) }
}

func (h handler) sounding() func(before, after Kept) sound.Sound {
	if h.missing() {
		return nil
	}
	return func(before, after Kept) sound.Sound {
		result := h.call(after, AsData, before, after)
		heard, ok := result.(sound.Sound)
		if !ok && result != nil {
			h.refuse(`a sound, such as effect("coin"), or nothing`, result)
		}
		return heard
	}
}

// longestSaved is in bytes of JSON.
const longestSaved = 10_000

func (h handler) saving() func(Kept) string {
	if h.missing() {
		return nil
	}
	return func(w Kept) string {
		result := h.call(w, AsData, w)
		text, err := json.Marshal(result)
		if err != nil || result == nil || !isPlain(result) || len(text) > longestSaved {
			h.refuse("a number, a string, or a short list or table of them", result)
		}
		return string(text)
	}
}

func isPlain(value any) bool {
	switch value := value.(type) {
	case nil, bool, float64, string:
		return true
	case []any:
		return !slices.ContainsFunc(value, func(item any) bool { return !isPlain(item) })
	case map[string]any:
		return isPlain(slices.Collect(maps.Values(value)))
	}
	return false
}

func (h handler) loading() func(Kept, string) Kept {
	if h.missing() {
		return nil
	}
	return func(w Kept, saved string) Kept {
		if !json.Valid([]byte(saved)) {
			return w
		}
		return h.nextWorld(w, json.RawMessage(saved))
	}
}

// asking remembers its last answer, since the driver asks of each world several times.
func (h handler) asking() func(Kept) bool {
	if h.missing() {
		return nil
	}
	var asked Kept
	var answer bool
	return func(w Kept) bool {
		if w != asked {
			answer, _ = h.call(w, AsTruth, w).(bool)
			asked = w
		}
		return answer
	}
}
