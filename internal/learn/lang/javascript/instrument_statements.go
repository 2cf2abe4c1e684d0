package javascript

import (
	"fmt"

	"github.com/tdewolff/parse/v2/js"
)

// directives reads "use strict", which must stay first in its body.
func (in *instrumenter) directives() {
	for in.at(js.StringToken) {
		after := in.peek(1)
		if after.kind != js.SemicolonToken && (!after.startsLine || !beginsStatement(after)) {
			return
		}
		in.next++
		in.endStatement()
	}
}

// endStatement writes out a semicolon that a line break implied, so that anything may follow.
func (in *instrumenter) endStatement() {
	if in.at(js.SemicolonToken) {
		in.next++
	} else {
		in.insert(";")
	}
}

func (in *instrumenter) statements(end int) { in.until(end, in.statement) }

// scope calls read, and then forgets the variables that it declared with let or const.
func (in *instrumenter) scope(read func()) {
	outer := len(in.body.scoped)
	read()
	in.body.scoped = in.body.scoped[:outer]
}

func (in *instrumenter) block() { in.scope(func() { in.inside(in.statement) }) }

// governed reads the statement after the head of an if or a loop. It gets braces, and opening as its first code.
func (in *instrumenter) governed(opening string) {
	in.insert("{" + opening)
	in.statement()
	in.insert("}")
}

func (in *instrumenter) statement() {
	switch t := in.peek(0); {
	case t.kind == js.OpenBraceToken:
		in.block()
	case t.kind == js.SemicolonToken:
		in.next++
	case t.kind == js.FunctionToken:
		in.function()
	case t.kind == js.AsyncToken && in.peek(1).kind == js.FunctionToken && !in.peek(1).startsLine:
		in.next++
		in.function()
	default:
		in.mark(t.line)
		in.markedStatement()
	}
}

func (in *instrumenter) markedStatement() {
	t := in.peek(0)
	switch t.kind {
	case js.OpenBraceToken: // after a label
		in.block()
	case js.ClassToken:
		name := in.peek(1).text
		in.class()
		in.body.scoped = append(in.body.scoped, name)
	case js.IfToken, js.WithToken:
		in.next++
		in.group()
		in.governed("")
		if in.at(js.ElseToken) {
			in.next++
			in.governed("")
		}
	case js.WhileToken:
		in.whileHead()
		in.loopBody("")
	case js.DoToken:
		in.next++
		in.loopBody("")
		in.whileHead()
		in.endStatement()
	case js.ForToken:
		in.scope(in.forLoop)
	case js.SwitchToken:
		in.switchStatement()
	case js.TryToken:
		in.tryStatement()
	case js.ReturnToken:
		in.returnStatement()
	case js.BreakToken, js.ContinueToken:
		in.jump()
	default:
		in.simpleStatement()
	}
}

func (in *instrumenter) simpleStatement() {
	first := in.next
	switch {
	case js.IsIdentifier(in.kind(first)) && in.kind(first+1) == js.ColonToken:
		in.next += 2
		in.markedStatement()
		return
	case in.atDeclaration():
		in.declaration()
	case in.kind(first) == js.DebuggerToken:
		in.next++
	default:
		in.watchedAssignment()
		in.restOfExpression()
	}
	in.endStatement()
}

func (in *instrumenter) whileHead() {
	line := in.peek(0).line
	in.next++
	end := in.closer()
	in.next++
	in.insert(in.turn(line) + ",")
	in.until(end, in.expression)
	in.next++
}

func (in *instrumenter) loopBody(opening string) {
	in.body.loops++
	in.governed(opening)
	in.body.loops--
}

// forLoop reads any kind of for. It goes back to its own line before its variable changes, so that a trace puts the change there.
func (in *instrumenter) forLoop() {
	line := in.peek(0).line
	turn := countTurn(line)
	in.next++
	if in.at(js.AwaitToken) {
		in.next++
	}
	end := in.closer()
	in.next++
	if in.atDeclaration() {
		in.declaration()
	} else {
		in.expression()
	}
	if !in.at(js.SemicolonToken) { // for (… of …) or for (… in …)
		in.until(end, in.expression)
		in.next++
		in.insert("{")
		in.loopBody(turn + ";")
		in.mark(line)
		in.insert("}")
		return
	}
	in.next++
	in.insert(turn + ",")
	if in.at(js.SemicolonToken) {
		in.insert("true")
	}
	in.expression()
	in.next++
	if in.traced {
		in.insert(fmt.Sprintf("$$k.at(%d,%s)", line, in.variables()))
	} else {
		in.insert(fmt.Sprintf("$$l=%d", line))
	}
	if in.next < end {
		in.insert(",")
	}
	in.until(end, in.expression)
	in.next++
	in.loopBody("")
}

func (in *instrumenter) switchStatement() {
	in.next++
	in.group()
	in.body.switches++
	outer := len(in.body.scoped)
	in.inside(func() {
		if kind := in.kind(in.next); kind != js.CaseToken && kind != js.DefaultToken {
			in.statement()
			return
		}
		in.body.scoped = in.body.scoped[:outer] // A jump to this case passes over the declarations before it.
		in.next++
		in.expression()
		in.next++
	})
	in.body.scoped = in.body.scoped[:outer]
	in.body.switches--
}

func (in *instrumenter) tryStatement() {
	in.next++
	in.block()
	if in.at(js.CatchToken) {
		in.next++
		in.scope(func() {
			if in.at(js.OpenParenToken) {
				in.binding(&in.body.scoped)
			}
			in.governed("$$k.caught($$d);")
		})
	}
	if in.at(js.FinallyToken) {
		in.next++
		in.block()
	}
}

func (in *instrumenter) returnStatement() {
	in.next++
	t := in.peek(0)
	bare := t.startsLine || t.kind == js.SemicolonToken || t.kind == js.CloseBraceToken
	switch {
	case bare && in.body.inFunction:
		in.insert(" void($$l=$$k.leave($$d))")
	case in.body.inFunction:
		in.insert(" $$r=(")
		in.expression()
		in.insert("),$$l=$$k.leave($$d),$$r")
	case !bare:
		in.expression()
	}
	in.endStatement()
}

func (in *instrumenter) jump() {
	word := in.peek(0)
	in.next++
	if label := in.peek(0); js.IsIdentifier(label.kind) && !label.startsLine {
		in.next++
	} else if in.body.loops == 0 && (word.kind == js.ContinueToken || in.body.switches == 0) {
		in.refuse(in.problemAt(word.at, word.text+" works only inside a loop."))
	}
	in.endStatement()
}
