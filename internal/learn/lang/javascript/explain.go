package javascript

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

// Thrown is an error that a running program did not catch, as the prelude describes it.
type Thrown struct {
	Name    string `json:"name"`
	Message string `json:"message"`
	Line    int    `json:"line"`
}

// wordings gives one sentence for each mistake that V8, SpiderMonkey and goja
// all put in their own words. The first row with a matching sign counts.
var wordings = []struct {
	name  string
	signs []string
	text  string
}{
	{"", []string{"call stack", "too much recursion"}, "a function keeps calling itself and never comes back. It needs a case in which it stops."},
	{"ReferenceError", []string{"before initialization"}, "a variable is used before the let or const that makes it has run."},
	{"ReferenceError", []string{"left-hand side", "assign to function call"}, notAVariable},
	{"TypeError", []string{"to const"}, "a const cannot be given a new value. Make it with let if it has to change."},
	{"TypeError", []string{"not a constructor"}, "new works only with a class. Leave it out to call a function."},
	{"TypeError", []string{"'new'"}, "a class needs new before its name."},
	{"TypeError", []string{"initial value"}, "reduce was given an empty array, and no value to start from."},
	{"TypeError", []string{"not iterable", "Symbol.iterator", "destructure", "object coercible", "to object", "properties of", "property", " is undefined", " is null", "no properties"},
		"this looks inside a value that has no such parts, such as undefined or null. Check for an index past the end of an array, or a misspelt name."},
	{"TypeError", []string{"not a function", "Not a function", "has no member", "not an object", "not callable"}, "this calls something that is not a function. Check the spelling of the name before the brackets."},
	{"SyntaxError", []string{"JSON", "nexpected", "invalid character", "EOF"}, "JSON.parse was given something that is not JSON text."},
}

// Explain puts an uncaught error into words that do not depend on the engine.
func (s *Script) Explain(thrown Thrown) lang.Problem {
	p := lang.Problem{Line: thrown.Line}
	if p.Line > strings.Count(s.source, "\n")+1 {
		p.Line = 0
	}
	if thrown.Name == "MissingFunction" {
		return lang.Problem{Fatal: true, Text: s.missingFunction()}
	}
	if name, ok := strings.CutSuffix(thrown.Message, " is not defined"); ok && thrown.Name == "ReferenceError" {
		p.Text = s.undefined(name)
		return p
	}
	if name, ok := strings.CutPrefix(thrown.Message, "assignment to undeclared variable "); ok {
		p.Text = s.undefined(name)
		return p
	}
	for _, w := range wordings {
		hasSign := slices.ContainsFunc(w.signs, func(sign string) bool { return strings.Contains(thrown.Message, sign) })
		if hasSign && (w.name == thrown.Name || w.name == "" && thrown.Name != "Error") {
			p.Text = w.text
			return p
		}
	}
	p.Text = fmt.Sprintf("%.500s", thrown.Message)
	if thrown.Name != "Error" || p.Text == "" {
		p.Text = strings.TrimSuffix(fmt.Sprintf("the program threw %.40s: %s", thrown.Name, p.Text), ": ")
	}
	if !strings.HasSuffix(p.Text, ".") && !strings.HasSuffix(p.Text, "?") && !strings.HasSuffix(p.Text, "!") {
		p.Text += "."
	}
	return p
}

var commonNames = strings.Fields("console Math JSON Array Object Number String Set Map true false null undefined return")

// meant has the names that are no misspelling, but a missing pair of quotes or a word of another language.
var meant = map[string]string{
	"north": `"north"`, "east": `"east"`, "south": `"south"`, "west": `"west"`, "left": `"left"`, "right": `"right"`, "down": `"down"`,
	"print": "console.log", "println": "console.log", "alert": "console.log", "None": "null",
}

func (s *Script) undefined(name string) string {
	known := slices.Concat(s.commands, s.declared(), commonNames)
	if slices.Contains(known, name) {
		return fmt.Sprintf("%.60s is not defined here. A variable exists only inside the braces where it was made.", name)
	}
	if near := cmp.Or(meant[name], lang.Nearest(name, known)); near != "" {
		return fmt.Sprintf("%.60s is not defined; did you mean %s?", name, near)
	}
	return fmt.Sprintf("%.60s is not defined.", name)
}

func (s *Script) missingFunction() string {
	text := fmt.Sprintf("The program must define a function named %s, outside any other function.", s.function)
	if near := lang.Nearest(s.function, s.declared()); near != "" && near != s.function {
		text += fmt.Sprintf(" It has %s; check the spelling.", near)
	}
	return text
}

// declared lists the names that follow function, let, const, var or class, and the parameters of functions.
func (s *Script) declared() (names []string) {
	parameters := false
	for i, t := range s.tokens {
		before := s.kind(i - 1)
		parameters = t.kind == js.FunctionToken || parameters && t.kind != js.CloseParenToken
		if js.IsIdentifier(t.kind) && (parameters || before == js.LetToken || before == js.ConstToken || before == js.VarToken || before == js.ClassToken) {
			names = append(names, t.text)
		}
	}
	return names
}
