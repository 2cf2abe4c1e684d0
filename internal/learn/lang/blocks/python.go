package blocks

import (
	"slices"

	"example.com/kindling/internal/learn/lang"
)

// pythonWriter writes a program as Python.
type pythonWriter struct{ writer }

func writePython(a *analysis) []Line {
	w := &pythonWriter{writer{analysis: a, indent: "    "}}
	w.writer.statement, w.writer.expression = w.statement, w.expression
	if a.uses("round down") {
		w.line(nil, "import math")
	}
	for _, r := range a.functions {
		w.gap()
		w.function(r)
	}
	if len(a.start.body) > 0 {
		w.gap()
	}
	w.stack(a.start.body)
	return w.lines
}

func (w *pythonWriter) function(r *routine) {
	w.line(r.define, "def %s(%s):", lang.SnakeCase(r.id), idsOf(r.inputs, lang.SnakeCase))
	shared := slices.DeleteFunc(slices.Clone(w.start.locals), func(c *cell) bool { return !c.setBy(r) })
	if len(shared) > 0 {
		w.inside(r.define, func() { w.line(r.define, "global %s", idsOf(shared, lang.SnakeCase)) })
	}
	w.body(r.define, r.body)
}

func (w *pythonWriter) body(b *block, stack []*block) {
	w.inside(b, func() {
		if len(stack) == 0 {
			w.line(b, "pass")
		}
		w.stack(stack)
	})
}

func (w *pythonWriter) name(b *block) string { return lang.SnakeCase(w.cells[b].id) }

func (w *pythonWriter) index(b *block) string { return w.whole(b, "int", disjunction) }

func (w *pythonWriter) statement(b *block) {
	switch v := b.values; b.Name {
	case "repeat":
		w.line(b, "for _ in range(%s):", w.index(v[0]))
	case "while":
		w.line(b, "while %s:", w.any(v[0]))
	case "until":
		w.line(b, "while not %s:", w.value(v[0], sum))
	case "count":
		w.line(b, "for %s in range(%s, %s + 1):", w.name(b), w.index(v[1]), w.whole(v[2], "int", sum))
	case "each":
		w.line(b, "for %s in %s:", w.name(b), w.any(v[1]))
	case "if", "if else":
		w.condition("if", b)
		return
	case "set":
		w.line(b, "%s = %s", w.name(b), w.any(v[1]))
	case "change":
		w.line(b, "%s += %s", w.name(b), w.any(v[1]))
	case "print":
		w.line(b, "print(%s)", w.any(v[0]))
	case "add":
		w.line(b, "%s.append(%s)", w.value(v[0], atom), w.any(v[1]))
	case "replace":
		w.line(b, "%s[%s] = %s", w.value(v[0], atom), w.index(v[1]), w.any(v[2]))
	case "remove":
		w.line(b, "%s.pop(%s)", w.value(v[0], atom), w.index(v[1]))
	case "return":
		w.line(b, "return %s", w.any(v[0]))
	case "leave":
		w.line(b, "return")
	default:
		w.line(b, "%s", w.call(b, lang.SnakeCase))
	}
	for _, stack := range b.stacks {
		w.body(b, stack)
	}
}

func (w *pythonWriter) condition(keyword string, b *block) {
	w.line(b, "%s %s:", keyword, w.any(b.values[0]))
	w.body(b, b.stacks[0])
	if next := b.elseIf(); next != nil {
		w.condition("elif", next)
	} else if b.is("if else") {
		w.line(b, "else:")
		w.body(b, b.stacks[1])
	}
}

func (w *pythonWriter) expression(b *block) (string, int) {
	switch {
	case b.literal == true:
		return "True", atom
	case b.literal == false:
		return "False", atom
	case b.Kind == nil:
		return literalText(b.literal)
	case b.asks():
		return w.call(b, lang.SnakeCase) + " == " + w.any(b.values[len(b.values)-1]), comparison
	}
	switch v := b.values; b.Name {
	case "not":
		return "not " + w.value(v[0], sum), negation
	case "logic", "math":
		return w.infix(v[0], b.text(1), v[2], bindings[b.text(1)])
	case "compare":
		if b.text(1) == "=" {
			return w.infix(v[0], "==", v[2], comparison)
		}
		return w.infix(v[0], b.text(1), v[2], comparison)
	case "remainder":
		return w.infix(v[0], "%", v[1], product)
	case "round down":
		return "math.floor(" + w.any(v[0]) + ")", atom
	case "get":
		return w.name(b), atom
	case "list":
		return "[" + w.all(v) + "]", atom
	case "item":
		return w.value(v[1], atom) + "[" + w.index(v[0]) + "]", atom
	case "length":
		return "len(" + w.any(v[0]) + ")", atom
	case "contains":
		return w.infix(v[1], "in", v[0], comparison)
	}
	return w.call(b, lang.SnakeCase), atom
}
