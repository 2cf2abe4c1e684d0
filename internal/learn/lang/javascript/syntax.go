package javascript

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

const notAVariable = "only a variable can be given a value with =. To compare two values, write ===."

// Offset turns a line and column of Code, as browsers count them, into a byte offset.
func (s *Script) Offset(line, column int) int {
	for at, r := range s.Code {
		switch {
		case line <= 1 && (column <= 1 || r == '\n'):
			return at
		case line <= 1:
			column -= utf16.RuneLen(r)
		case r == '\n':
			line--
		}
	}
	return len(s.Code)
}

// ExplainSyntax puts into words why an engine could not compile Code, given its
// message and the byte offset in Code at which it gave up.
func (s *Script) ExplainSyntax(message string, offset int) lang.Problem {
	at := offset - s.header
	i := slices.IndexFunc(s.tokens, func(t token) bool { return t.end() > at })
	if i < 0 {
		i = len(s.tokens)
	}
	if p := s.brokenBefore(i); p != nil {
		return *p
	}
	if i == len(s.tokens) {
		return *s.problemAt(s.tokens[i-1].at, "the program ends in the middle of a statement.")
	}
	if head, ok := s.commaLoop(i); ok {
		return *s.problemAt(head.at, "the three parts of a for loop need semicolons between them, like for (let i = 0; i < 3; i++).")
	}
	if open, ok := s.unclosedBefore(i); ok {
		return *s.problemAt(open.at, "this ( is never closed.")
	}
	if text := s.foreign(i); text != "" {
		return *s.problemAt(s.tokens[i].at, text)
	}
	t, lower := s.tokens[i], strings.ToLower(message)
	says := func(signs ...string) bool {
		return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(lower, sign) })
	}
	text := fmt.Sprintf(`"%.30s" was not expected here. Look for something missing just before it.`, t.text)
	switch {
	case says("already been declared", "redeclaration"):
		text = "this name is already taken. Choose another, or leave out let or const to change its value."
	case says("left-hand side"):
		// Engines point at different parts of the assignment.
		return lang.Problem{Fatal: true, Line: s.problemAt(t.at, "").Line, Text: notAVariable}
	case t.kind == js.CloseParenToken && s.kind(i-1) == js.OpenParenToken:
		text = "something is missing between ( and ), such as a condition."
	case t.kind == js.ElseToken:
		text = "this else belongs to no if. Check the braces before it, and that no ; follows the if."
	case (t.kind == js.BreakToken || t.kind == js.ContinueToken) && says("break", "continue"):
		text = t.text + " works only inside a loop."
	}
	return *s.problemAt(t.at, text)
}

// commaLoop finds the for whose head holds token i, if that head has commas and no semicolon.
func (s *Script) commaLoop(i int) (token, bool) {
	for i >= 0 && s.kind(i) != js.ForToken && s.kind(i) != js.SemicolonToken && s.kind(i) != js.OpenBraceToken {
		i--
	}
	if s.kind(i) != js.ForToken {
		return token{}, false
	}
	depth, commas := 0, 0
	for _, t := range s.tokens[i+1:] {
		if depth += nesting(t); depth <= 0 {
			break
		} else if t.kind == js.SemicolonToken {
			return token{}, false
		} else if depth == 1 && t.kind == js.CommaToken {
			commas++
		}
	}
	return s.tokens[i], commas > 0
}

// brokenBefore looks, up to token last, for text that is no token and for brackets that do not pair.
func (s *Script) brokenBefore(last int) *lang.Problem {
	var open []token
	for _, t := range s.tokens[:min(last+1, len(s.tokens))] {
		switch {
		case t.kind == js.ErrorToken:
			return s.problemAt(t.at, badToken(t.text))
		case nesting(t) > 0:
			open = append(open, t)
		case nesting(t) < 0 && len(open) == 0:
			return s.problemAt(t.at, fmt.Sprintf("this %s closes nothing. Remove it, or add its partner.", t.text))
		case nesting(t) < 0:
			partner := open[len(open)-1]
			if pair := partner.text + t.text; pair != "()" && pair != "[]" && pair != "{}" {
				return s.problemAt(t.at, fmt.Sprintf("the %s on line %d must be closed before this %s.", partner.text, s.problemAt(partner.at, "").Line, t.text))
			}
			open = open[:len(open)-1]
		}
	}
	if last == len(s.tokens) && len(open) > 0 {
		t := open[len(open)-1]
		return s.problemAt(t.at, fmt.Sprintf("this %s is never closed.", t.text))
	}
	return nil
}

func badToken(text string) string {
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case strings.ContainsRune("\"'`}", first):
		return "this string is never closed. End it with the same quote that it starts with."
	case strings.HasPrefix(text, "/*"):
		return "this comment is never closed. End it with */."
	case strings.ContainsRune("“”‘’", first):
		return `this is a curly quote. Type a straight one: " or '.`
	case first == '#':
		return "a comment starts with //, not with #."
	}
	return fmt.Sprintf("%.30q cannot be read as JavaScript.", text)
}

func (s *Script) problemAt(at int, text string) *lang.Problem {
	before := s.source[:at]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	return &lang.Problem{Line: strings.Count(before, "\n") + 1, Column: column, Text: text, Fatal: true}
}
