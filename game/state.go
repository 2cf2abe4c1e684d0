package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"reflect"
	"strconv"
	"strings"

	"example.com/kindling/grid"
)

// Decode reads JSON into the value that into points to. Its errors speak of
// fields and values, never of Go's types.
func Decode(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place := "the value"
		if wrong.Field != "" {
			place = strconv.Quote(strings.ToLower(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:])) // Its path has the names of Go's structs.
		}
		return fmt.Errorf("%s must be %s, but got %s", place, wanted(wrong.Type), wrong.Value)
	}
	return err
}

// MostDepth is how deep JSON may be nested. Decoding much deeper would overflow a browser's stack, which Go cannot survive.
const MostDepth = 100

// TooDeep reports whether JSON is nested deeper than MostDepth.
func TooDeep(data []byte) bool {
	depth, quoted := 0, false
	for i := 0; i < len(data) && depth <= MostDepth; i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		}
	}
	return depth > MostDepth
}

func wanted(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Uint64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	default:
		return "a string"
	}
}

// JSON writes a value that is known to have a JSON form, such as a world or a cell.
func JSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// Load is a Game's Load for worlds of type W, which check themselves as they are decoded.
func Load[W World](stateJSON []byte) (World, error) {
	var w W
	if err := Decode(stateJSON, &w); err != nil {
		return nil, err
	}
	return w, nil
}

// LevelID returns a short name for the content of a level. Stored best scores depend on it.
func LevelID(content []byte) string {
	hash := fnv.New64a()
	_, _ = hash.Write(content) // a hash never fails
	return strconv.FormatUint(hash.Sum64(), 36)
}

// Text lays out a board with one character a cell.
func Text(width, height int, symbol func(grid.Point) byte) string {
	text := make([]byte, 0, (width+1)*height)
	for y := range height {
		for x := range width {
			text = append(text, symbol(grid.Point{X: x, Y: y}))
		}
		text = append(text, '\n')
	}
	return string(text)
}
