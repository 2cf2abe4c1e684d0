package python

import (
	"slices"
	"strings"
	"unicode"

	"example.com/kindling/internal/learn/lang"
)

// script is a program's text, read just well enough to give advice. It need not be valid.
type script struct {
	source    string
	task      lang.Task
	commands  []string // those that are allowed, in both spellings
	lines     []line
	mentions  map[string]int  // how often each word stands in the code
	formatted map[string]bool // the words in braces, which in an f-string are code too
	variables map[string]bool
	imports   map[string]bool // the words on lines that import
}

// line is a line of a script, without its comment and the insides of its strings.
type line struct {
	indent     string
	code       string
	words      []string
	inBrackets bool // it goes on from the line before
}

func read(source string, task lang.Task) *script {
	s := &script{source: source, task: task, mentions: map[string]int{}, formatted: inBraces(source), variables: map[string]bool{}, imports: map[string]bool{}}
	for _, name := range task.Allowed.Names() {
		s.commands = append(s.commands, lang.SnakeCase(name), name)
	}
	importing, open := false, 0
	for text := range strings.SplitSeq(onlyCode(source), "\n") {
		l := line{code: strings.TrimSpace(text), words: strings.FieldsFunc(text, outsideName)}
		l.indent = text[:len(text)-len(strings.TrimLeft(text, " \t"))]
		l.inBrackets = open > 0
		open += countAny(text, "([{") - countAny(text, ")]}")
		for _, name := range l.assigned() {
			s.variables[name] = true
		}
		importing = importing || slices.Contains(l.words, "import")
		for _, word := range l.words {
			s.mentions[word]++
			s.imports[word] = s.imports[word] || importing
		}
		importing = importing && strings.HasSuffix(l.code, `\`)
		s.lines = append(s.lines, l)
	}
	return s
}

func inBraces(source string) map[string]bool {
	words := map[string]bool{}
	for _, piece := range strings.Split(source, "{")[1:] {
		inside, _, _ := strings.Cut(piece, "}")
		for _, word := range strings.FieldsFunc(inside, outsideName) {
			words[word] = true
		}
	}
	return words
}

func countAny(text, characters string) (n int) {
	for _, r := range characters {
		n += strings.Count(text, string(r))
	}
	return n
}

func outsideName(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// onlyCode drops comments and empties strings. Every line keeps its number.
func onlyCode(source string) string {
	var code strings.Builder
	for {
		at := strings.IndexAny(source, `#'"`)
		if at < 0 {
			return code.String() + source
		}
		code.WriteString(source[:at])
		source = source[at:]
		length := quotedLength(source)
		if source[0] != '#' {
			code.WriteString(`""` + strings.Repeat("\n", strings.Count(source[:length], "\n")))
		}
		source = source[length:]
	}
}

// quotedLength measures the comment or the string that text starts with.
func quotedLength(text string) int {
	quote, isComment := text[:1], text[0] == '#'
	if triple := strings.Repeat(quote, 3); !isComment && strings.HasPrefix(text, triple) {
		quote = triple
	}
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\n' && len(quote) == 1:
			return i
		case isComment:
		case text[i] == '\\':
			i++
		case strings.HasPrefix(text[i:], quote):
			return i + len(quote)
		}
	}
	return len(text)
}

// line returns line n, counted from 1. It is empty if there is none.
func (s *script) line(n int) line {
	if n < 1 || n > len(s.lines) {
		return line{}
	}
	return s.lines[n-1]
}

// definition returns the number of the line that defines a function, or 0.
func (s *script) definition(name string) int {
	return 1 + slices.IndexFunc(s.lines, func(l line) bool { return l.defined() == name })
}

// assigned returns the names that the line gives a value: by =, by a for loop, or as parameters.
func (l line) assigned() []string {
	if l.defined() != "" {
		return l.words[2:]
	}
	separator := "="
	if l.startsWith("for") {
		separator = " in "
	}
	targets, value, found := strings.Cut(l.code, separator)
	isComparison := strings.HasPrefix(value, "=") || l.startsWith("if", "elif", "while", "return", "assert")
	if !found || isComparison || strings.Contains(targets, "[") || separator == "=" && strings.Contains(targets, "(") {
		return nil
	}
	return strings.FieldsFunc(targets, outsideName)
}

// first returns the word that the line starts with, or "".
func (l line) first() string {
	if len(l.words) == 0 || !strings.HasPrefix(l.code, l.words[0]) {
		return ""
	}
	return l.words[0]
}

func (l line) startsWith(words ...string) bool { return slices.Contains(words, l.first()) }

// has reports whether any of the signs stands in the line.
func (l line) has(signs ...string) bool { return containsAny(l.code, signs...) }

// defined returns the name of the function that the line defines, or "".
func (l line) defined() string {
	if !l.startsWith("def") || len(l.words) < 2 {
		return ""
	}
	return l.words[1]
}

func containsAny(text string, signs ...string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}
