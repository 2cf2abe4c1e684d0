// Package inspect looks inside a learner's world, whatever its type: to show
// it as text, to measure it, and to notice that it has changed.
package inspect

import (
	"reflect"

	"example.com/kindling/picture"
)

var imageType = reflect.TypeFor[picture.Image]()

// Size estimates the bytes that a value keeps alive. Pictures count for
// nothing, since a later one nearly always shares the parts of an earlier one.
func Size(value any) int {
	root := reflect.ValueOf(value)
	total := int(root.Type().Size())
	seen := map[reference]bool{}
	for stack := []reflect.Value{root}; len(stack) > 0; {
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if r, ok := referenceOf(v); ok {
			if seen[r] {
				continue
			}
			seen[r] = true
		}
		switch v.Kind() {
		case reflect.String:
			total += v.Len()
		case reflect.Pointer, reflect.Interface:
			if !v.IsNil() {
				total += int(v.Elem().Type().Size())
				stack = append(stack, v.Elem())
			}
		case reflect.Struct:
			for i := 0; i < v.NumField() && v.Type() != imageType; i++ {
				stack = append(stack, v.Field(i))
			}
		case reflect.Slice, reflect.Array:
			if v.Kind() == reflect.Slice {
				total += v.Cap() * int(v.Type().Elem().Size())
			}
			for i, deep := 0, !flat(v.Type().Elem()); deep && i < v.Len(); i++ {
				stack = append(stack, v.Index(i))
			}
		case reflect.Map:
			const header, slack = 48, 2 // a map's table is partly empty
			key, element := v.Type().Key(), v.Type().Elem()
			total += header + slack*v.Len()*int(1+key.Size()+element.Size())
			for entries, deep := v.MapRange(), !flat(key) || !flat(element); deep && entries.Next(); {
				stack = append(stack, entries.Key(), entries.Value())
			}
		}
	}
	return total
}

// flat reports whether values of a type refer to no other memory.
func flat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return flat(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if !flat(t.Field(i).Type) {
				return false
			}
		}
		return true
	}
	return t.Kind() <= reflect.Complex128
}

// reference identifies memory that two values may share, or that may hold itself.
type reference struct {
	address uintptr
	length  int
	of      reflect.Type
}

func referenceOf(v reflect.Value) (reference, bool) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Map:
		return reference{v.Pointer(), 0, v.Type()}, !v.IsNil()
	case reflect.Slice:
		return reference{v.Pointer(), v.Len(), v.Type()}, v.Cap() > 0
	}
	return reference{}, false
}
