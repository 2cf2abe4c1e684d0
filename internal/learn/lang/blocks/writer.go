package blocks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Line is a line of a program's text.
type Line struct {
	Text string `json:"text"`
	// Blocks numbers the block that the line is for, and then those in its sockets and those that it stands in.
	Blocks []int `json:"blocks"`
}

// Join returns the text of lines.
func Join(lines []Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.Text + "\n")
	}
	return text.String()
}

// How tightly an expression holds together, from loosest.
const (
	disjunction = iota
	conjunction
	negation
	comparison
	sum
	product
	prefix
	atom
)

var bindings = map[string]int{"or": disjunction, "and": conjunction, "+": sum, "-": sum, "*": product, "/": product}

// writer is what the writers of the two languages share: lines, indents and brackets.
type writer struct {
	*analysis
	indent string
	// statement and expression write one block in the language.
	statement  func(*block)
	expression func(*block) (text string, binding int)

	lines []Line
	round []int // the blocks that the next line stands in
}

// line adds a line for a block, or for none.
func (w *writer) line(b *block, format string, args ...any) {
	line := Line{Text: strings.Repeat(w.indent, len(w.round)) + fmt.Sprintf(format, args...), Blocks: []int{}}
	if b != nil {
		line.Blocks = append(line.Blocks, b.number)
		walk(b.values, func(value *block) { line.Blocks = append(line.Blocks, value.number) })
		line.Blocks = append(line.Blocks, w.round...)
	}
	w.lines = append(w.lines, line)
}

// gap leaves an empty line, unless the program starts here.
func (w *writer) gap() {
	if len(w.lines) > 0 && w.lines[len(w.lines)-1].Text != "" {
		w.line(nil, "")
	}
}

// inside indents what write adds.
func (w *writer) inside(b *block, write func()) {
	w.round = append(w.round, b.number)
	write()
	w.round = w.round[:len(w.round)-1]
}

func (w *writer) stack(stack []*block) {
	for _, b := range stack {
		w.statement(b)
	}
}

// value writes what is in a socket, in brackets if it holds together less tightly than its place needs.
func (w *writer) value(b *block, needed int) string {
	if b == nil {
		return "…"
	}
	text, binding := w.expression(b)
	if binding < needed {
		return "(" + text + ")"
	}
	return text
}

func (w *writer) any(b *block) string { return w.value(b, disjunction) }

func (w *writer) all(values []*block) string {
	texts := make([]string, len(values))
	for i, b := range values {
		texts[i] = w.any(b)
	}
	return strings.Join(texts, ", ")
}

// infix writes an operator between two values. Comparisons never chain.
func (w *writer) infix(left *block, operator string, right *block, binding int) (string, int) {
	leftBinding := binding
	if binding == comparison {
		leftBinding++
	}
	return w.value(left, leftBinding) + " " + operator + " " + w.value(right, binding+1), binding
}

// whole writes a value where only a whole number will do, through cut if it may have a fraction.
func (w *writer) whole(b *block, cut string, needed int) string {
	if w.traitsOf(b)&fraction != 0 {
		return cut + "(" + w.any(b) + ")"
	}
	return w.value(b, needed)
}

// call writes a call of a command or of a function, with its name passed through spell.
func (w *writer) call(b *block, spell func(string) string) string {
	switch {
	case b.command == "" && w.callees[b] == nil:
		return spell(identifier(b.text(0))) + "(" + w.all(b.values[1:]) + ")"
	case b.command == "":
		return spell(w.callees[b].id) + "(" + w.all(b.values[1:]) + ")"
	case b.asks():
		return spell(b.command) + "(" + w.all(b.values[:len(b.values)-1]) + ")"
	}
	return spell(b.command) + "(" + w.all(b.values) + ")"
}

// asks reports whether a block compares what a sensor gives with an entry of its menu.
func (b *block) asks() bool { return b.command != "" && b.command != b.Name }

// elseIf returns the condition that is all of an else, or nil.
func (b *block) elseIf() *block {
	if b.is("if else") && len(b.stacks[1]) == 1 && b.stacks[1][0].is("if", "if else") {
		return b.stacks[1][0]
	}
	return nil
}

// literalText writes a number or a string, as both languages do.
func literalText(literal any) (string, int) {
	n, isNumber := literal.(float64)
	if !isNumber {
		return show(literal), atom
	}
	return strconv.FormatFloat(n, 'f', -1, 64), prefix
}

func (a *analysis) uses(kind string) (found bool) {
	for _, r := range a.routines() {
		walk(r.body, func(b *block) { found = found || b.is(kind) })
	}
	return found
}

func idsOf(cells []*cell, spell func(string) string) string {
	ids := make([]string, len(cells))
	for i, c := range cells {
		ids[i] = spell(c.id)
	}
	return strings.Join(ids, ", ")
}

// setBy reports whether a routine gives the variable a value.
func (c *cell) setBy(r *routine) bool { return slices.Contains(c.setters, r) }
