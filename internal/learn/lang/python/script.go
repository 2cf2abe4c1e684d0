package python

import (
	"slices"
	"strings"
	"unicode"

	"example.com/kindling/internal/learn/lang"
)

// script is a program's text, read just well enough to give advice. It need not be valid.
type script struct {
	task     lang.Task
	commands []string // those that are allowed, in both spellings
	lines    []line
	mentions map[string]int  // how often each word stands in the code
	imports  map[string]bool // the words on lines that import
}

// line is a line of a script, without its comment and the insides of its strings.
type line struct {
	indent string
	code   string
	words  []string
}

func read(source string, task lang.Task) *script {
	s := &script{task: task, mentions: map[string]int{}, imports: map[string]bool{}}
	for _, name := range task.Allowed.Names() {
		s.commands = append(s.commands, lang.SnakeCase(name), name)
	}
	importing := false
	for text := range strings.SplitSeq(onlyCode(source), "\n") {
		l := line{code: strings.TrimSpace(text), words: strings.FieldsFunc(text, outsideName)}
		l.indent = text[:len(text)-len(strings.TrimLeft(text, " \t"))]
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

// hasVariable reports whether name is ever given a value, by =, by a for loop or as a parameter.
func (s *script) hasVariable(name string) bool {
	return slices.ContainsFunc(s.lines, func(l line) bool {
		if l.defined() != "" {
			return slices.Contains(l.words[2:], name)
		}
		separator := "="
		if l.startsWith("for") {
			separator = " in "
		}
		targets, value, found := strings.Cut(l.code, separator)
		isTarget := slices.Contains(strings.FieldsFunc(targets, outsideName), name) && !strings.Contains(targets, name+"(")
		return found && isTarget && !strings.HasPrefix(value, "=")
	})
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
