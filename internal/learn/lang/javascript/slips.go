package javascript

import (
	"fmt"
	"slices"

	"github.com/tdewolff/parse/v2/js"
)

// slip describes the first thing in a program that is valid JavaScript but is
// seldom meant, or returns "". It may explain a run that went wrong with no error.
func (s *script) slip(usage *usage) string {
	if name := usage.neverCalled(); name != "" && s.task.Function == "" {
		return fmt.Sprintf("The function %s is never called, so nothing in it runs. Add %[1]s(); on a line after it.", name)
	}
	declared := s.declared()
	commands := slices.DeleteFunc(s.task.Allowed.Names(), func(name string) bool { return slices.Contains(declared, name) })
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
			return fmt.Sprintf("On line %d, %s", t.line, text)
		}
	}
	return ""
}

func takesCondition(kind js.TokenType) bool {
	return kind == js.IfToken || kind == js.WhileToken || kind == js.ForToken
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
	case before == js.OpenBraceToken:
		return after == js.SemicolonToken
	default:
		return i == 0 || before == js.SemicolonToken || before == js.CloseParenToken || before == js.CloseBraceToken
	}
}
