package main

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"strings"

	"example.com/kindling/grid"
	"example.com/kindling/picture"
)

// namespaces holds the fields of each named struct met so far, by its package and its name.
type namespaces map[string]map[string]string

// special holds the types whose JSON cannot be told from their fields.
var special = map[reflect.Type]string{
	reflect.TypeFor[picture.Image](): "Uint8Array",
	reflect.TypeFor[grid.Point]():    "[number, number]",
	reflect.TypeFor[[]byte]():        "string",
}

func (n namespaces) signature(function reflect.Type) string {
	params, result := []string{}, "void"
	for param := range function.Ins() {
		params = append(params, fmt.Sprintf("%c: %s", 'a'+len(params), n.typeOf(param)))
	}
	if function.NumOut() > 0 && function.Out(0) != reflect.TypeFor[error]() {
		result = n.typeOf(function.Out(0))
	}
	return "(" + strings.Join(params, ", ") + "): " + result
}

// typeOf writes the type that a value has after encoding/json. It takes a slice or a map never to be nil.
func (n namespaces) typeOf(t reflect.Type) string {
	switch {
	case special[t] != "":
		return special[t]
	case t.Kind() == reflect.Pointer:
		return n.typeOf(t.Elem()) + " | null"
	case t.Kind() == reflect.Interface, t.Implements(reflect.TypeFor[json.Marshaler]()):
		return "unknown"
	case t.Kind() == reflect.String, t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.Slice, reflect.Array:
		return "Array<" + n.typeOf(t.Elem()) + ">"
	case reflect.Map:
		return "Record<string, " + n.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		return n.structOf(t)
	}
	return "number"
}

func (n namespaces) structOf(t reflect.Type) string {
	if t.Name() == "" {
		return "{ " + strings.Join(strings.Fields(n.fields(t)), " ") + " }"
	}
	space := path.Base(t.PkgPath())
	if n[space] == nil {
		n[space] = map[string]string{}
	}
	if _, met := n[space][t.Name()]; !met {
		n[space][t.Name()] = "" // so that a type may contain itself
		n[space][t.Name()] = n.fields(t)
	}
	return space + "." + t.Name()
}

func (n namespaces) fields(t reflect.Type) string {
	var lines strings.Builder
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		pointee := field.Type
		if pointee.Kind() == reflect.Pointer {
			pointee = pointee.Elem()
		}
		switch {
		case field.Anonymous && name == "" && pointee.Kind() == reflect.Struct:
			lines.WriteString(n.fields(pointee))
		case !field.IsExported() || name == "-":
		case strings.Contains(options, "omit"):
			fmt.Fprintf(&lines, "    %s?: %s;\n", cmp.Or(name, field.Name), n.typeOf(pointee))
		default:
			fmt.Fprintf(&lines, "    %s: %s;\n", cmp.Or(name, field.Name), n.typeOf(field.Type))
		}
	}
	return lines.String()
}
