package inspect

import (
	"reflect"
	"slices"
	"strconv"

	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/picture"
)

// Via says what kind of shared memory a part of a value is in.
type Via int

// The ways to reach a part.
const (
	Slice   Via = iota // an element of a slice
	Spare              // the room past the end of a slice, where append writes
	Map                // an entry of a map
	Pointer            // what a pointer points to
)

// Change is a part of a value that differs from what it was.
type Change struct {
	Path     string // such as .Drops[2].Y
	Holder   string // the path of the slice, map or pointer that it is in
	Via      Via
	Was, Now string
}

// Snapshot is all that could be reached from a value at one time.
type Snapshot struct {
	parts []part
	seen  map[reference]bool
}

type place struct {
	path, holder string
	via          Via
}

type part struct {
	place
	text     string
	identity any // for a picture, which its text does not tell apart from others
}

// Take records a value.
func Take(value any) Snapshot {
	s := Snapshot{seen: map[reference]bool{}}
	s.add(reflect.ValueOf(value), place{})
	return s
}

// Changed returns a difference from a later snapshot of the same value, if there
// is one. It prefers a change that can be seen to one in a slice's spare room.
func (s Snapshot) Changed(later Snapshot) (change Change, found bool) {
	for i, was := range s.parts[:min(len(s.parts), len(later.parts))] {
		now := later.parts[i]
		if was == now || found && was.via == Spare {
			continue
		}
		change, found = Change{was.path, was.holder, was.via, was.text, now.text}, true
		if was.via != Spare || len(s.parts) != len(later.parts) {
			break
		}
	}
	return change, found
}

func (s *Snapshot) note(at place, text string) {
	s.parts = append(s.parts, part{place: at, text: text})
}

func (s *Snapshot) add(v reflect.Value, at place) {
	if r, ok := referenceOf(v); ok {
		if s.seen[r] {
			return
		}
		s.seen[r] = true
	}
	inside := func(step string, via Via) place {
		if at.via == Spare {
			return place{at.path + step, at.holder, Spare}
		}
		return place{at.path + step, at.path, via}
	}
	switch kind := v.Kind(); {
	case kind != reflect.Invalid && kind <= reflect.Complex128:
		s.note(at, number(v, -1))
	case kind == reflect.String:
		s.note(at, strconv.Quote(v.String()))
	case kind == reflect.Struct && v.Type() == imageType:
		img := v.Interface().(picture.Image)
		s.parts = append(s.parts, part{at, img.String(), scene.Image(img).Root()})
	case kind == reflect.Struct:
		v = addressable(v)
		for i := range v.NumField() {
			s.add(field(v, i), place{at.path + "." + v.Type().Field(i).Name, at.holder, at.via})
		}
	case kind == reflect.Array:
		for i := range v.Len() {
			s.add(v.Index(i), place{at.path + "[" + strconv.Itoa(i) + "]", at.holder, at.via})
		}
	case kind == reflect.Slice:
		s.note(at, "a list of "+strconv.Itoa(v.Len()))
		for i, whole := 0, v.Slice(0, v.Cap()); i < whole.Len(); i++ {
			via := Slice
			if i >= v.Len() {
				via = Spare
			}
			s.add(whole.Index(i), inside("["+strconv.Itoa(i)+"]", via))
		}
	case kind == reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, compare)
		s.note(inside("", Map), "a map of "+strconv.Itoa(len(keys)))
		for _, key := range keys {
			s.add(v.MapIndex(key), inside("["+Text(key.Interface())+"]", Map))
		}
	case kind == reflect.Pointer && !v.IsNil():
		s.add(v.Elem(), inside("", Pointer))
	case kind == reflect.Interface && !v.IsNil():
		s.add(v.Elem(), at)
	default:
		text, _ := simple(v)
		s.note(at, text)
	}
}
