package jsengine

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"github.com/dop251/goja"
)

// deepestPlain is where the encoder leaves a value to goja, which finds out whether it contains itself.
const deepestPlain = 20

// hastenStringify gives JSON.stringify a quick way with plain data, as learners' searches often compare positions by it.
// It would take a proxy for an ordinary object, so it is not for a program that can make one.
func (r *realm) hastenStringify() {
	builtIn := r.vm.Get("JSON").ToObject(r.vm)
	e := encoder{vm: r.vm, ordinary: r.vm.NewObject().Prototype()}
	e.stringify = builtIn.Get("stringify").Export().(func(goja.FunctionCall) goja.Value)
	_ = builtIn.Set("stringify", func(c goja.FunctionCall) goja.Value { // Nothing is frozen in a new realm.
		if len(c.Arguments) != 1 || !e.isPlain(c.Arguments[0], 0) {
			return e.stringify(c)
		}
		return r.vm.ToValue(string(e.appendPlain(make([]byte, 0, 64), c.Arguments[0], 0)))
	})
}

// encoder writes plain values as JSON, and has goja's own stringify write those of their parts that are not.
type encoder struct {
	vm        *goja.Runtime
	ordinary  *goja.Object // Object.prototype
	stringify func(goja.FunctionCall) goja.Value
}

// isPlain reports whether a value is a finite number, a text with nothing to escape, an array or an ordinary object.
func (e encoder) isPlain(value goja.Value, depth int) bool {
	switch value := value.(type) {
	case *goja.Object:
		isData := value.ClassName() == "Array" || value.Prototype() == e.ordinary
		return isData && depth < deepestPlain && value.Get("toJSON") == nil
	case goja.String:
		return needsNoEscape(value.String())
	}
	return goja.IsNumber(value) && !goja.IsNaN(value) && !goja.IsInfinity(value)
}

func needsNoEscape(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' })
}

func (e encoder) appendPlain(text []byte, value goja.Value, depth int) []byte {
	switch value := value.(type) {
	case *goja.Object:
		if value.ClassName() == "Array" {
			return e.appendArray(text, value, depth+1)
		}
		return e.appendObject(text, value, depth+1)
	case goja.String:
		return appendQuoted(text, value.String())
	}
	return append(text, value.String()...)
}

func (e encoder) appendArray(text []byte, array *goja.Object, depth int) []byte {
	text = append(text, '[')
	for i := range array.Get("length").ToInteger() {
		key := strconv.FormatInt(i, 10)
		item := array.Get(key)
		if e.isPlain(item, depth) {
			text = e.appendPlain(text, item, depth)
		} else {
			_, written, _ := strings.Cut(e.field(key, item), ":")
			text = append(text, cmp.Or(written, "null")...)
		}
		text = append(text, ',')
	}
	return append(bytes.TrimSuffix(text, []byte(",")), ']')
}

func (e encoder) appendObject(text []byte, object *goja.Object, depth int) []byte {
	text = append(text, '{')
	for _, key := range object.Keys() {
		value := object.Get(key)
		if needsNoEscape(key) && e.isPlain(value, depth) {
			text = append(appendQuoted(text, key), ':')
			text = append(e.appendPlain(text, value, depth), ',')
			continue
		}
		field := e.field(key, value)
		if field != "" {
			text = append(append(text, field...), ',')
		}
	}
	return append(bytes.TrimSuffix(text, []byte(",")), '}')
}

func appendQuoted(text []byte, word string) []byte {
	return append(append(append(text, '"'), word...), '"')
}

// field has goja write "key":value. That is "" for a value that JSON leaves out.
func (e encoder) field(key string, value goja.Value) string {
	if value == nil { // It is a hole in an array, or a field that a getter has deleted.
		return ""
	}
	holder := e.vm.CreateObject(nil)
	_ = holder.Set(key, value) // A new object takes any.
	text := e.stringify(goja.FunctionCall{Arguments: []goja.Value{holder}}).String()
	return text[len("{") : len(text)-len("}")]
}
