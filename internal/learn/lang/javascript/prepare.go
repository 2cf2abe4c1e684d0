// Package javascript gets a learner's JavaScript ready to run, and puts its errors
// into words. It parses the program itself and makes it count its own steps, so
// that no verdict depends on the engine. The folder runtime is its other half.
package javascript

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

const mostNesting = 200

// script is a learner's program, and the task that it is for.
type script struct {
	source string
	tokens []token // without the comments
	task   lang.Task
}

func newScript(source string, task lang.Task) *script {
	return &script{source, slices.DeleteFunc(tokenize(source), token.isComment), task}
}

func prepare(source string, task lang.Task) (*lang.Program, *lang.Problem) {
	if strings.HasPrefix(source, "#!") {
		source = "//" + source[2:]
	}
	s := newScript(source, task)
	if problem := s.refusal(); problem != nil {
		return nil, problem
	}
	s = s.withoutExports()
	tree, err := js.Parse(parse.NewInputString(s.source), js.Options{Inline: true})
	if err != nil {
		return nil, s.explainSyntax(err)
	}
	code, problem := s.instrument(false)
	if problem != nil {
		return nil, problem
	}
	usage := study(tree, task)
	return &lang.Program{
		Code: code, Facts: usage.facts(), Explain: s.explain, Slip: s.slip(usage),
		Traced: func() string {
			traced, _ := s.instrument(true) // It has no problem, as above.
			return traced
		},
	}, nil
}

// refusal finds what is no program, or what some engine could not run.
func (s *script) refusal() *lang.Problem {
	if len(s.tokens) == 0 {
		return &lang.Problem{Fatal: true, Text: "The program is empty: it has no code yet."}
	}
	if at := s.tokens[0].at; strings.HasPrefix(s.source[at:], "```") || s.source[at] == '<' {
		return s.problemAt(at, "the code is wrapped in HTML or Markdown. Keep only the JavaScript, without <script> or ``` lines.")
	}
	depth := 0
	for i, t := range s.tokens {
		depth += nesting(t)
		switch {
		case depth > mostNesting:
			return s.problemAt(t.at, fmt.Sprintf("brackets are nested more than %d deep.", mostNesting))
		case t.kind == js.ImportToken && s.kind(i+1) != js.ColonToken:
			return s.problemAt(t.at, "a program is one file, and cannot import. The commands are there already.")
		case t.text == "using" && s.kind(i+1) == js.IdentifierToken && !s.tokens[i+1].startsLine:
			return s.problemAt(t.at, "a program cannot declare a variable with using. Write const.")
		case t.text == "RegExp" && s.kind(i+1) == js.DotToken && i+2 < len(s.tokens) && !slices.Contains([]string{"escape", "prototype"}, s.tokens[i+2].text):
			return s.problemAt(t.at, "RegExp does not keep the last match here. Use the result of match or exec.")
		case t.kind == js.RegExpToken && strings.ContainsAny(t.text[strings.LastIndexByte(t.text, '/'):], "dv"):
			return s.problemAt(t.at, "a pattern cannot have the flag d or v here.")
		}
	}
	return nil
}

// kind returns the kind of token i, or ErrorToken if there is none.
func (s *script) kind(i int) js.TokenType {
	if i < 0 || i >= len(s.tokens) {
		return js.ErrorToken
	}
	return s.tokens[i].kind
}

// mainName is the variable that takes a default export.
const mainName = "$main"

// withoutExports turns each export into plain code of the same length.
func (s *script) withoutExports() *script {
	body, depth := []byte(s.source), 0
	for i, t := range s.tokens {
		depth += nesting(t)
		if t.kind == js.ExportToken && depth == 0 {
			s.removeExport(body, i)
		}
	}
	if string(body) == s.source {
		return s
	}
	return newScript(string(body), s.task)
}

func (s *script) removeExport(body []byte, i int) {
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
			copy(body[s.tokens[i+1].at:], ";"+mainName+"=")
		}
	case js.OpenBraceToken:
		// export {a, b as c} becomes the block {a; b}, in which the wanted function is noted.
		for i += 2; i < len(s.tokens) && s.kind(i) != js.CloseBraceToken; i++ {
			if s.kind(i) == js.CommaToken {
				body[s.tokens[i].at] = ';'
			} else if s.kind(i) == js.AsToken && i+1 < len(s.tokens) {
				name, alias := s.tokens[i-1], s.tokens[i+1]
				blank(s.tokens[i])
				blank(alias)
				wanted := alias.text == s.task.Function || alias.kind == js.DefaultToken
				if note := mainName + "=" + name.text; wanted && name.at+len(note) <= alias.end() {
					copy(body[name.at:], note)
				}
			}
		}
	}
}
