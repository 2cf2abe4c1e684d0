package javascript

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

const (
	usedEarly    = "a variable is used before the let or const that makes it has run."
	notAFunction = "this calls something that is not a function. Check the spelling of the name before the brackets."
	noSuchParts  = "this looks inside a value that has no such parts, such as undefined or null. Check for an index past the end of an array, or a misspelt name."
)

// wordings gives one sentence for each mistake that V8, SpiderMonkey, JavaScriptCore and
// goja all put in their own words. The first row with a matching sign counts, and "" matches all.
var wordings = []struct {
	name  string
	signs []string
	text  string
}{
	{"ReferenceError", []string{"before initialization", "uninitialized variable"}, usedEarly},
	{"ReferenceError", []string{"super"}, "a class that extends another must call super() before it uses this."},
	{"ReferenceError", []string{""}, notAVariable},
	{"TypeError", []string{"to const", "readonly", "read only", "read-only"}, "a const cannot be given a new value. Make it with let if it has to change."},
	{"TypeError", []string{"not a constructor"}, "new works only with a class. Leave it out to call a function."},
	{"TypeError", []string{"'new'", "|new|", "without new"}, "a class needs new before its name."},
	{"TypeError", []string{"initial value"}, "reduce was given an empty array, and no value to start from."},
	{"TypeError", []string{"ircular", "cyclic"}, "JSON.stringify was given a value that contains itself."},
	{"TypeError", []string{"BigInt"}, "a BigInt cannot be mixed with ordinary numbers."},
	{"TypeError", []string{". (In '"}, notAFunction},
	{"TypeError", []string{
		"iterable", "Symbol.iterator", "(near '", "destructure", "object coercible", "to object", "properties of", "property",
		" is undefined", " is null", "no properties", "(evaluating '", "'in'",
	}, noSuchParts},
	{"TypeError", []string{"not a function", "Not a function", "be a function", "has no member", "not an object", "not callable"}, notAFunction},
	{"TypeError", []string{""}, "a value here is of the wrong kind for what is done with it."},
	{"SyntaxError", []string{"egular expression", "egExp", "egexp", "parenthetical", "nothing to repeat", "character class"}, "this pattern is not a valid regular expression."},
	{"SyntaxError", []string{"BigInt"}, "a BigInt can be made only from a whole number."},
	{"SyntaxError", []string{""}, "JSON.parse was given something that is not JSON text."},
	{"RangeError", []string{""}, "a number here is out of range, such as a length or a count that is negative or not whole."},
	{"URIError", []string{""}, "this text is not a valid part of an address."},
}

// explain puts a failure into words that do not depend on the engine.
func (s *script) explain(f lang.Failure) lang.Problem {
	switch f.Kind {
	case lang.Syntax: // The parser accepted it, and engines point at different places.
		return lang.Problem{Fatal: true, Text: unreadable}
	case lang.NoFunction:
		return lang.Problem{Fatal: true, Text: s.missingFunction()}
	}
	statement := s.statementAt(f.Line)
	isMadeHere := slices.ContainsFunc(statement, func(t token) bool { return t.text == f.Name })
	if name := undefinedName(f); name != "" && !isMadeHere {
		line := f.Line
		if i := slices.IndexFunc(statement, func(t token) bool { return t.text == name }); i >= 0 {
			line = statement[i].line
		}
		return lang.Problem{Line: line, Text: s.undefined(name)}
	}
	if strings.HasPrefix(f.Message, "Value is not an object") && has(statement, js.InToken) && !has(statement, js.ForToken) {
		return lang.Problem{Line: f.Line, Text: noSuchParts} // goja says this of a call as well.
	}
	for _, w := range wordings {
		hasSign := slices.ContainsFunc(w.signs, func(sign string) bool { return strings.Contains(f.Message, sign) })
		if w.name == f.Name && hasSign && !isMadeHere {
			return lang.Problem{Line: f.Line, Text: cmp.Or(s.hiddenCommand(statement, w.text), w.text)}
		}
	}
	return lang.Problem{Line: f.Line, Text: ownError(f)}
}

func has(tokens []token, kind js.TokenType) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == kind })
}

// statementAt returns the tokens from the start of a line to the end of its last statement, roughly.
func (s *script) statementAt(line int) []token {
	first := slices.IndexFunc(s.tokens, func(t token) bool { return t.line == line })
	if first < 0 {
		return nil
	}
	depth := 0
	for i, t := range s.tokens[first:] {
		before := s.kind(first + i - 1)
		if t.line > line && (depth <= 0 || before == js.SemicolonToken) && beginsStatement(t) && !js.IsOperator(before) {
			return s.tokens[first : first+i]
		}
		if t.kind != js.OpenBraceToken || before != js.CloseParenToken {
			depth += nesting(t)
		}
	}
	return s.tokens[first:]
}

// undefinedName returns the variable that a failure says does not exist, or "".
func undefinedName(f lang.Failure) string {
	if f.Name != "ReferenceError" {
		return ""
	}
	for _, start := range []string{"Can't find variable: ", "assignment to undeclared variable "} {
		if name, ok := strings.CutPrefix(f.Message, start); ok {
			return name
		}
	}
	if name, ok := strings.CutSuffix(f.Message, " is not defined"); ok {
		return name
	}
	return ""
}

// ownError words what the program itself, a command or the runtime threw.
func ownError(f lang.Failure) string {
	text := fmt.Sprintf("%.500s", f.Message)
	if f.Name != "Error" || text == "" {
		text = strings.TrimSuffix(fmt.Sprintf("the program threw %.40s: %s", f.Name, text), ": ")
	}
	if !strings.ContainsAny(text[len(text)-1:], ".?!") {
		text += "."
	}
	return text
}

// hiddenCommand explains a failed call in a statement, if it is of a variable that has a command's name.
func (s *script) hiddenCommand(statement []token, mistake string) string {
	if mistake != notAFunction && mistake != usedEarly {
		return ""
	}
	for i, t := range statement {
		_, isCommand := s.task.Commands.Find(t.text)
		isCalled := i+1 < len(statement) && statement[i+1].kind == js.OpenParenToken && (i == 0 || statement[i-1].kind != js.DotToken)
		if isCommand && isCalled && s.isVariable(t.text) {
			return fmt.Sprintf("the variable %s hides the command %[1]s(). Give the variable another name.", t.text)
		}
	}
	return ""
}

// isVariable reports whether name is declared or assigned to, other than as a function.
func (s *script) isVariable(name string) bool {
	found := slices.Contains(s.declared(), name)
	for i, t := range s.tokens {
		if t.text == name && s.kind(i-1) == js.FunctionToken {
			return false
		}
		found = found || t.text == name && s.kind(i+1) == js.EqToken && s.kind(i-1) != js.DotToken
	}
	return found
}

var commonNames = []string{"console", "Math", "JSON", "Array", "Object", "Number", "String", "Set", "Map", "true", "false", "null", "undefined", "return"}

// meant returns what is meant by a name that is no misspelling, but lacks its quotes or is from another language.
func meant(name string) string {
	name = strings.ToLower(name)
	switch name {
	case "north", "east", "south", "west", "left", "right", "down":
		return `"` + name + `"`
	case "print", "println", "alert":
		return "console.log"
	case "none":
		return "null"
	}
	return ""
}

func (s *script) undefined(name string) string {
	known := slices.Concat(s.task.Allowed.Names(), s.declared(), commonNames)
	if slices.Contains(known, name) {
		return fmt.Sprintf("%.60s is not defined here. A variable exists only inside the braces where it was made.", name)
	}
	if text := foreignWord(name); text != "" { // not(x), or elseif (x) with its brace on the next line
		return text
	}
	if near := cmp.Or(meant(name), lang.Nearest(name, known), lang.Nearest(name, []string{"while"})); near != "" {
		return fmt.Sprintf("%.60s is not defined; did you mean %s?", name, near)
	}
	return fmt.Sprintf("%.60s is not defined.", name)
}

func (s *script) missingFunction() string {
	function := s.task.Function
	text := fmt.Sprintf("The program must define a function named %s, outside any other function.", function)
	if near := lang.Nearest(function, s.declared()); near != "" && near != function {
		text += fmt.Sprintf(" It has %s; check the spelling.", near)
	}
	return text
}

// declared lists the names that follow function, let, const, var or class, and the parameters of functions.
func (s *script) declared() (names []string) {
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
