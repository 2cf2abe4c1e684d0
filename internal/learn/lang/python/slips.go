package python

import (
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

// slip describes the first thing in the script that is valid Python but is seldom meant, or returns "".
func (s *script) slip() string {
	functions := map[string]bool{}
	for _, l := range s.lines {
		functions[l.defined()] = l.defined() != ""
	}
	for _, name := range s.commands {
		functions[name] = !s.hasVariable(name)
	}
	for i, l := range s.lines {
		if at := slices.IndexFunc(l.alone(), func(name string) bool { return functions[name] }); at >= 0 {
			return fmt.Sprintf("On line %d, %s has no () after it, so it is not called.", i+1, l.alone()[at])
		}
	}
	for i, l := range s.lines {
		if name := l.defined(); l.indent == "" && s.mentions[name] == 1 && !s.isCalledFromOutside(name) {
			return fmt.Sprintf("The function %s on line %d is never called. def only defines it; %[1]s() runs it.", name, i+1)
		}
	}
	return ""
}

// alone returns the names that are a statement or a condition by themselves. Elsewhere a function may be passed as a value.
func (l line) alone() []string {
	if !l.startsWith("if", "elif", "while") {
		return []string{strings.TrimSuffix(l.code, ";")}
	}
	condition, _, _ := strings.Cut(l.code[len(l.first()):], ":")
	condition = strings.TrimSpace(condition)
	if inner, bracketed := strings.CutPrefix(condition, "("); bracketed {
		condition = strings.TrimSuffix(inner, ")")
	}
	return strings.Fields(condition)
}

func (s *script) isCalledFromOutside(name string) bool {
	return name == s.task.Function || name == lang.SnakeCase(s.task.Function) || name == "main" && s.isKarel()
}

func (s *script) isKarel() bool { return s.imports["stanfordkarel"] }
