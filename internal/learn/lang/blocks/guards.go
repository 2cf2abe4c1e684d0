package blocks

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

// guardedWriter writes the JavaScript that is run. It is the text that the learner is shown,
// with a guard wherever JavaScript would go on with a value that means nothing.
// Names that begin with $ are its own, and the variables view leaves them out.
type guardedWriter struct{ *scriptWriter }

// fault is the name of the error that a guard throws. Its message is a block's number and a sentence.
const fault = "BlockFault"

func writeGuarded(a *analysis) []Line {
	w := guardedWriter{newScriptWriter(a)}
	w.writer.statement, w.writer.expression = w.statement, w.expression
	w.counters = func(depth int) string { return fmt.Sprint("$", depth) }
	clear(w.declares)
	w.line(nil, "var $v; function $fail(message) { throw Object.assign(new Error(message), {name: %q}); }", fault)
	w.program()
	return w.lines
}

// explainFault reads what a guard threw.
func explainFault(message string) lang.Problem {
	number, text, _ := strings.Cut(message, " ")
	line, _ := strconv.Atoi(number)
	return lang.Problem{Line: line, Text: text}
}

func failure(b *block, format string, args ...any) string {
	return "$fail(" + show(fmt.Sprint(b.number, " ", fmt.Sprintf(format, args...))) + ")"
}

func (w guardedWriter) statement(b *block) {
	switch v := b.values; b.Name {
	case "change":
		total := w.known(b) + " + " + w.value(v[1], product)
		w.line(b, "%s = %s;", w.cells[b].id, bounded(b, total))
	case "replace":
		w.line(b, "$v = [%s], %s, $v[0].splice($v[1], 1, $v[2]);", w.all(v), listed(b))
	case "remove":
		w.line(b, "$v = [%s], %s, $v[0].splice($v[1], 1);", w.all(v), listed(b))
	default:
		w.scriptWriter.statement(b)
	}
}

func (w guardedWriter) expression(b *block) (string, int) {
	switch v := b.values; {
	case b.is("get"):
		return w.known(b), atom
	case b.is("result"):
		return "(" + w.call(b, same) + " ?? " + failure(b, "“%s” ended without reaching a “return” block.", b.text(0)) + ")", atom
	case b.is("item"):
		return fmt.Sprintf("($v = [%s, %s], %s)", w.any(v[1]), w.any(v[0]), listed(b)), atom
	case b.is("remainder"):
		return fmt.Sprintf("($v = [%s, %s], $v[0] %%= $v[1], $v[0] * $v[1] < 0 ? $v[0] + $v[1] : $v[0])", w.any(v[0]), w.divisor(b, v[1])), atom
	case b.is("math") && b.text(1) == "/":
		return bounded(b, w.value(v[0], product)+" / "+w.divisor(b, v[2])), atom
	case b.is("math"):
		text, _ := w.scriptWriter.expression(b)
		return bounded(b, text), atom
	case b.Kind != nil && b.Gives == Cell:
		return "(" + w.call(b, same) + " ?? " + failure(b, "the “%s” block has no cell to give just now.", b.title()) + ")", atom
	}
	return w.scriptWriter.expression(b)
}

func (w guardedWriter) known(b *block) string {
	c := w.cells[b]
	return "(" + c.id + " ?? " + failure(b, "“%s” has no value yet. A “set” block has to run before this one.", c.name) + ")"
}

func (w guardedWriter) divisor(b, value *block) string {
	return "(" + w.value(value, atom) + " || " + failure(b, "this block tried to divide by 0.") + ")"
}

// listed gives item $v[1] of the list $v[0].
func listed(b *block) string {
	return "($v[0].at($v[1]) ?? " + failure(b, "the list has no item at that place. Item 0 is the first, and the last is one less than its length.") + ")"
}

func bounded(b *block, number string) string {
	return fmt.Sprintf("($v = %s, Math.abs($v) <= %v ? $v : %s)", number, largest, failure(b, "this block made a number that is too large."))
}
