package javascript

import (
	"strings"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

// Inside an expression only the functions are changed, so it is enough to find those, and its end.

func (in *instrumenter) expression() {
	in.assignment()
	in.restOfExpression()
}

func (in *instrumenter) restOfExpression() {
	for in.at(js.CommaToken) {
		in.next++
		in.assignment()
	}
}

// group reads any brackets that hold expressions.
func (in *instrumenter) group() { in.inside(in.expression) }

// operand is what the last tokens of an expression amount to.
type operand int

const (
	incomplete operand = iota // nothing yet, or an operator
	variable                  // something that can be given a value
	value
)

// assignment reads an expression as far as its first comma.
func (in *instrumenter) assignment() {
	last, questions := incomplete, 0
	for {
		t := in.peek(0)
		switch {
		case nesting(t) < 0, t.kind == js.SemicolonToken, t.kind == js.CommaToken, t.kind == js.TemplateMiddleToken,
			t.kind == js.ColonToken && questions == 0,
			last != incomplete && t.startsLine && beginsStatement(t):
			return
		case t.kind == js.QuestionToken:
			questions++
		case t.kind == js.ColonToken:
			questions--
		case last == value && assigns(t):
			in.refuse(&lang.Problem{Fatal: true, Line: t.line, Text: notAVariable})
		}
		switch {
		case last == incomplete && in.atLeftOf(js.ExpToken):
			in.power()
			last = value
		case last == incomplete && in.atLeftOf(js.ExpEqToken):
			in.powerAssignment()
			last = value
		default:
			last = in.piece(last)
		}
	}
}

// beginsStatement reports whether t cannot go on with a complete expression, so that a line break before it ends that.
func beginsStatement(t token) bool {
	switch t.kind {
	case js.InToken, js.InstanceofToken, js.TemplateToken:
		return false
	case js.OpenBraceToken, js.IncrToken, js.DecrToken, js.NotToken, js.BitNotToken, js.PrivateIdentifierToken:
		return true
	}
	return js.IsIdentifierName(t.kind) || isLiteral(t.kind)
}

func assigns(t token) bool {
	if isEquality(t.kind) || t.kind == js.LtEqToken || t.kind == js.GtEqToken {
		return false
	}
	return t.kind == js.IncrToken || t.kind == js.DecrToken || js.IsOperator(t.kind) && strings.HasSuffix(t.text, "=")
}

// piece reads a token, a pair of brackets, a function or a class, which follows last.
func (in *instrumenter) piece(last operand) operand {
	t := in.peek(0)
	switch {
	case t.kind == js.FunctionToken:
		in.function()
	case t.kind == js.ClassToken:
		in.class()
	case in.kind(in.next+1) == js.ArrowToken && js.IsIdentifier(t.kind), t.kind == js.OpenParenToken && in.kind(in.closer()+1) == js.ArrowToken:
		in.callable(in.givenName(), t.line)
	case t.kind == js.OpenBraceToken:
		in.members()
		return variable
	case nesting(t) > 0:
		in.group()
		if t.kind == js.OpenBracketToken || t.kind == js.OpenParenToken && last == incomplete {
			return variable
		}
	default:
		in.next++
		return operandAfter(t, last)
	}
	return value
}

func operandAfter(t token, last operand) operand {
	switch {
	case js.IsIdentifier(t.kind), t.kind == js.PrivateIdentifierToken, t.kind == js.SuperToken, t.kind == js.YieldToken:
		return variable
	case isLiteral(t.kind), last != incomplete && (t.kind == js.IncrToken || t.kind == js.DecrToken):
		return value
	}
	return incomplete
}

// givenName returns the variable or the property that the function which starts here is put into.
func (in *instrumenter) givenName() string {
	before := -1
	if in.peek(before).kind == js.AsyncToken {
		before--
	}
	kind, name := in.peek(before).kind, in.peek(before-1)
	if (kind == js.EqToken || kind == js.ColonToken) && js.IsIdentifier(name.kind) {
		return name.text
	}
	return "(a function)"
}

func (in *instrumenter) function() {
	name, line := in.givenName(), in.peek(0).line
	in.next++
	if in.at(js.MulToken) {
		in.next++
	}
	if !in.at(js.OpenParenToken) {
		name = in.peek(0).text
		in.next++
	}
	in.callable(name, line)
}

func (in *instrumenter) class() {
	for in.next++; in.next < len(in.tokens) && !in.at(js.OpenBraceToken); {
		in.piece(incomplete)
	}
	in.members()
}

// members reads the braces of an object or a class.
func (in *instrumenter) members() {
	in.inside(func() {
		switch t := in.peek(0); t.kind {
		case js.OpenParenToken:
			in.callable(in.peek(-1).text, t.line)
		case js.OpenBracketToken:
			in.group()
		case js.OpenBraceToken: // after static
			in.block()
		case js.ColonToken, js.EqToken, js.EllipsisToken:
			in.next++
			in.assignment()
		}
	})
}

// callable reads the parameters and the body of any kind of function.
func (in *instrumenter) callable(name string, line int) {
	outer := in.body
	defer func() { in.body = outer }()
	in.body = body{inFunction: true}
	opening, closing := "", ""
	if in.isAsync() { // Its error is heard of later, when the program has gone on to other lines.
		opening, closing = "try{", "}catch($$e){throw $$k.rejects($$e)}"
	}
	opening += in.parameters()
	if in.at(js.ArrowToken) {
		in.next++
	}
	if !in.at(js.OpenBraceToken) {
		in.insert("{")
		in.enter(name, line, opening)
		if first := in.peek(0).line; in.traced || first != line {
			in.mark(first)
		}
		in.insert("return $$r=(")
		in.assignment()
		in.insert("),$$l=$$k.leave($$d),$$r" + closing + "}")
		return
	}
	end := in.closer()
	in.next++
	in.directives()
	in.enter(name, line, opening)
	in.statements(end)
	in.insert(" $$l=$$k.leave($$d);" + closing)
	in.next++
}

// isAsync reports whether the word async leads to the parameters that are next.
func (in *instrumenter) isAsync() bool {
	before := -1
	if kind := in.peek(before).kind; js.IsIdentifier(kind) && kind != js.AsyncToken {
		before--
	}
	if in.peek(before).kind == js.MulToken {
		before--
	}
	if in.peek(before).kind == js.FunctionToken {
		before--
	}
	return in.peek(before).kind == js.AsyncToken
}
