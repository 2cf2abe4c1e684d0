package javascript

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/game"
)

// slip describes the first thing in a program that is valid JavaScript but is
// seldom meant, or returns "". It may explain a run that went wrong with no error.
func (s *script) slip(usage *usage) string {
	if name := usage.neverCalled(); name != "" && s.task.Function == "" {
		return fmt.Sprintf("The function %s is never called, so nothing in it runs. Add %[1]s(); on a line after it.", name)
	}
	declared, partners := s.declared(), s.partners()
	functions := slices.DeleteFunc(s.task.Allowed.Names(), func(name string) bool { return slices.Contains(declared, name) })
	for i, t := range s.tokens {
		if s.kind(i-1) == js.FunctionToken {
			functions = append(functions, t.text)
		}
	}
	for i, t := range s.tokens {
		text := ""
		switch {
		case takesCondition(t.kind) && s.kind(i+1) == js.OpenParenToken:
			text = s.headSlip(i, partners[i+1])
		case isEquality(t.kind) && s.isNewArray(i+1, partners):
			text = t.text + " cannot compare two arrays, such as positions. Compare their items one by one."
		case slices.Contains(functions, t.text) && s.isUncalled(i):
			text = t.text + " has no () after it, so it is not called."
		}
		if text != "" {
			return fmt.Sprintf("On line %d, %s", t.line, text)
		}
	}
	return s.task.Miscased(s.source)
}

// headSlip looks at the head of an if or a loop, from its keyword to its closing bracket.
func (s *script) headSlip(keyword, closer int) string {
	word := s.tokens[keyword]
	isNamed := word.kind != js.ForToken && js.IsIdentifier(s.kind(keyword+2))
	switch {
	case isNamed && s.kind(keyword+3) == js.EqToken && isLiteral(s.kind(keyword+4)):
		return "a single = gives the variable a value. To compare, write ===."
	case isNamed && s.kind(keyword+3) == js.ArrowToken:
		return "=> makes a function. To compare, write >=."
	case s.kind(closer+1) != js.SemicolonToken || closer+2 >= len(s.tokens):
		return ""
	}
	body := s.tokens[closer+2]
	if body.kind == js.OpenBraceToken || body.startsLine && s.indent(body) > s.indent(word) {
		return "a semicolon ends the " + word.text + " before its body begins. Remove it."
	}
	return ""
}

// indent measures the white space at the start of a token's line.
func (s *script) indent(t token) int {
	line := s.source[strings.LastIndexByte(s.source[:t.at], '\n')+1 : t.at]
	return len(line) - len(strings.TrimLeft(line, " \t"))
}

// isNewArray reports whether the whole operand at token i is an array in brackets, or a position from a sensor.
func (s *script) isNewArray(i int, partners []int) bool {
	if s.kind(i+1) == js.OpenParenToken {
		command, _ := s.task.Allowed.Find(s.tokens[i].text)
		if command.Returns != game.Cell || s.kind(i-2) == js.NullToken {
			return false
		}
		i++
	} else if s.kind(i) != js.OpenBracketToken {
		return false
	}
	after := s.kind(partners[i] + 1)
	return after == js.CloseParenToken || after == js.AndToken || after == js.OrToken || after == js.SemicolonToken
}

func takesCondition(kind js.TokenType) bool {
	return kind == js.IfToken || kind == js.WhileToken || kind == js.ForToken
}

func isEquality(kind js.TokenType) bool {
	return kind == js.EqEqToken || kind == js.EqEqEqToken || kind == js.NotEqToken || kind == js.NotEqEqToken
}

// isUncalled reports whether name i is a statement or a condition by itself. Elsewhere it may be passed as a value.
func (s *script) isUncalled(i int) bool {
	switch before, after := s.kind(i-1), s.kind(i+1); {
	case after == js.OpenParenToken || after == js.DotToken || after == js.EqToken:
		return false
	case before == js.OpenParenToken:
		return takesCondition(s.kind(i - 2))
	case before == js.NotToken:
		return true
	case before == js.OpenBraceToken: // of a block, and not of an object
		return after == js.SemicolonToken || s.kind(i-2) == js.CloseParenToken || s.kind(i-2) == js.ElseToken
	default:
		return i == 0 || before == js.SemicolonToken || before == js.CloseParenToken || before == js.CloseBraceToken || before == js.ElseToken
	}
}
