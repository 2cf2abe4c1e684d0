package javascript

import "github.com/tdewolff/parse/v2/js"

func (in *instrumenter) atDeclaration() bool {
	kind, after := in.kind(in.next), in.kind(in.next+1)
	return kind == js.VarToken || kind == js.ConstToken ||
		kind == js.LetToken && (js.IsIdentifier(after) || after == js.OpenBracketToken || after == js.OpenBraceToken)
}

func (in *instrumenter) declaration() {
	names := &in.body.scoped
	if in.at(js.VarToken) {
		names = &in.body.vars
	}
	for more := true; more; more = in.at(js.CommaToken) {
		in.next++
		in.binding(names)
		if in.at(js.EqToken) {
			in.next++
			in.assignment()
		}
	}
}

// binding reads a name, a pattern or a list of parameters, and adds the variables in it to names.
func (in *instrumenter) binding(names *[]string) {
	t := in.peek(0)
	if nesting(t) <= 0 {
		if js.IsIdentifier(t.kind) {
			*names = append(*names, t.text)
		}
		in.next++
		return
	}
	in.inside(func() {
		switch {
		case in.at(js.EqToken):
			in.next++
			in.assignment()
		case in.kind(in.next+1) == js.ColonToken:
			in.next += 2
		case in.at(js.OpenBracketToken) && in.kind(in.closer()+1) == js.ColonToken:
			in.group()
		default:
			in.binding(names)
		}
	})
}
