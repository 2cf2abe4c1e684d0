package javascript

import (
	"fmt"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// parameters reads those of a function, and returns code to open its body with.
//
// Taking an array apart makes a frame so large that a flood fill by forEach(([dx, dy]) => …) would not go
// 1,000 deep in Chromium. So such a parameter gets a name, and the body starts var {0:dx,1:dy}=$$k.items(name,2).
func (in *instrumenter) parameters() (opening string) {
	if !in.at(js.OpenParenToken) || has(in.tokens[in.next:in.closer()], js.EqToken) { // A default may need the parts.
		in.binding(&in.body.scoped)
		return ""
	}
	in.inside(func() {
		names := in.plainPattern()
		if names == nil {
			in.binding(&in.body.scoped)
			return
		}
		in.body.scoped = append(in.body.scoped, names...)
		for i, name := range names {
			names[i] = fmt.Sprintf("%d:%s", i, name)
		}
		whole := fmt.Sprintf("$$p%d", in.next)
		opening += fmt.Sprintf("var {%s}=$$k.items(%s,%d);", strings.Join(names, ","), whole, len(names))
		in.insert(whole)
		in.next = in.closer() + 1
		in.copied = in.peek(-1).end()
	})
	return opening
}

// plainPattern returns the names in the [a, b] that is next, or nil if anything else is.
func (in *instrumenter) plainPattern() (names []string) {
	if !in.at(js.OpenBracketToken) {
		return nil
	}
	for i := in.next + 1; i < in.closer(); i += 2 {
		if !js.IsIdentifier(in.kind(i)) {
			return nil
		}
		names = append(names, in.tokens[i].text)
	}
	return names
}
