package learn

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"example.com/kindling/game"
)

// decode reads JSON, and reports whether text was any.
func decode(text string) (value any, ok bool) {
	err := json.Unmarshal([]byte(text), &value)
	return value, err == nil
}

// difference is the first place where a value is not as wanted.
type difference struct {
	path      string // such as "grid[1][2]"; "" for the whole value
	got, want any
	missing   bool
}

// compare returns nil if got matches want. An object may have more fields than
// are wanted, and numbers may differ by rounding.
func compare(path string, got, want any) *difference {
	switch wanted := want.(type) {
	case map[string]any:
		if fields, ok := got.(map[string]any); ok {
			return compareFields(path, fields, wanted)
		}
	case []any:
		if items, ok := got.([]any); ok && len(items) == len(wanted) {
			for i := range wanted {
				if d := compare("", items[i], wanted[i]); d != nil && isPair(want) && !strings.HasSuffix(path, "]") {
					return &difference{path: path, got: got, want: want}
				} else if d != nil {
					return compare(fmt.Sprintf("%s[%d]", path, i), items[i], wanted[i])
				}
			}
			return nil
		}
	case float64:
		if n, ok := got.(float64); ok && (n == wanted || wanted != math.Trunc(wanted) && math.Abs(n-wanted) <= 1e-9*math.Abs(wanted)) {
			return nil
		}
	default:
		if got == want {
			return nil
		}
	}
	return &difference{path: path, got: got, want: want}
}

func compareFields(path string, got, want map[string]any) *difference {
	for _, name := range sortedKeys(want) {
		place := strings.TrimPrefix(path+"."+name, ".")
		value, present := got[name]
		if !present {
			return &difference{path: place, want: want[name], missing: true}
		}
		if d := compare(place, value, want[name]); d != nil {
			return d
		}
	}
	return nil
}

// isPair reports whether value looks like a position.
func isPair(value any) bool {
	items, _ := value.([]any)
	if len(items) != 2 {
		return false
	}
	_, first := items[0].(float64)
	_, second := items[1].(float64)
	return first && second
}

func (d *difference) String() string {
	if d.missing {
		return fmt.Sprintf("%s is missing, but should be %s", d.path, brief(game.JSON(d.want)))
	}
	return fmt.Sprintf("%s is %s, but should be %s", d.path, brief(game.JSON(d.got)), brief(game.JSON(d.want)))
}

// isQuoted reports whether the value is a string that spells the right one.
func (d *difference) isQuoted() bool {
	text, _ := d.got.(string)
	value, ok := decode(text)
	return ok && compare("", value, d.want) == nil
}

// isSwapped reports whether the value is the right pair the wrong way round.
func (d *difference) isSwapped() bool {
	if !isPair(d.got) || !isPair(d.want) {
		return false
	}
	got, want := d.got.([]any), d.want.([]any)
	return got[0] == want[1] && got[1] == want[0]
}

// brief cuts text that would flood a message.
func brief(text string) string { return game.Shorten(text, 400) }

// showArguments writes a JSON array as the arguments of a call. JSON inside a
// string reads better between single quotes.
func showArguments(array string) string {
	var args []json.RawMessage
	_ = json.Unmarshal([]byte(array), &args) // This package wrote it.
	shown := make([]string, len(args))
	for i, arg := range args {
		shown[i] = string(arg)
		if inner := strings.ReplaceAll(shown[i], `\"`, `"`); arg[0] == '"' && inner != shown[i] && !strings.ContainsAny(inner, `'\`) {
			shown[i] = "'" + inner[1:len(inner)-1] + "'"
		}
		shown[i] = brief(shown[i])
	}
	return strings.Join(shown, ", ")
}
