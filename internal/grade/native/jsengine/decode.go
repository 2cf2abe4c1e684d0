package jsengine

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/dop251/goja"
)

// answer is the Answer of run.js. With goja's JSON.parse, that would take most of a program's time.
func (r *realm) answer(c goja.FunctionCall) goja.Value {
	reply := r.ask(c.Argument(0).String())
	text, isValue := strings.CutPrefix(reply, "ok ")
	if !isValue {
		refuse := c.Argument(1).Export().(func(goja.FunctionCall) goja.Value)
		return refuse(goja.FunctionCall{This: goja.Undefined(), Arguments: []goja.Value{r.vm.ToValue(reply)}})
	}
	d := decoder{r.vm, text}
	return d.value()
}

// hastenParse makes JSON.parse use the decoder for valid text. All else still goes to goja's own.
func (r *realm) hastenParse() {
	builtIn := r.vm.Get("JSON").ToObject(r.vm)
	parse := builtIn.Get("parse").Export().(func(goja.FunctionCall) goja.Value)
	_ = builtIn.Set("parse", func(c goja.FunctionCall) goja.Value { // Nothing is frozen in a new realm.
		text, isText := c.Argument(0).(goja.String)
		var compact bytes.Buffer
		if !isText || len(c.Arguments) > 1 || json.Compact(&compact, []byte(text.String())) != nil {
			return parse(c)
		}
		d := decoder{r.vm, compact.String()}
		return d.value()
	})
}

// decoder reads JSON as encoding/json writes it: valid, and with no white space.
type decoder struct {
	vm   *goja.Runtime
	rest string
}

func (d *decoder) value() goja.Value {
	switch d.rest[0] {
	case '"':
		return d.vm.ToValue(d.text())
	case '[':
		var items []any
		d.each(']', func() { items = append(items, d.value()) })
		return d.vm.NewArray(items...)
	case '{':
		object := d.vm.NewObject()
		d.each('}', func() {
			key := d.text()
			d.rest = d.rest[len(":"):]
			_ = object.DefineDataProperty(key, d.value(), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE) // A new object takes any.
		})
		return object
	}
	word := d.rest
	if end := strings.IndexAny(word, ",]}"); end >= 0 {
		word = word[:end]
	}
	d.rest = d.rest[len(word):]
	switch word {
	case "null":
		return goja.Null()
	case "true", "false":
		return d.vm.ToValue(word == "true")
	}
	if whole, err := strconv.ParseInt(word, 10, 32); err == nil && word != "-0" {
		return d.vm.ToValue(whole)
	}
	number, _ := strconv.ParseFloat(word, 64) // One that is too large is infinite, as in JSON.parse.
	return d.vm.ToValue(number)
}

// each reads an opening bracket, the items after it, and the closing one.
func (d *decoder) each(closer byte, item func()) {
	for d.rest = d.rest[1:]; d.rest[0] != closer; d.rest = strings.TrimPrefix(d.rest, ",") {
		item()
	}
	d.rest = d.rest[1:]
}

func (d *decoder) text() string {
	end := 1
	for ; d.rest[end] != '"'; end++ {
		if d.rest[end] == '\\' {
			end++
		}
	}
	quoted, text := d.rest[:end+1], d.rest[1:end]
	d.rest = d.rest[end+1:]
	if strings.Contains(text, `\`) {
		_ = json.Unmarshal([]byte(quoted), &text) // It is valid.
	}
	return text
}
