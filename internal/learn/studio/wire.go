package studio

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/tdewolff/parse/v2"
	tokens "github.com/tdewolff/parse/v2/json"
)

// Values travel as JSON. What that cannot hold is an object with one field:
//
//	{"$":ID}                       a result of make
//	{"$kept":[N,BYTES]}            a Kept
//	{"$function":[N,LINE,NAME]}    a Function
//	{"$named":{…}}                 the arguments that were given by name
//	{"$other":TEXT}                anything else, as the language prints it

// Kept is a snapshot of a value, which stays in the engine. A function that is given
// one gets the value as it was then, whatever has been done to it in place since.
type Kept struct {
	Number int `json:"$kept"`
	bytes  int
}

// Bytes estimates the engine's memory that the snapshot takes.
func (k Kept) Bytes() int { return k.bytes }

// Function is one of a program's functions: one that it handed over, or else the top-level one of that Name.
type Function struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Line   int    `json:"-"`
}

// Other is a value that Go has no use for, as its language prints it.
type Other string

type named map[string]any

// deepest bounds the nesting of a request. Engines stay well within it.
const deepest = 16

// reader reads the arguments of a request. Package encoding/json would take most of a frame's time.
type reader struct {
	parser *tokens.Parser
	made   map[int]any
	depth  int
}

// read starts on a JSON array, which may be left out.
func (g *Guest) read(array string) *reader {
	r := &reader{parser: tokens.NewParser(parse.NewInputString(array)), made: g.made}
	r.parser.Next()
	return r
}

// list reads the rest of an array.
func (r *reader) list() []any {
	items := make([]any, 0, 7)
	for item, more := r.next(); more; item, more = r.next() {
		items = append(items, item)
	}
	return items
}

// next reads a value, or else the end of the array or object that it would be in.
func (r *reader) next() (value any, found bool) {
	kind, text := r.parser.Next()
	switch kind {
	case tokens.NumberGrammar:
		return number(text), true
	case tokens.StringGrammar:
		return unquote(text), true
	case tokens.LiteralGrammar:
		if text[0] == 'n' {
			return nil, true
		}
		return text[0] == 't', true
	case tokens.StartArrayGrammar, tokens.StartObjectGrammar:
		return r.nested(kind), true
	}
	return nil, false
}

func (r *reader) nested(kind tokens.GrammarType) (value any) {
	if r.depth == deepest {
		blame(0, "a value is nested more than %d deep.", deepest)
	}
	r.depth++
	if kind == tokens.StartArrayGrammar {
		value = r.list()
	} else {
		value = r.object()
	}
	r.depth--
	return value
}

func (r *reader) object() any {
	kind, key := r.parser.Next()
	if string(key) == `"$"` {
		_, id := r.parser.Next()
		r.parser.Next()
		return r.made[int(number(id))]
	}
	fields := map[string]any{}
	for ; kind == tokens.StringGrammar; kind, key = r.parser.Next() {
		name := unquote(key)
		value, _ := r.next()
		if special, ok := specialValue(name, value); ok {
			r.parser.Next()
			return special
		}
		fields[name] = value
	}
	return fields
}

func specialValue(name string, value any) (any, bool) {
	parts, _ := value.([]any)
	switch name {
	case "$kept":
		return Kept{Number: whole(parts, 0), bytes: whole(parts, 1)}, true
	case "$function":
		return Function{Number: whole(parts, 0), Line: whole(parts, 1), Name: item[string](parts, 2)}, true
	case "$named":
		fields, _ := value.(map[string]any)
		return named(fields), true
	case "$other":
		text, _ := value.(string)
		return Other(text), true
	}
	return nil, false
}

// number reads short whole numbers itself, as most are. One that is too large is infinite, and refused where it is used.
func number(text []byte) float64 {
	digits := 0
	for i, c := range text {
		if c < '0' || c > '9' || i > 8 {
			value, _ := strconv.ParseFloat(string(text), 64)
			return value
		}
		digits = 10*digits + int(c-'0')
	}
	return float64(digits)
}

func unquote(quoted []byte) (text string) {
	if !slices.Contains(quoted, '\\') {
		return string(quoted[1 : len(quoted)-1])
	}
	_ = json.Unmarshal(quoted, &text) // Engines write valid strings.
	return text
}

// item returns an item of a list, or the zero T if there is no T at that place.
func item[T any](items []any, i int) (value T) {
	if i < len(items) {
		value, _ = items[i].(T)
	}
	return value
}

func whole(items []any, i int) int { return int(item[float64](items, i)) }
