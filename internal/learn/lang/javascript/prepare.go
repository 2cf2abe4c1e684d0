// Package javascript gets a learner's JavaScript ready to run, and puts its errors
// into words. It runs nothing itself, and serves every engine alike.
package javascript

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

// Prelude is JavaScript whose value is a function. prelude.js says how an engine uses it.
//
//go:embed prelude.js
var Prelude string

const (
	// FileName is the name under which an engine must compile Script.Code.
	FileName = "learner-program.js"
	// MostBytes is the size of the largest program.
	MostBytes   = 256 << 10
	mostNesting = 200
)

// Script is a program that is ready for an engine.
type Script struct {
	// Code is an expression for the prelude's start. Each line keeps its number.
	Code string
	// Async says that the program may leave work for later, in promises.
	Async bool

	source   string
	header   int // the length of what Code adds to the first line
	tokens   []token
	function string
	commands []string
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", " ", "\u2029", " ")

// Clean removes a byte-order mark, and ends each line with a line feed alone.
func Clean(source string) string { return lineEnds.Replace(strings.TrimPrefix(source, "\uFEFF")) }

// Prepare takes a program as it was saved. It must define function, unless that
// is "", and may call commands.
func Prepare(source, function string, commands []string) (*Script, *lang.Problem) {
	if len(source) > MostBytes {
		return nil, &lang.Problem{Fatal: true, Text: fmt.Sprintf("The program is larger than the limit of %d KB.", MostBytes>>10)}
	}
	source = Clean(source)
	if strings.HasPrefix(source, "#!") {
		source = "//" + source[2:]
	}
	s := &Script{source: source, function: function, commands: commands}
	s.tokens = slices.DeleteFunc(tokenize(source), token.isComment)
	if len(s.tokens) == 0 {
		return nil, &lang.Problem{Fatal: true, Text: "The program is empty: it has no code yet."}
	}
	if at := s.tokens[0].at; strings.HasPrefix(source[at:], "```") || source[at] == '<' {
		return nil, s.problemAt(at, "the code is wrapped in HTML or Markdown. Keep only the JavaScript, without <script> or ``` lines.")
	}
	body, header, depth := []byte(source), "(function ($found, $main) {", 0
	for i, t := range s.tokens {
		if depth += nesting(t); depth > mostNesting {
			return nil, s.problemAt(t.at, fmt.Sprintf("brackets are nested more than %d deep.", mostNesting))
		}
		statement := depth == 0 && s.kind(i-1) != js.DotToken
		switch {
		case t.kind == js.ImportToken && statement:
			return nil, s.problemAt(t.at, "a program is one file, and cannot import. The commands are there already.")
		case t.kind == js.ExportToken && statement:
			s.removeExport(body, i)
		case t.kind == js.AwaitToken:
			header, s.Async = "(async function ($found, $main) {", true
		case t.kind == js.AsyncToken || t.text == "Promise" || t.text == "queueMicrotask":
			s.Async = true
		}
	}
	footer := "\n})"
	if function != "" {
		footer = fmt.Sprintf("\n;$found(typeof %s === 'function' ? %[1]s : $main, '%[1]s')})", function)
	}
	s.Code, s.header = header+string(body)+footer, len(header)
	return s, nil
}

func (s *Script) kind(i int) js.TokenType {
	if i < 0 || i >= len(s.tokens) {
		return js.ErrorToken
	}
	return s.tokens[i].kind
}

// removeExport turns the export at token i into plain code of the same length.
func (s *Script) removeExport(body []byte, i int) {
	blank := func(t token) { copy(body[t.at:], strings.Repeat(" ", len(t.text))) }
	blank(s.tokens[i])
	switch s.kind(i + 1) {
	case js.DefaultToken:
		next := i + 2
		if s.kind(next) == js.AsyncToken {
			next++
		}
		if (s.kind(next) == js.FunctionToken || s.kind(next) == js.ClassToken) && js.IsIdentifier(s.kind(next+1)) {
			blank(s.tokens[i+1])
		} else {
			copy(body[s.tokens[i+1].at:], ";$main=")
		}
	case js.OpenBraceToken:
		// export {a, b as c} becomes the block {a, b}, in which the wanted function is noted.
		for i += 2; i < len(s.tokens) && s.kind(i) != js.CloseBraceToken; i++ {
			if s.kind(i) == js.CommaToken {
				body[s.tokens[i].at] = ';'
			} else if s.kind(i) == js.AsToken && i+1 < len(s.tokens) {
				name, alias := s.tokens[i-1], s.tokens[i+1]
				blank(s.tokens[i])
				blank(alias)
				wanted := alias.text == s.function || alias.kind == js.DefaultToken
				if note := "$main=" + name.text; wanted && name.at+len(note) <= alias.end() {
					copy(body[name.at:], note)
				}
			}
		}
	}
}
