package javascript

import (
	"slices"

	"github.com/tdewolff/parse/v2/js"
)

// watchGrowth has the meter look at what the statement just read, from token first, may
// have added to: log += "x", this.all = [...this.all, 1] or rows[i] = row.
func (in *instrumenter) watchGrowth(first int) {
	if !js.IsIdentifier(in.kind(first)) && in.kind(first) != js.ThisToken {
		return
	}
	last := first
	for in.kind(last+1) == js.DotToken && last+2 < in.next {
		last += 2
	}
	place := in.text(first, last+1)
	isSame := func(t token) bool { return t.text == in.tokens[last].text }
	switch after := in.kind(last + 1); {
	case after == js.AddEqToken,
		after == js.EqToken && slices.ContainsFunc(in.tokens[last+1:min(in.next, len(in.tokens))], isSame),
		after == js.OpenBracketToken && in.kind(in.partners[last+1]+1) == js.EqToken:
		in.insert(place + "?.length>999&&$k.grown(" + place + ");") // The test is far quicker than the call.
	}
}

// text returns the source from token first up to token end.
func (in *instrumenter) text(first, end int) string {
	return in.source[in.tokens[first].at:in.tokens[end-1].end()]
}
