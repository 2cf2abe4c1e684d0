// Package inspect looks inside a learner's world, whatever its type: to show
// it as text, to measure it, to notice that it has changed, and to change it back.
package inspect

import (
	"reflect"
	"unsafe"

	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/picture"
)

var imageType = reflect.TypeFor[picture.Image]()

// Meter measures a series of values, each of which may share memory with the
// one before. Its work grows with what is new, not with what is shared.
type Meter struct {
	last                any // kept alive, so that its addresses are not used again
	earlier, seen       map[reference]bool
	earlierNodes, nodes map[*scene.Node]bool
	total               int
}

// Add estimates the bytes that a value keeps alive and the one before it does not.
// Memory that is shared in some roundabout way may be counted again, but none is missed.
func (m *Meter) Add(value any) int {
	m.earlier, m.seen = m.seen, map[reference]bool{}
	m.earlierNodes, m.nodes = m.nodes, map[*scene.Node]bool{}
	m.total = 0
	for stack := []reflect.Value{reflect.ValueOf(&value).Elem()}; len(stack) > 0; {
		stack = m.addValue(stack[len(stack)-1], stack[:len(stack)-1])
	}
	m.last = value
	return m.total
}

// addValue counts what v refers to directly, and puts on the stack what is left to look into.
func (m *Meter) addValue(v reflect.Value, stack []reflect.Value) []reflect.Value {
	if r, ok := referenceOf(v); ok && !isNew(r, m.earlier, m.seen) {
		return stack
	}
	switch v.Kind() {
	case reflect.String:
		m.addText(v.String())
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			m.total += int(v.Elem().Type().Size())
			stack = append(stack, v.Elem())
		}
	case reflect.Struct:
		if v.Type() == imageType {
			m.addPicture((*scene.Node)(v.FieldByName("root").UnsafePointer()))
			break
		}
		for i := range v.NumField() {
			stack = append(stack, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice {
			m.total += v.Cap() * int(v.Type().Elem().Size())
		}
		for i, deep := 0, !flat(v.Type().Elem()); deep && i < v.Len(); i++ {
			stack = append(stack, v.Index(i))
		}
	case reflect.Map:
		const header, slack = 48, 2 // a map's table is partly empty
		key, element := v.Type().Key(), v.Type().Elem()
		m.total += header + slack*v.Len()*int(1+key.Size()+element.Size())
		for entries, deep := v.MapRange(), !flat(key) || !flat(element); deep && entries.Next(); {
			stack = append(stack, entries.Key(), entries.Value())
		}
	}
	return stack
}

func (m *Meter) addText(text string) {
	const worthRemembering = 64
	if len(text) < worthRemembering || isNew(reference{address: reflect.ValueOf(text).Pointer(), length: len(text)}, m.earlier, m.seen) {
		m.total += len(text)
	}
}

func (m *Meter) addPicture(root *scene.Node) {
	for stack := []*scene.Node{root}; len(stack) > 0; {
		n := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if n == nil || !isNew(n, m.earlierNodes, m.nodes) {
			continue
		}
		m.total += int(unsafe.Sizeof(*n))
		stack = append(stack, n.Under.Node, n.Over.Node)
		if n.Matrix != nil {
			m.total += int(unsafe.Sizeof(*n.Matrix))
		}
		if f := n.Figure; f != nil {
			m.total += int(unsafe.Sizeof(*f)) + cap(f.Points)*int(unsafe.Sizeof(scene.Point{})) + len(f.Text)
			stack = append(stack, f.Frozen)
			if f.Pixels != nil {
				m.total += len(f.Pixels.Pix)
			}
		}
	}
}

// isNew notes that a key has been seen, and reports whether this is the first time in two values.
func isNew[K comparable](key K, earlier, seen map[K]bool) bool {
	if seen[key] {
		return false
	}
	seen[key] = true
	return !earlier[key]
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
