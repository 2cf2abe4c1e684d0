// Package keep lets a program keep a part of its world from one run to the next, such as a best score.
package keep

import (
	"encoding/json"
	"errors"
	"reflect"

	"example.com/kindling/world"
)

// Field returns the Keep of a program. Its argument points out the part of the world to keep:
//
//	Keep: keep.Field(func(w *World) *int { return &w.Best }),
//
// The part is stored as JSON, so the fields of a struct in it must begin with
// capitals. A stored value that no longer fits the part's type is passed over.
func Field[W, T any](part func(*W) *T) world.Keeper[W] {
	if problem := unfit(reflect.TypeFor[T](), map[reflect.Type]bool{}); problem != "" {
		panic(errors.New("keep.Field: " + problem))
	}
	return world.Keeper[W]{
		Save: func(w W) string {
			text, err := json.Marshal(part(&w))
			if err != nil {
				panic(errors.New("keep.Field: the value cannot be kept: " + err.Error()))
			}
			return string(text)
		},
		Load: func(w W, text string) W {
			var value T
			if json.Unmarshal([]byte(text), &value) == nil {
				*part(&w) = value
			}
			return w
		},
	}
}

// unfit says why a value of some type would not come back from JSON as it was, or returns "".
func unfit(t reflect.Type, seen map[reflect.Type]bool) string {
	if seen[t] || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return ""
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return unfit(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if !field.IsExported() {
				return "the field " + field.Name + " of " + t.String() + " cannot be kept, as its name does not begin with a capital"
			}
			if problem := unfit(field.Type, seen); problem != "" {
				return problem
			}
		}
	case reflect.Func, reflect.Chan, reflect.Interface:
		return "a value of type " + t.String() + " cannot be kept"
	}
	return ""
}
