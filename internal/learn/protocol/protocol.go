// Package protocol is the wire format between the grader and a program in any
// language. docs/protocol.md describes it.
package protocol

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"example.com/kindling/grid"
)

// The environment of a program under the grader.
const (
	// MarkVariable holds the word that starts each request. It is set only under the grader.
	MarkVariable = "KINDLING_GRADER"
	// FunctionVariable names the function that the exercise asks for, if any.
	FunctionVariable = "KINDLING_FUNCTION"
)

// The requests that are not commands of a game.
const (
	Next   = "next"   // asks for the arguments with which to call the function; null means no more calls
	Return = "return" // gives what the function returned
	Fail   = "fail"   // reports an uncaught error: its text, and its line if known
	Print  = "print"  // gives a line of output
	Step   = "step"   // gives the line and the variables of a traced run
	Alive  = "alive"  // shows that a long run is getting on
)

// Stop is the reply that ends a program in an engine. Any other program is ended instead.
const Stop = "stop"

// Request is a call that a program makes.
type Request struct {
	Name string
	Args []json.RawMessage
}

// formatRequest writes the line for a call.
func formatRequest(mark, name string, args ...any) (string, error) {
	if len(args) == 0 {
		return mark + " " + name + "\n", nil
	}
	array, err := json.Marshal(args)
	return fmt.Sprintf("%s %s %s\n", mark, name, array), err
}

// ParseRequest reads what follows the mark on a line.
func ParseRequest(text string) (Request, error) {
	name, array, _ := strings.Cut(strings.TrimSpace(text), " ")
	request := Request{Name: name}
	if array != "" && json.Unmarshal([]byte(array), &request.Args) != nil {
		return request, fmt.Errorf("the arguments of %.40s must be a JSON array, not %.60s", name, array)
	}
	return request, nil
}

// FormatReply writes the line, without its end, that answers a request with a value, or else with an error.
func FormatReply(value any, err error) string {
	var text string
	if err == nil {
		text, err = encode(value)
	}
	if err != nil {
		return "error " + strings.ReplaceAll(err.Error(), "\n", " ")
	}
	return "ok " + text
}

// encode writes JSON, and is quick with what most sensors give.
func encode(value any) (string, error) {
	switch value := value.(type) {
	case bool:
		return strconv.FormatBool(value), nil
	case grid.Point:
		return "[" + value.String() + "]", nil
	}
	text, err := json.Marshal(value)
	return string(text), err
}
