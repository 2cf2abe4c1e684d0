// Package bridge is the one way in from the page's JavaScript: a table of
// ordinary Go functions, whose arguments and results travel as JSON.
package bridge

import (
	"fmt"
	"reflect"

	"example.com/kindling/game"
)

// maxSize is the limit on a request.
const maxSize = 160 << 20

// Table holds the functions that JavaScript can call, by name. Each may return
// a value, an error, or both. A picture.Image goes back as a packed frame, and an error is thrown.
type Table map[string]any

// Add takes in the functions of another table.
func (t Table) Add(more Table) {
	for name, function := range more {
		if t[name] != nil {
			panic("two functions are called " + name)
		}
		t[name] = function
	}
}

// Call runs a function with a JSON array of arguments. A panic becomes an error, so that the page goes on.
func (t Table) Call(name string, request []byte) (reply any, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			reply, err = nil, fmt.Errorf("a fault in Kindling, in %s: %v", name, fault)
		}
	}()
	if t[name] == nil {
		return nil, fmt.Errorf("there is no Go function %q", name)
	}
	function := reflect.ValueOf(t[name])
	args, err := decodeArguments(request, function.Type())
	if err != nil {
		return nil, err
	}
	for _, result := range function.Call(args) {
		if result.Type() == reflect.TypeFor[error]() {
			err, _ = reflect.TypeAssert[error](result)
		} else {
			reply = result.Interface()
		}
	}
	return reply, err
}

func decodeArguments(request []byte, function reflect.Type) ([]reflect.Value, error) {
	if len(request) > maxSize {
		return nil, fmt.Errorf("the argument is larger than %d MB", maxSize>>20)
	}
	if game.TooDeep(request) {
		return nil, fmt.Errorf("the argument is nested more than %d deep", game.MostDepth)
	}
	args, pointers := make([]reflect.Value, function.NumIn()), make([]any, function.NumIn())
	for i := range args {
		pointer := reflect.New(function.In(i))
		args[i], pointers[i] = pointer.Elem(), pointer.Interface()
	}
	if err := game.Decode(request, &pointers); err != nil {
		return nil, err
	}
	if len(pointers) != len(args) {
		return nil, fmt.Errorf("expected %s, but got %d", game.Count(len(args), "argument"), len(pointers))
	}
	return args, nil
}
