// Package bridge is the one way in from the page's JavaScript: a table of
// named Go functions that take and return JSON.
package bridge

import (
	"fmt"

	"example.com/kindling/game"
)

// Limits on a request. Decoding deeper JSON would overflow the browser's stack, which Go cannot survive.
const (
	maxDepth = 100
	maxSize  = 160 << 20
)

// Table holds the functions that JavaScript can call.
type Table map[string]func(request []byte) (any, error)

// Handle adds a function whose argument is decoded from JSON. Its result goes
// back as JSON, or as a packed frame if it is a picture.Image. Its error is thrown.
func Handle[A any](t Table, name string, handler func(A) (any, error)) {
	t[name] = func(request []byte) (any, error) {
		var argument A
		if err := game.Decode(request, &argument); err != nil {
			return nil, err
		}
		return handler(argument)
	}
}

// Get adds a function that takes nothing and cannot fail.
func (t Table) Get(name string, get func() any) {
	t[name] = func([]byte) (any, error) { return get(), nil }
}

// Do adds a function that takes and returns nothing.
func (t Table) Do(name string, do func()) {
	t.Get(name, func() any { do(); return nil })
}

// Call runs a function of the table. A panic becomes an error, so that the page goes on.
func (t Table) Call(name string, request []byte) (reply any, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			reply, err = nil, fmt.Errorf("a fault in Kindling, in %s: %v", name, fault)
		}
	}()
	switch handler := t[name]; {
	case handler == nil:
		return nil, fmt.Errorf("there is no Go function %q", name)
	case len(request) > maxSize:
		return nil, fmt.Errorf("the argument is larger than %d MB", maxSize>>20)
	case tooDeep(request):
		return nil, fmt.Errorf("the argument is nested more than %d deep", maxDepth)
	default:
		return handler(request)
	}
}

func tooDeep(json []byte) bool {
	depth, quoted := 0, false
	for i := 0; i < len(json) && depth <= maxDepth; i++ {
		switch c := json[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		}
	}
	return depth > maxDepth
}
