package inspect

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Limits that keep the text of any world short enough to read, and quick to make.
const (
	lineWidth   = 44
	maxItems    = 40
	maxDepth    = 12
	maxValues   = 2000
	maxStrBytes = 200
)

// Text writes a value much as it would be written in Go, with long parts cut short.
func Text(value any) string {
	p := printer{left: maxValues}
	return p.text(reflect.ValueOf(value), 0, true)
}

type printer struct{ left int }

func (p *printer) text(v reflect.Value, depth int, named bool) string {
	p.left--
	if depth > maxDepth {
		return "…"
	}
	if s, ok := simple(v); ok {
		return s
	}
	v = addressable(v)
	switch v.Kind() {
	case reflect.Interface:
		return p.text(v.Elem(), depth, true)
	case reflect.Pointer:
		return "&" + p.text(v.Elem(), depth+1, named)
	case reflect.Struct:
		name := ""
		if named {
			name, _, _ = strings.Cut(v.Type().Name(), "[")
		}
		return p.list(name+"{", "}", v.NumField(), func(i int) string {
			return v.Type().Field(i).Name + ": " + p.text(field(v, i), depth+1, false)
		})
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, compare)
		return p.list("{", "}", len(keys), func(i int) string {
			return p.text(keys[i], depth+1, false) + ": " + p.text(v.MapIndex(keys[i]), depth+1, false)
		})
	}
	return p.list("[", "]", v.Len(), func(i int) string { return p.text(v.Index(i), depth+1, false) })
}

// list puts items on one line if they fit, and otherwise fills as many as they need.
func (p *printer) list(open, end string, count int, item func(int) string) string {
	var items []string
	longest := 0
	for i := range count {
		if i == maxItems || p.left <= 0 {
			items = append(items, "… "+strconv.Itoa(count-i)+" more")
			break
		}
		items = append(items, item(i))
		longest = max(longest, len(items[i]))
	}
	if line := strings.Join(items, ", "); len(line) <= lineWidth && !strings.Contains(line, "\n") {
		return open + line + end
	}
	perLine := 1
	if open == "[" {
		perLine = max(1, lineWidth/(longest+2))
	}
	var lines strings.Builder
	for row := range slices.Chunk(items, perLine) {
		lines.WriteString("\n" + strings.Join(row, ", ") + ",")
	}
	return open + strings.ReplaceAll(lines.String(), "\n", "\n  ") + "\n" + end
}

// simple returns the text of a value that has no parts to show. A name that a
// number has for itself is used; a struct is always opened, unless it is a picture.
func simple(v reflect.Value) (string, bool) {
	switch kind := v.Kind(); {
	case kind == reflect.Invalid, (kind == reflect.Pointer || kind == reflect.Interface) && v.IsNil():
		return "nil", true
	case kind <= reflect.Complex128 || v.Type() == imageType:
		if s, ok := reflect.TypeAssert[interface{ String() string }](v); ok {
			return s.String(), true
		}
		return number(v, 10), true
	case kind == reflect.String && v.Len() > maxStrBytes:
		return strconv.Quote(strings.ToValidUTF8(v.String()[:maxStrBytes], "")) + "…", true
	case kind == reflect.String:
		return strconv.Quote(v.String()), true
	case kind == reflect.Func, kind == reflect.Chan, kind == reflect.UnsafePointer:
		return kind.String(), true
	}
	return "", false
}

// number writes a bool or a number, with at most so many digits if it has a fraction. -1 is exact.
func number(v reflect.Value, digits int) string {
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.Kind() == reflect.Float32:
		return strconv.FormatFloat(v.Float(), 'g', -1, 32)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', digits, 64)
	case v.CanComplex():
		return strconv.FormatComplex(v.Complex(), 'g', digits, 128)
	}
	return strconv.FormatBool(v.Bool())
}

// compare orders the keys of a map, so that its text holds still.
func compare(a, b reflect.Value) int {
	switch {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.Kind() == reflect.Struct:
		for i := range a.NumField() {
			if order := compare(field(addressable(a), i), field(addressable(b), i)); order != 0 {
				return order
			}
		}
		return 0
	}
	return cmp.Compare(Text(a.Interface()), Text(b.Interface()))
}

func addressable(v reflect.Value) reflect.Value {
	if v.CanAddr() {
		return v
	}
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// field returns a field of an addressable struct, usable even if its name is in lower case.
func field(v reflect.Value, i int) reflect.Value {
	f := v.Field(i)
	return reflect.NewAt(f.Type(), f.Addr().UnsafePointer()).Elem()
}
