package javascript

import (
	"slices"

	"github.com/tdewolff/parse/v2/js"
)

// watchedAssignment reads the start of a statement, and has the meter look at what it may add to: log += "x",
// this.all = [...this.all, 1] or rows[i] = row. The meter is handed the value in passing, as a second reading could run a getter.
func (in *instrumenter) watchedAssignment() {
	first, end := in.next, in.placeEnd()
	switch after := in.kind(end); {
	case end == first:
		in.assignment()
	case after == js.AddEqToken, after == js.EqToken:
		in.insert("$$r=")
		in.assignment()
		isSame := func(t token) bool { return t.text == in.tokens[end-1].text }
		if after == js.AddEqToken || slices.ContainsFunc(in.tokens[end:min(in.next, len(in.tokens))], isSame) {
			in.insert(`,typeof $$r!=="number"&&$$k.weigh($$r)`) // The test is far quicker than the call.
		}
	case after == js.OpenBracketToken && in.kind(in.partners[end]+1) == js.EqToken:
		in.insert("$$k.weigh(")
		in.next = end
		in.insert(")")
		in.assignment()
	default:
		in.assignment()
	}
}

// placeEnd returns the token after the name and its properties that are next, as in this.all.
func (in *instrumenter) placeEnd() int {
	end := in.next
	if js.IsIdentifier(in.kind(end)) || in.kind(end) == js.ThisToken {
		end++
		for in.kind(end) == js.DotToken && end+1 < len(in.tokens) {
			end += 2
		}
	}
	return end
}
