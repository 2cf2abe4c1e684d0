package python

import (
	"fmt"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

// slip describes the first thing in the script that is valid Python but is seldom meant, or returns "".
func (s *script) slip() string {
	functions := s.functions()
	for i, l := range s.lines {
		for _, name := range l.alone() {
			if functions[name] && !s.variables[name] {
				return fmt.Sprintf("On line %d, %s has no () after it, so it is not called.", i+1, name)
			}
		}
	}
	for i, l := range s.lines {
		if name := l.defined(); name != "" && l.indent == "" && s.mentions[name] == s.mentionsInside(i) && !s.formatted[name] && !s.isCalledFromOutside(name) {
			return fmt.Sprintf("The function %s on line %d is never called. def only defines it; %[1]s() at the left edge runs it.", name, i+1)
		}
	}
	if s.mentions["__name__"] > 0 && !strings.Contains(s.source, "__main__") {
		return `Compare __name__ with "__main__", which has two underscores on each side.`
	}
	return s.task.Miscased(s.source)
}

// mentionsInside counts how often the function that starts on the line with an index names itself.
func (s *script) mentionsInside(index int) (n int) {
	name := s.lines[index].defined()
	for i, l := range s.lines[index:] {
		if i > 0 && l.indent == "" && l.code != "" {
			break
		}
		for _, word := range l.words {
			if word == name {
				n++
			}
		}
	}
	return n
}

// functions returns the names of the commands and of the script's own functions.
func (s *script) functions() map[string]bool {
	names := map[string]bool{}
	for _, name := range s.commands {
		names[name] = true
	}
	for _, l := range s.lines {
		names[l.defined()] = l.defined() != ""
		for _, word := range l.words {
			if s.isKarel() && isKarels(word) {
				names[word] = true
			}
		}
	}
	return names
}

// isKarels reports whether a word has the form of one of Karel's functions.
func isKarels(word string) bool {
	return word == "move" || containsAny(word, "_beeper", "beepers_", "_is_", "facing_")
}

// alone returns the names that are a statement or a condition by themselves. Elsewhere a function may be passed as a value.
func (l line) alone() []string {
	if l.inBrackets || l.has("=", " is ", " in ") && !l.has("= True", "= False") {
		return nil
	}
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
