package python

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

// explain gives Python's own message, and after it a plain sentence if the slip is a common one.
func (s *script) explain(f lang.Failure) lang.Problem {
	problem := lang.Problem{Line: f.Line, Column: f.Column, Fatal: f.Kind != lang.Thrown}
	switch {
	case f.Kind == lang.NoFunction:
		problem.Text = s.missingFunction()
	case f.Kind == lang.Syntax:
		problem.Text = withAdvice(f, s.syntaxAdvice(f))
	case f.Name == "KindlingError":
		problem.Text = f.Message
	case f.Name == "Refused" && f.Message == "input" && s.task.Studio:
		problem.Text = "input() has nobody to ask. A game gets its keys through on_key."
	case f.Name == "Refused":
		problem.Text = refusal(f.Message)
	default:
		problem.Text = withAdvice(f, s.runAdvice(f))
	}
	return problem
}

// withAdvice joins advice to a message: as a new sentence, unless it is a question in lower case.
func withAdvice(f lang.Failure, advice string) string {
	text := strings.TrimSuffix(f.Name+": "+f.Message, ": ")
	switch {
	case advice == "":
		return text
	case strings.HasPrefix(advice, "did you mean"):
		return text + "; " + advice
	case strings.HasSuffix(text, "?") || strings.HasSuffix(text, "."):
		return text + " " + advice
	}
	return text + ". " + advice
}

func (s *script) missingFunction() string {
	name := lang.SnakeCase(s.task.Function)
	var defined []string
	for _, l := range s.lines {
		if l.defined() == name && l.indent != "" {
			return fmt.Sprintf("the function %s is inside another block. Its def must start at the left edge.", name)
		}
		defined = append(defined, l.defined())
	}
	if near := lang.Nearest(name, defined); near != "" && near != name {
		return fmt.Sprintf("the program has no function %s. It has %s; check the spelling.", name, near)
	}
	return fmt.Sprintf("the program has no function %s. Define it with def.", name)
}

// refusal says why one of Python's built-in functions cannot be used.
func refusal(function string) string {
	switch function {
	case "input":
		return "input() has nobody to ask. Use the sensors instead."
	case "eval", "exec":
		return function + "() cannot run text as code here. Write the code itself, or read data with json.loads()."
	case "open":
		return "open() cannot be used: a program here has no files."
	}
	return function + "() cannot be used here."
}

// runAdvice names the likely cause of an error in a running program, or returns "".
func (s *script) runAdvice(f lang.Failure) string {
	quoted := strings.Split(f.Message, "'") // The names in a message stand at the odd places.
	switch {
	case f.Name == "NameError" && len(quoted) > 2:
		return s.nameAdvice(quoted[1], f)
	case f.Name == "UnboundLocalError" && len(quoted) > 2:
		return cmp.Or(s.hidden(quoted[1:2]), fmt.Sprintf("This function gives %s a value, so it has a variable of its own with that name. "+
			"Set it before this line, or start the function with global %[1]s.", quoted[1]))
	case f.Name == "TypeError" && strings.HasSuffix(f.Message, "is not callable"):
		return cmp.Or(s.hidden(s.line(f.Line).words), "Only a function can have () after it. An item of a list is found with [].")
	case s.task.Studio && slices.Contains(quoted, "Value"):
		return "A picture has no methods or operators. Give it to a function, such as beside(a, b) or image_width(a)."
	case f.Name == "AttributeError" && len(quoted) > 4:
		return attributeAdvice(quoted[1], quoted[3])
	case f.Name == "ModuleNotFoundError":
		return "A program is one file, and may import " + strings.Join(Modules[:len(Modules)-1], ", ") + ". The commands need no import."
	}
	for _, row := range commonErrors {
		if f.Name == row.name && strings.Contains(f.Message, row.sign) {
			return row.advice
		}
	}
	return ""
}

const (
	notCalled = "A function's name needs () after it to give a value."
	isNone    = "Something here is None. A function that ends without return gives None."
)

// commonErrors gives advice by a sign in the message. The first row that fits counts.
var commonErrors = []struct{ name, sign, advice string }{
	{"TypeError", "'function'", notCalled},
	{"TypeError", "non-iterable function", notCalled},
	{"TypeError", "NoneType", isNone},
	{"TypeError", "can only concatenate str", "Turn a number into text with str() before joining it on."},
	{"TypeError", "'int' and 'str'", "One of these is text and the other a number. str() and int() turn one into the other."},
	{"TypeError", "string indices", "This is text, not a dictionary. json.loads() turns JSON text into one."},
	{"TypeError", "'int' object is not iterable", "To count, write range() round the number."},
	{"TypeError", "'float' object cannot be interpreted", "/ always gives a float. Divide with // to get a whole number."},
	{"TypeError", "slices, not float", "/ always gives a float. Divide with // to get a whole number."},
	{"TypeError", "'tuple' object does not support item", "A tuple, such as a position, cannot be changed. Make a new one: (x + 1, y)."},
	{"TypeError", "unhashable type: 'list'", "A list cannot go in a set or be a key. Use a tuple: (x, y)."},
	{"IndexError", "index out of range", "The first item is number 0, so the last is one less than the length."},
	{"KeyError", "", "The dictionary has no such key."},
}
