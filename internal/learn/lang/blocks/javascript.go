package blocks

import (
	"fmt"
	"slices"
	"strings"
)

// scriptWriter writes a program as JavaScript.
type scriptWriter struct {
	writer
	// declares holds the blocks that make their variable as they set it.
	declares map[*block]bool
	// counters are names for the loops that have none, by depth.
	counters       func(depth int) string
	repeats        int // the loops round the next line that need such a name
	needsRemainder bool
}

func newScriptWriter(a *analysis) *scriptWriter {
	w := &scriptWriter{writer: writer{analysis: a, indent: "  "}, declares: map[*block]bool{}}
	w.writer.statement, w.writer.expression = w.statement, w.expression
	w.counters = func(depth int) string { return a.names.of(fmt.Sprint("counter ", depth), string("ijk"[depth%3])) }
	for _, r := range a.routines() {
		w.findDeclarations(r)
	}
	return w
}

// findDeclarations looks for variables whose first use is to be set, outside any loop or condition.
func (w *scriptWriter) findDeclarations(r *routine) {
	used := map[*cell]bool{}
	note := func(b *block) { used[w.cells[b]] = true }
	for _, b := range r.body {
		walk(b.values, note)
		c := w.cells[b]
		w.declares[b] = b.is("set") && !used[c] && slices.Contains(r.locals, c) && !w.setElsewhere(c, r)
		walk([]*block{b}, note)
	}
}

// setElsewhere reports whether a function sets a variable, which it might do before its owner does.
func (w *scriptWriter) setElsewhere(c *cell, owner *routine) (found bool) {
	for _, r := range w.functions {
		walk(r.body, func(b *block) { found = found || r != owner && b.is("set") && w.cells[b] == c })
	}
	return found
}

// remainderFunction is needed for negative numbers, where JavaScript's % has the other sign.
const remainderFunction = `// What is left over, with the sign of b.
function remainder(a, b) {
  const rest = a % b;
  return rest * b < 0 ? rest + b : rest;
}`

func writeJavaScript(a *analysis) []Line {
	w := newScriptWriter(a)
	w.program()
	if w.needsRemainder {
		w.gap()
		for line := range strings.SplitSeq(remainderFunction, "\n") {
			w.line(nil, "%s", line)
		}
	}
	return w.lines
}

func (w *scriptWriter) program() {
	w.variables(w.start)
	for _, r := range w.functions {
		w.gap()
		w.line(r.define, "function %s(%s) {", r.id, idsOf(r.inputs, same))
		w.inside(r.define, func() {
			w.variables(r)
			w.stack(r.body)
		})
		w.line(r.define, "}")
	}
	if len(w.start.body) > 0 {
		w.gap()
	}
	w.stack(w.start.body)
}

func same(name string) string { return name }

func (w *scriptWriter) variables(r *routine) {
	undeclared := slices.DeleteFunc(slices.Clone(r.locals), func(c *cell) bool {
		return slices.ContainsFunc(r.body, func(b *block) bool { return w.declares[b] && w.cells[b] == c })
	})
	if len(undeclared) > 0 {
		w.line(nil, "let %s;", idsOf(undeclared, same))
	}
}

func (w *scriptWriter) index(b *block) string { return w.whole(b, "Math.trunc", disjunction) }

func (w *scriptWriter) statement(b *block) {
	switch v := b.values; b.Name {
	case "repeat", "count":
		w.line(b, "for (%s) {", w.counting(b))
	case "while":
		w.line(b, "while (%s) {", w.any(v[0]))
	case "until":
		w.line(b, "while (!%s) {", w.value(v[0], prefix))
	case "each":
		w.line(b, "for (const %s of %s) {", w.cells[b].id, w.any(v[1]))
	case "if", "if else":
		w.condition("if", b)
		return
	default:
		w.line(b, "%s;", w.simple(b))
		return
	}
	outer := w.repeats
	if b.is("repeat") {
		w.repeats++
	}
	w.inside(b, func() { w.stack(b.stacks[0]) })
	w.repeats = outer
	w.line(b, "}")
}

// counting writes the head of a loop that works out its end just once, as Python's range does.
func (w *scriptWriter) counting(b *block) string {
	last := b.values[len(b.values)-1]
	fixed := last == nil || last.Kind == nil || last.is("get") && w.cells[last].setters == nil
	end := w.whole(last, "Math.trunc", sum)
	switch {
	case b.is("repeat") && fixed:
		return fmt.Sprintf("let %s = 0; %[1]s < %s; %[1]s++", w.counters(w.repeats), end)
	case b.is("repeat"):
		return fmt.Sprintf("let %s = %s; %[1]s > 0; %[1]s--", w.counters(w.repeats), end)
	case fixed:
		return fmt.Sprintf("let %s = %s; %[1]s <= %[3]s; %[1]s++", w.cells[b].id, w.index(b.values[1]), end)
	}
	return fmt.Sprintf("let %s = %s, last = %s; %[1]s <= last; %[1]s++", w.cells[b].id, w.index(b.values[1]), end)
}

func (w *scriptWriter) condition(keyword string, b *block) {
	w.line(b, "%s (%s) {", keyword, w.any(b.values[0]))
	w.inside(b, func() { w.stack(b.stacks[0]) })
	if next := b.elseIf(); next != nil {
		w.condition("} else if", next)
		return
	}
	if b.is("if else") {
		w.line(b, "} else {")
		w.inside(b, func() { w.stack(b.stacks[1]) })
	}
	w.line(b, "}")
}

// simple writes a statement of one line, without its semicolon.
func (w *scriptWriter) simple(b *block) string {
	switch v := b.values; b.Name {
	case "set":
		if w.declares[b] {
			return "let " + w.cells[b].id + " = " + w.any(v[1])
		}
		return w.cells[b].id + " = " + w.any(v[1])
	case "change":
		return w.cells[b].id + " += " + w.any(v[1])
	case "print":
		return "console.log(" + w.any(v[0]) + ")"
	case "add":
		return w.value(v[0], atom) + ".push(" + w.any(v[1]) + ")"
	case "replace":
		if w.traitsOf(v[1]) != 0 {
			return fmt.Sprintf("%s.splice(%s, 1, %s)", w.value(v[0], atom), w.any(v[1]), w.any(v[2]))
		}
		return fmt.Sprintf("%s[%s] = %s", w.value(v[0], atom), w.any(v[1]), w.any(v[2]))
	case "remove":
		return fmt.Sprintf("%s.splice(%s, 1)", w.value(v[0], atom), w.any(v[1]))
	case "return":
		return "return " + w.any(v[0])
	case "leave":
		return "return"
	}
	return w.call(b, same)
}

var scriptOperators = map[string]string{"and": "&&", "or": "||", "=": "===", "!=": "!=="}

func (w *scriptWriter) expression(b *block) (string, int) {
	switch {
	case b.Kind == nil:
		return literalText(b.literal)
	case b.asks():
		return w.call(b, same) + " === " + w.any(b.values[len(b.values)-1]), comparison
	}
	switch v := b.values; b.Name {
	case "not":
		return "!" + w.value(v[0], prefix), prefix
	case "logic":
		return w.infix(v[0], scriptOperators[b.text(1)], v[2], bindings[b.text(1)])
	case "math":
		return w.infix(v[0], b.text(1), v[2], bindings[b.text(1)])
	case "compare":
		return w.compare(v[0], b.text(1), v[2])
	case "remainder":
		if w.traitsOf(v...)&negative == 0 {
			return w.infix(v[0], "%", v[1], product)
		}
		w.needsRemainder = true
		return "remainder(" + w.all(v) + ")", atom
	case "round down":
		return "Math.floor(" + w.any(v[0]) + ")", atom
	case "get":
		return w.cells[b].id, atom
	case "list":
		return "[" + w.all(v) + "]", atom
	case "item":
		if w.traitsOf(v[0]) != 0 {
			return w.value(v[1], atom) + ".at(" + w.any(v[0]) + ")", atom
		}
		return w.value(v[1], atom) + "[" + w.any(v[0]) + "]", atom
	case "length":
		return w.value(v[0], atom) + ".length", atom
	case "contains":
		if w.isList(v[1]) {
			return w.value(v[0], atom) + ".map(JSON.stringify).includes(" + w.asText(v[1]) + ")", atom
		}
		return w.value(v[0], atom) + ".includes(" + w.any(v[1]) + ")", atom
	}
	return w.call(b, same), atom
}

func (w *scriptWriter) compare(left *block, operator string, right *block) (string, int) {
	if own, ok := scriptOperators[operator]; ok {
		operator = own
	}
	if w.isList(left) {
		return w.asText(left) + " " + operator + " " + w.asText(right), comparison
	}
	return w.infix(left, operator, right, comparison)
}

// asText writes a list in a form that is compared by its items.
func (w *scriptWriter) asText(list *block) string { return "JSON.stringify(" + w.any(list) + ")" }
