package javascript

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

// waysIn are parts of the words through which a program reaches built-ins without naming them.
var waysIn = []string{"proto", "Proto", "Reflect", "global", "window", "self", "eval", "Function", "Proxy"}

// LeavesBuiltIns reports whether prepared code plainly changes no built-in, so that one realm can serve all its
// runs. It only calls those that it names, or reads their members. In doubt, the answer is no.
func LeavesBuiltIns(code string, isBuiltIn func(name string) bool) bool {
	s := newScript(code, lang.Task{})
	for i, t := range s.tokens {
		isWayIn := slices.ContainsFunc(waysIn, func(part string) bool { return strings.Contains(t.text, part) })
		if isWayIn || strings.Contains(t.text, "constructor") && s.kind(i+1) != js.OpenParenToken {
			return false
		}
		if js.IsIdentifier(t.kind) && s.kind(i-1) != js.DotToken && isBuiltIn(t.text) && !s.onlyUses(i) {
			return false
		}
	}
	return true
}

// onlyUses reports whether the name at token i is called, tested against, or a constant, or has a member read.
func (s *script) onlyUses(i int) bool {
	before := s.kind(i - 1)
	if before == js.DeleteToken || before == js.IncrToken || before == js.DecrToken {
		return false
	}
	if s.kind(i+1) == js.DotToken && i+3 < len(s.tokens) {
		return !assigns(s.tokens[i+3])
	}
	return s.kind(i+1) == js.OpenParenToken || before == js.InstanceofToken || before == js.ExtendsToken ||
		slices.Contains([]string{"undefined", "NaN", "Infinity"}, s.tokens[i].text)
}
