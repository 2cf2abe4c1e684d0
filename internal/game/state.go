package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// Decode reads JSON into the value that into points to. Its errors speak of
// fields and values, never of Go's types.
func Decode(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place := "the value"
		if wrong.Field != "" {
			place = fmt.Sprintf("%q", wrong.Field)
		}
		return fmt.Errorf("%s must be %s, but got %s", place, wanted(wrong.Type), wrong.Value)
	}
	return err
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
