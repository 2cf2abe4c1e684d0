package javascript

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// Slip describes the first thing in a program that is valid JavaScript but is
// seldom meant, or returns "". It may explain a run that went wrong with no error.
func Slip(source string, commands []string) string {
	s, problem := Prepare(source, "", commands)
	if problem != nil {
		return ""
	}
	declared := s.declared()
	commands = slices.DeleteFunc(slices.Clone(commands), func(name string) bool { return slices.Contains(declared, name) })
	var heads []js.TokenType // what stands before each open (
	for i, t := range s.tokens {
		text := ""
		switch {
		case t.kind == js.OpenParenToken:
			heads = append(heads, s.kind(i-1))
		case t.kind == js.CloseParenToken && len(heads) > 0:
			head := heads[len(heads)-1]
			heads = heads[:len(heads)-1]
			if takesCondition(head) && s.kind(i+1) == js.SemicolonToken && s.kind(i+2) == js.OpenBraceToken {
				text = fmt.Sprintf("a semicolon ends the %v before its braces begin. Remove it.", head)
			}
		case slices.Contains(commands, t.text) && s.isUncalled(i):
			text = fmt.Sprintf("%s has no () after it, so it is not called.", t.text)
		}
		if text != "" {
			return fmt.Sprintf("On line %d, %s", s.problemAt(t.at, "").Line, text)
		}
	}
	return ""
}

func takesCondition(kind js.TokenType) bool {
	return kind == js.IfToken || kind == js.WhileToken || kind == js.ForToken
}

// isUncalled reports whether name i is a statement or a condition by itself. Elsewhere it may be passed as a value.
func (s *Script) isUncalled(i int) bool {
	switch before, after := s.kind(i-1), s.kind(i+1); {
	case after == js.OpenParenToken || after == js.DotToken || after == js.EqToken:
		return false
	case before == js.OpenParenToken:
		return takesCondition(s.kind(i - 2))
	case before == js.NotToken:
		return true
	case before == js.OpenBraceToken:
		return after == js.SemicolonToken
	default:
		return i == 0 || before == js.SemicolonToken || before == js.CloseParenToken || before == js.CloseBraceToken
	}
}

var typeNames = strings.Fields("int float double boolean bool char String string")

// foreign explains a syntax error at token i that is a habit from another language, or returns "".
func (s *Script) foreign(i int) string {
	if i == 0 {
		return ""
	}
	switch before := s.tokens[i-1]; {
	case takesCondition(before.kind) && s.kind(i) != js.OpenParenToken:
		return fmt.Sprintf("what follows %s goes in round brackets: %[1]s (…) { … }.", before.text)
	case slices.Contains(typeNames, before.text) && js.IsIdentifier(s.kind(i)):
		return "a variable is made with let, not with " + before.text + "."
	case before.text == "def" || before.text == "func":
		return "a function is made with the word function, not with " + before.text + "."
	}
	line := strings.LastIndexByte(s.source[:s.tokens[i].at], '\n')
	for ; i >= 0 && s.tokens[i].at > line; i-- {
		word := s.tokens[i].text
		if word == "elif" {
			return "JavaScript has no elif. Write else if."
		}
		if lower := strings.ToLower(word); lower != word && slices.Contains(capitalised, lower) {
			return fmt.Sprintf("write %s, not %s. Capitals count.", lower, word)
		}
	}
	return ""
}

// capitalised are the keywords that often start a line, where people and phones type a capital.
var capitalised = strings.Fields("if else while for function let const return")

// unclosedBefore returns the last ( before token i that no ) in the program closes.
func (s *Script) unclosedBefore(i int) (token, bool) {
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
