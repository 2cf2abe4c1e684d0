// Package inspect looks inside a learner's world, whatever its type: to show
// it as text, to measure it, and to notice that it has changed.
package inspect

import (
	"reflect"
	"unsafe"

	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/picture"
)

var imageType = reflect.TypeFor[picture.Image]()

// Size estimates the bytes that a value keeps alive. It leaves out the pictures
// of an earlier value, which a later one usually holds or draws on.
func Size(value, earlier any) int {
	total, pictures := measure(value)
	if len(pictures) == 0 {
		return total
	}
	_, old := measure(earlier)
	seen := map[*scene.Node]bool{nil: true}
	for _, n := range old {
		seen[n] = true
	}
	for len(pictures) > 0 {
		n := pictures[len(pictures)-1]
		if pictures = pictures[:len(pictures)-1]; seen[n] {
			continue
		}
		seen[n] = true
		total += int(unsafe.Sizeof(*n) + unsafe.Sizeof(*n.Matrix))
		pictures = append(pictures, n.Under.Node, n.Over.Node)
		if f := n.Figure; f != nil {
			figure := *f
			figure.Frozen = nil
			size, _ := measure(figure)
			total, pictures = total+size, append(pictures, f.Frozen)
		}
	}
	return total
}

// measure returns the size of a value without its pictures, and those pictures.
func measure(value any) (total int, pictures []*scene.Node) {
	root := reflect.ValueOf(&value).Elem()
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
			if v.Type() == imageType {
				pictures = append(pictures, (*scene.Node)(v.FieldByName("root").UnsafePointer()))
				continue
			}
			for i := range v.NumField() {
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
	return total, pictures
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
