package javascript

import (
	"slices"

	"github.com/tdewolff/parse/v2/js"
)

// Engines round a ** b differently, so it becomes $$k.power(a, b).

// atLeftOf reports whether the left side of an operator begins here.
func (in *instrumenter) atLeftOf(operator js.TokenType) bool {
	before := in.peek(-1).kind
	isInsideOperand := before == js.DotToken || before == js.OptChainToken || isPrefix(before)
	return !isInsideOperand && in.kind(in.operandEnd()) == operator
}

func isPrefix(kind js.TokenType) bool {
	return kind == js.IncrToken || kind == js.DecrToken || kind == js.NewToken
}

// operandEnd returns the token after the name, literal or brackets that are next, with their properties and calls.
func (in *instrumenter) operandEnd() int {
	t, i := in.peek(0), in.next+1
	if nesting(t) > 0 {
		i = in.closer() + 1
	} else if !js.IsIdentifier(t.kind) && !isLiteral(t.kind) {
		return -1
	}
	for {
		switch in.kind(i) {
		case js.DotToken, js.OptChainToken:
			i++
			if in.kind(i) != js.OpenParenToken && in.kind(i) != js.OpenBracketToken {
				i++
			}
		case js.OpenParenToken, js.OpenBracketToken:
			i = in.partners[i] + 1
		default:
			return i
		}
	}
}

func (in *instrumenter) power() {
	in.insert(" $$k.power(")
	in.operand()
	in.insert(",")
	in.copied = in.peek(0).end()
	in.next++
	for in.next < len(in.tokens) && in.operandEnd() < 0 && !in.at(js.FunctionToken) && !in.at(js.ClassToken) {
		in.next++ // a sign, or another operator before the right side
	}
	if in.atLeftOf(js.ExpToken) {
		in.power()
	} else {
		in.operand()
	}
	if t := in.peek(0); (t.kind == js.IncrToken || t.kind == js.DecrToken) && !t.startsLine {
		in.next++
	}
	in.insert(")")
}

// powerAssignment turns a **= b into a = $$k.power(a, b), and refuses a left side that cannot be worked out twice.
func (in *instrumenter) powerAssignment() {
	first, end := in.next, in.operandEnd()
	hasEffect := func(t token) bool { return t.kind == js.OpenParenToken || assigns(t) }
	if slices.ContainsFunc(in.tokens[first:end], hasEffect) {
		in.refuse(in.problemAt(in.tokens[end].at, "what stands before **= cannot have a call or a change in it. Use a variable for that part."))
	}
	in.next = end
	in.insert("=$$k.power(" + in.text(first, end) + ",(")
	in.copied = in.peek(0).end()
	in.next++
	in.assignment()
	in.insert("))")
}

func (in *instrumenter) operand() {
	in.until(max(in.operandEnd(), in.next+1), func() { in.piece(value) })
}
