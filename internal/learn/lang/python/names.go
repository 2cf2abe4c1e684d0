package python

import (
	"fmt"
	"slices"

	"example.com/kindling/internal/learn/lang"
)

// builtIns are the built-in names that beginners use.
var builtIns = []string{
	"True", "False", "None", "abs", "all", "any", "bool", "dict", "enumerate", "float", "int", "len", "list",
	"max", "min", "print", "range", "reversed", "round", "set", "sorted", "str", "sum", "tuple", "type", "zip",
}

// foreignNames says what Python has in place of a name, or an attribute, of JavaScript.
var foreignNames = []struct{ name, python string }{
	{"true", "True, with a capital"}, {"false", "False, with a capital"}, {"none", "None, with a capital"},
	{"null", "None"}, {"undefined", "None"}, {"console", "print(…)"}, {"this", "self"},
	{"Math", "abs, min, max and the module math"}, {"JSON", "the module json, with json.loads(text)"},
	{"structuredClone", "the module copy, with copy.deepcopy(value)"},
	{".length", "len(…)"}, {".push", ".append(…)"}, {".includes", "the word in"}, {".indexOf", ".index(…)"},
	{".shift", ".pop(0)"}, {".forEach", "the for loop"}, {".parse", "json.loads(text)"},
}

func foreignName(name string) string {
	for _, row := range foreignNames {
		if row.name == name {
			return fmt.Sprintf("In place of %s, Python has %s.", name, row.python)
		}
	}
	return ""
}

// nameAdvice explains a name that is not defined.
func (s *script) nameAdvice(name string, f lang.Failure) string {
	known := slices.Concat(f.Names, builtIns)
	if !s.isKarel() {
		known = slices.Concat(s.commands, known)
	}
	defined, near := s.definition(name), lang.Nearest(name, known)
	switch {
	case foreignName(name) != "":
		return foreignName(name)
	case slices.Contains(Modules, name):
		return fmt.Sprintf("Start the program with import %s.", name)
	case name == "run_karel_program" && !s.isKarel():
		return "Start the program with from stanfordkarel import *"
	case defined > 0 && s.line(defined).indent == "":
		return fmt.Sprintf("Its def, on line %d, must come before the line that calls it.", defined)
	case s.variables[name]:
		return "A variable needs a value before it is used, and one that is made in a function is known only there."
	case near != "":
		return fmt.Sprintf("did you mean %s?", near)
	case s.line(f.Line).has(name + "("):
		return "There is no such command here. A function of your own needs a def."
	}
	return "If it is meant as text, put it in quotes."
}

// hidden finds among some words a command or a built-in function that a variable hides, and says so.
func (s *script) hidden(words []string) string {
	for _, word := range words {
		kind := "command"
		if slices.Contains(builtIns, word) {
			kind = "function"
		} else if !slices.Contains(s.commands, word) {
			continue
		}
		if s.variables[word] {
			return fmt.Sprintf("Your variable %s hides the %s %[1]s(). Give the variable another name.", word, kind)
		}
	}
	return ""
}

// attributeAdvice explains an attribute that a kind of value lacks.
func attributeAdvice(kind, attribute string) string {
	switch {
	case kind == "NoneType":
		return isNone
	case kind == "function":
		return notCalled
	case foreignName("."+attribute) != "":
		return foreignName("." + attribute)
	case kind == "dict":
		return fmt.Sprintf("Look in a dictionary with square brackets: [%q].", attribute)
	case kind == "tuple" && (attribute == "x" || attribute == "y"):
		return "A position is a tuple. Take it apart with x, y = position."
	}
	return ""
}
