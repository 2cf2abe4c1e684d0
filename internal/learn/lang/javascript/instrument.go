package javascript

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

// An instrumenter copies a valid program, and puts in the calls of runtime/meter.js
// that count its steps, its depth and its line:
//
//	function up(n) {          function up(n) {const $$d=$$k.enter(6,$$l);$$l=1;
//	  while (n < 3) n++;        $$l=2;while ($$l=2,$$k.turn($$d),n < 3) {$$l=2;n++;}
//	  return n;                 $$l=3;return $$r=(n),$$l=$$k.leave($$d),$$r;
//	}                         $$l=$$k.leave($$d);}
//
// These names are unlike any that a learner chooses. The line is a variable, which goja sets far sooner than a property.
// The result waits in $$r because a call round it would make each frame larger, and recursion shallower.
// The parser's tree has no positions, so it follows the grammar over the tokens.
type instrumenter struct {
	*script
	traced   bool
	partners []int // for each opening bracket, the token that closes it

	next    int // the token to read
	copied  int // bytes of the source
	code    strings.Builder
	body    body
	problem *lang.Problem
}

// body is the function, or the top level, that is being read.
type body struct {
	inFunction bool
	loops      int
	switches   int
	// The variables that have been declared so far: with var, and in the blocks that are still open.
	vars, scoped []string
}

// instrument returns an expression for the runtime to call. A traced program also reports its variables.
func (s *script) instrument(traced bool) (string, *lang.Problem) {
	in := &instrumenter{script: s, traced: traced, partners: s.partners()}
	if slices.ContainsFunc(s.tokens, func(t token) bool { return t.kind == js.AwaitToken }) {
		in.code.WriteString("(async ")
	} else {
		in.code.WriteString("(")
	}
	in.code.WriteString("function ($$k, $$d, $$l, $$r, " + mainName + ") {")
	in.directives()
	in.insert("$$k.follow(()=>$$l,(line)=>$$l=line);")
	in.statements(len(s.tokens))
	if name := s.task.Function; name != "" {
		in.insert(fmt.Sprintf(";$$k.found=typeof %s==='function'?%[1]s:%s", name, mainName))
	} else if s.task.Studio {
		in.insert(";$$k.found=" + s.finder() + ";$$k.variables=" + in.accessors())
	} else if traced {
		in.insert(";$$k.end(" + in.variables() + ")")
	}
	in.insert("})")
	return in.code.String(), in.problem
}

// finder returns a function that gives the value of any name in the program, where that is in scope.
func (s *script) finder() string {
	var cases []string
	for i, t := range s.tokens {
		if t.kind == js.IdentifierToken && s.kind(i-1) != js.DotToken && s.kind(i-1) != js.OptChainToken {
			cases = append(cases, `case "`+t.text+`":return `+t.text+";")
		}
	}
	slices.Sort(cases)
	return "($$name)=>{switch($$name){" + strings.Join(slices.Compact(cases), "") + "}}"
}

// accessors returns a list with a function to read and one to write each variable of the top level.
func (in *instrumenter) accessors() string {
	var pairs []string
	for _, name := range slices.Concat(in.body.scoped, in.body.vars) {
		pairs = append(pairs, fmt.Sprintf("[()=>%s,($$value)=>%[1]s=$$value]", name))
	}
	return "[" + strings.Join(pairs, ",") + "]"
}

func (s *script) partners() []int {
	partners := make([]int, len(s.tokens))
	var open []int
	for i, t := range s.tokens {
		partners[i] = len(s.tokens)
		if last := len(open) - 1; nesting(t) > 0 {
			open = append(open, i)
		} else if nesting(t) < 0 && last >= 0 {
			partners[open[last]], open = i, open[:last]
		}
	}
	return partners
}

// peek returns the token that is n after the next one. Past the end there are only closing braces.
func (in *instrumenter) peek(n int) token {
	if i := in.next + n; i >= 0 && i < len(in.tokens) {
		return in.tokens[i]
	}
	return token{kind: js.CloseBraceToken, at: len(in.source)}
}

// closer returns the index of the token that closes the next one.
func (in *instrumenter) closer() int {
	if in.next >= len(in.tokens) {
		return in.next
	}
	return in.partners[in.next]
}

// at reports whether the next token is of a kind.
func (in *instrumenter) at(kind js.TokenType) bool { return in.kind(in.next) == kind }

// text returns the source from token first up to token end.
func (in *instrumenter) text(first, end int) string {
	return in.source[in.tokens[first].at:in.tokens[end-1].end()]
}

// insert puts text straight after the last token that was read.
func (in *instrumenter) insert(text string) {
	if in.next > 0 {
		end := in.tokens[min(in.next, len(in.tokens))-1].end()
		in.code.WriteString(in.source[min(in.copied, end):end])
		in.copied = max(in.copied, end)
	}
	in.code.WriteString(text)
}

// until calls read until token end is next. It skips a token that read leaves, such as a comma.
func (in *instrumenter) until(end int, read func()) {
	for in.next < end {
		before := in.next
		read()
		in.next = max(in.next, before+1)
	}
}

// inside reads a pair of brackets, and calls read for what is between them.
func (in *instrumenter) inside(read func()) {
	end := in.closer()
	in.next++
	in.until(end, read)
	in.next = max(in.next, end+1)
}

func (in *instrumenter) refuse(problem *lang.Problem) {
	if in.problem == nil {
		in.problem = problem
	}
}

// mark notes that a statement on a line is about to run.
func (in *instrumenter) mark(line int) {
	if in.traced {
		in.insert(fmt.Sprintf(" $$k.at(%d,%s);", line, in.variables()))
	} else {
		in.insert(fmt.Sprintf(" $$l=%d;", line))
	}
}

// turn returns the expression that counts a turn of the loop on a line, and traces it.
func (in *instrumenter) turn(line int) string {
	if in.traced {
		return fmt.Sprintf("%s,$$k.at(%d,%s)", countTurn(line), line, in.variables())
	}
	return countTurn(line)
}

func countTurn(line int) string { return fmt.Sprintf("$$l=%d,$$k.turn($$d)", line) }

// enter counts a call of the function whose body begins here, and adds opening.
func (in *instrumenter) enter(name string, line int, opening string) {
	if in.traced {
		in.insert(fmt.Sprintf("const $$d=$$k.enter(%d,$$l,%q);$$l=%d;", in.next, name, line) + opening)
	} else {
		in.insert(fmt.Sprintf("const $$d=$$k.enter(%d,$$l);$$l=%d;", in.next, line) + opening)
	}
}

// variables returns a function that reads the newest variables. Some of them may hold functions, which are not shown.
func (in *instrumenter) variables() string {
	newest := func(names []string) []string { return names[max(0, len(names)-2*lang.MostVariables):] }
	names := slices.Concat(newest(in.body.scoped), newest(in.body.vars))
	names = slices.DeleteFunc(names, func(name string) bool { return name[0] == '$' }) // as generated code names its own
	return "()=>({" + strings.Join(names, ",") + "})"
}
