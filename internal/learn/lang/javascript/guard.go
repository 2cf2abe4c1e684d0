package javascript

import (
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// Guarded returns Code with a call of the global $loop in each turn of each
// loop, for an engine that cannot be interrupted at once. $loop must return true
// or throw. Lines keep their numbers, but columns do not.
func (s *Script) Guarded() string {
	var code strings.Builder
	var heads []bool // for each open bracket, whether it starts the head of a for loop
	done := 0
	insert := func(after token, text string) {
		code.WriteString(s.Code[done : s.header+after.end()])
		code.WriteString(text)
		done = s.header + after.end()
	}
	for i, t := range s.tokens {
		follows := func(keyword js.TokenType) bool {
			return t.kind == js.OpenParenToken && s.kind(i-1) == keyword && s.kind(i-2) != js.DotToken && s.kind(i-2) != js.OptChainToken
		}
		if nesting(t) > 0 {
			heads = append(heads, follows(js.ForToken) || follows(js.AwaitToken) && s.kind(i-2) == js.ForToken)
		} else if last := len(heads) - 1; nesting(t) < 0 && last >= 0 {
			if heads[last] {
				insert(t, "if(!$loop());else ") // With its own else, it cannot take one that follows.
			}
			heads = heads[:last]
		}
		if follows(js.WhileToken) {
			insert(t, "$loop(),")
		}
	}
	return code.String() + s.Code[done:]
}
