package inspect

import (
	"bytes"
	"reflect"
	"unsafe"
)

// These functions take a slice, a map or a pointer, and go no further than what it refers to directly.

func partsOf(v reflect.Value) int {
	if v.Kind() == reflect.Pointer || v.Kind() == reflect.Slice && plain(v.Type().Elem()) {
		return 1
	}
	return 1 + v.Len()
}

// plain reports whether values of a type refer to nothing that can change.
func plain(t reflect.Type) bool { return t.Kind() == reflect.String || t == imageType || flat(t) }

func clone(v reflect.Value) reflect.Value {
	var cloned reflect.Value
	switch v.Kind() {
	case reflect.Pointer:
		cloned = reflect.New(v.Type().Elem()).Convert(v.Type())
	case reflect.Map:
		cloned = reflect.MakeMapWithSize(v.Type(), v.Len())
	default:
		cloned = reflect.MakeSlice(v.Type(), v.Len(), v.Len())
	}
	overwrite(cloned, v)
	return cloned
}

func overwrite(to, from reflect.Value) {
	switch to.Kind() {
	case reflect.Pointer:
		to.Elem().Set(from.Elem())
	case reflect.Map:
		to.Clear()
		for entries := from.MapRange(); entries.Next(); {
			to.SetMapIndex(entries.Key(), entries.Value())
		}
	default:
		reflect.Copy(to, from)
	}
}

// same reports whether two of one type hold the same bits. Two slices must have one length.
func same(a, b reflect.Value) bool {
	if a.Kind() != reflect.Map {
		return bytes.Equal(bitsOf(a), bitsOf(b))
	}
	for entries := a.MapRange(); entries.Next(); {
		other := b.MapIndex(entries.Key())
		if !other.IsValid() || !same(addressable(entries.Value()).Addr(), addressable(other).Addr()) {
			return false
		}
	}
	return a.Len() == b.Len()
}

func bitsOf(v reflect.Value) []byte {
	size := int(v.Type().Elem().Size())
	if v.Kind() == reflect.Slice {
		size *= v.Len()
	}
	return unsafe.Slice((*byte)(v.UnsafePointer()), size)
}
