package javascript

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

const (
	notAVariable = "only a variable can be given a value with =. To compare two values, write ===."
	unreadable   = "The program cannot be read as JavaScript. Look for a label, a pattern or a declaration that is not valid."
)

// offset turns the parser's line and column into a byte offset.
func (s *script) offset(line, column int) int {
	for at, r := range s.source {
		switch {
		case line <= 1 && (column <= 1 || r == '\n'):
			return at
		case line <= 1:
			column--
		case r == '\n':
			line--
		}
	}
	return len(s.source)
}

// explainSyntax puts the parser's error into words.
func (s *script) explainSyntax(err error) *lang.Problem {
	failure, ok := errors.AsType[*parse.Error](err)
	if !ok || len(s.tokens) == 0 {
		return &lang.Problem{Fatal: true, Text: unreadable}
	}
	at := s.offset(failure.Line, failure.Column)
	i := slices.IndexFunc(s.tokens, func(t token) bool { return t.end() > at })
	if i < 0 {
		i = len(s.tokens)
	}
	if p := s.brokenBefore(i); p != nil {
		return p
	}
	if i == len(s.tokens) {
		return s.problemAt(s.tokens[i-1].at, "the program ends in the middle of a statement.")
	}
	if head, ok := s.commaLoop(i); ok {
		return s.problemAt(head.at, "the three parts of a for loop need semicolons between them, like for (let i = 0; i < 3; i++).")
	}
	if open, ok := s.unclosedBefore(i); ok {
		return s.problemAt(open.at, "this ( is never closed.")
	}
	if at, text := s.foreign(i); text != "" {
		return s.problemAt(s.tokens[at].at, text)
	}
	t := s.tokens[i]
	text := fmt.Sprintf(`"%.30s" was not expected here. Look for something missing just before it.`, t.text)
	switch {
	case strings.Contains(failure.Message, "already been declared"):
		text = "this name is already taken. Choose another, or leave out let or const to change its value."
	case strings.Contains(failure.Message, "too many nested"):
		text = "this statement is too long, or nested too deeply. Split it up."
	case t.kind == js.EqToken && endsValue(s.kind(i-1)):
		return &lang.Problem{Fatal: true, Line: t.line, Text: notAVariable}
	case t.kind == js.CloseParenToken && s.kind(i-1) == js.OpenParenToken:
		text = "something is missing between ( and ), such as a condition."
	case t.kind == js.ElseToken:
		text = "this else belongs to no if. Check the braces before it, and that no ; follows the if."
	case s.kind(i-1) == js.AwaitToken:
		text = "await works only in a function that has async before it."
	}
	return s.problemAt(t.at, text)
}

// commaLoop finds the for whose head holds token i, if that head has commas and no semicolon.
func (s *script) commaLoop(i int) (token, bool) {
	for i >= 0 && s.kind(i) != js.ForToken && s.kind(i) != js.SemicolonToken && s.kind(i) != js.OpenBraceToken {
		i--
	}
	if s.kind(i) != js.ForToken {
		return token{}, false
	}
	depth, commas := 0, 0
	for _, t := range s.tokens[i+1:] {
		depth += nesting(t)
		if depth <= 0 {
			break
		}
		if t.kind == js.SemicolonToken {
			return token{}, false
		}
		if depth == 1 && t.kind == js.CommaToken {
			commas++
		}
	}
	return s.tokens[i], commas > 0
}

// brokenBefore looks, up to token last, for text that is no token and for brackets that do not pair.
func (s *script) brokenBefore(last int) *lang.Problem {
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
			if pair := partner.text + t.text; pair != "()" && pair != "[]" && pair != "{}" && t.kind != js.TemplateEndToken {
				return s.problemAt(t.at, fmt.Sprintf("the %s on line %d must be closed before this %s.", partner.text, partner.line, t.text))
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
	case first == '\u200b':
		return "there is an invisible character here, perhaps from a web page or a document. Type this line again."
	case first >= utf8.RuneSelf:
		return fmt.Sprintf("%q may have come from a document. Type it again on the keyboard.", first)
	case first == '#':
		return "a comment starts with //, not with #."
	}
	return fmt.Sprintf("%.30q cannot be read as JavaScript.", text)
}

func (s *script) problemAt(at int, text string) *lang.Problem {
	before := s.source[:at]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	return &lang.Problem{Line: strings.Count(before, "\n") + 1, Column: column, Text: text, Fatal: true}
}

// unclosedBefore returns the last ( before token i that no ) in the program closes.
func (s *script) unclosedBefore(i int) (token, bool) {
	closes := 0
	for j, t := range slices.Backward(s.tokens) {
		switch {
		case t.kind == js.CloseParenToken:
			closes++
		case t.kind == js.OpenParenToken && closes > 0:
			closes--
		case t.kind == js.OpenParenToken && j < i:
			return t, true
		}
	}
	return token{}, false
}
