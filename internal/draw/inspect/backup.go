package inspect

import (
	"reflect"
	"slices"
)

// mostParts bounds the time that a Backup takes. It counts pointers, the entries of maps, and the elements
// of slices. A slice of plain numbers or strings counts as one.
const mostParts = 20_000

// Backup holds what was in the slices, maps and pointers of a value at one time. A program may change
// those in place, so keeping the value itself does not keep them. Restore writes it back into the same
// memory, and so pointers that were equal stay equal.
type Backup struct{ blocks []block }

// block is a slice, a map or a pointer, and a shallow copy of it.
type block struct{ live, saved any }

// BackUp makes the backup of a value. It shares what has not changed with an earlier one.
func BackUp[W any](value W, earlier Backup) Backup {
	var b Backup
	known, seen, room := earlier.byReference(), map[reference]bool{}, mostParts
	walk(&value, func(live reflect.Value, r reference) (saved reflect.Value) {
		if seen[r] || partsOf(live) > room {
			return saved
		}
		seen[r], room = true, room-partsOf(live)
		saved = known[r]
		if !saved.IsValid() || !same(live, saved) {
			saved = clone(live)
		}
		b.blocks = append(b.blocks, block{live.Interface(), saved.Interface()})
		return saved
	})
	return b
}

// Restore undoes all changes since the backup was made.
func (b Backup) Restore() {
	for _, block := range b.blocks {
		if block.changed() {
			overwrite(reflect.ValueOf(block.live), reflect.ValueOf(block.saved))
		}
	}
}

// AsItWas returns the value of a backup as it was then. That is a copy if it has changed since.
func AsItWas[W any](value W, b Backup) W {
	if !slices.ContainsFunc(b.blocks, block.changed) {
		return value
	}
	known, copies := b.byReference(), map[reference]reflect.Value{}
	walk(&value, func(place reflect.Value, r reference) (unwalked reflect.Value) {
		if !known[r].IsValid() {
			return unwalked
		}
		if !copies[r].IsValid() {
			unwalked = clone(known[r])
			copies[r] = unwalked
		}
		place.Set(copies[r])
		return unwalked
	})
	return value
}

func (b Backup) byReference() map[reference]reflect.Value {
	saved := make(map[reference]reflect.Value, len(b.blocks))
	for _, block := range b.blocks {
		r, _ := referenceOf(reflect.ValueOf(block.live))
		saved[r] = reflect.ValueOf(block.saved)
	}
	return saved
}

func (b block) changed() bool { return !same(reflect.ValueOf(b.live), reflect.ValueOf(b.saved)) }

// walker finds the slices, maps and pointers in a value.
type walker struct {
	home    string // the package of the value's type
	visit   func(place reflect.Value, r reference) reflect.Value
	waiting []reflect.Value
}

// walk calls visit, nearest first, with each place that holds a slice, a map or a pointer. Visit may
// set the place. It returns a copy to go on into, or else the zero Value.
func walk(pointer any, visit func(place reflect.Value, r reference) reflect.Value) {
	root := reflect.ValueOf(pointer)
	named := root.Type()
	for named.Name() == "" && (named.Kind() == reflect.Pointer || named.Kind() == reflect.Slice) {
		named = named.Elem()
	}
	w := walker{named.PkgPath(), visit, []reflect.Value{root}}
	for i := 0; i < len(w.waiting); i++ {
		w.contents(w.waiting[i])
	}
}

func (w *walker) contents(v reflect.Value) {
	switch {
	case plain(v.Type().Elem()):
	case v.Kind() == reflect.Pointer:
		w.place(v.Elem())
	case v.Kind() == reflect.Map:
		for entries := v.MapRange(); entries.Next(); {
			w.detached(entries.Value(), func(element reflect.Value) { v.SetMapIndex(entries.Key(), element) })
		}
	default:
		for i := range v.Len() {
			w.place(v.Index(i))
		}
	}
}

// detached walks a copy of a value that cannot be set, and calls replace if a visit changed that.
func (w *walker) detached(v reflect.Value, replace func(reflect.Value)) {
	copied := addressable(v)
	w.place(copied)
	if !same(copied.Addr(), addressable(v).Addr()) {
		replace(copied)
	}
}

func (w *walker) place(v reflect.Value) {
	if r, ok := referenceOf(v); ok {
		if inner := w.visit(v, r); inner.IsValid() {
			w.waiting = append(w.waiting, inner)
		}
		return
	}
	switch {
	case v.Kind() == reflect.Array:
		w.contents(v)
	case v.Kind() == reflect.Interface && !v.IsNil():
		w.detached(v.Elem(), v.Set)
	case v.Kind() == reflect.Struct && v.Type() != imageType:
		// The hidden fields of a library's type, such as a file, are for that library alone to change.
		isOwn := slices.Contains([]string{"", "main", w.home}, v.Type().PkgPath())
		for i := range v.NumField() {
			if isOwn || v.Field(i).CanSet() {
				w.place(field(v, i))
			}
		}
	}
}
