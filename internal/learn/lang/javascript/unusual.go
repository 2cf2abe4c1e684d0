package javascript

import (
	"slices"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

var blockWords = []js.TokenType{
	js.IfToken, js.ElseToken, js.ForToken, js.WhileToken, js.DoToken, js.SwitchToken, js.TryToken, js.CatchToken, js.FinallyToken,
}

// Unusual reports whether prepared code may use what not every engine runs as it is:
// an async generator, or a function that is declared in a block and called after it.
func Unusual(code string) bool {
	s := newScript(code, lang.Task{})
	var open []js.TokenType // the word that leads to each open bracket
	var closed js.TokenType // that of the last one to close
	for i, t := range s.tokens {
		last := len(open) - 1
		switch {
		case nesting(t) > 0 && s.kind(i-1) == js.OpenBraceToken && last >= 0:
			open = append(open, open[last])
		case nesting(t) > 0 && s.kind(i-1) == js.CloseParenToken:
			open = append(open, closed)
		case nesting(t) > 0:
			open = append(open, s.kind(i-1))
		case nesting(t) < 0 && last >= 0:
			closed, open = open[last], open[:last]
		case t.kind == js.FunctionToken && last >= 0 && slices.Contains(blockWords, open[last]),
			t.kind == js.AsyncToken && (s.kind(i+1) == js.MulToken || s.kind(i+1) == js.FunctionToken && s.kind(i+2) == js.MulToken):
			return true
		}
	}
	return false
}
