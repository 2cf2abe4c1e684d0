package blocks

import "math"

// traits says what a number may be. The text of a program guards against a fraction or a
// negative number only where one can come up, so that simple blocks give simple text.
type traits uint8

const (
	fraction traits = 1 << iota // also a whole number that Python holds as a float
	negative
)

// spreadTraits carries traits into variables, inputs, results and lists until nothing changes.
func (a *analysis) spreadTraits() {
	if wanted := a.wanted(); wanted != nil {
		a.items = negative
		for _, input := range wanted.inputs {
			input.traits = negative
		}
	}
	for changed := true; changed; {
		changed = false
		flow := func(into *traits, values ...*block) {
			was := *into
			*into |= a.traitsOf(values...)
			changed = changed || *into != was
		}
		for _, r := range a.routines() {
			walk(r.body, func(b *block) { a.spread(r, b, flow) })
		}
	}
}

func (a *analysis) spread(r *routine, b *block, flow func(*traits, ...*block)) {
	switch b.Name {
	case "set", "change", "count", "each":
		flow(&a.cells[b].traits, b.values[1])
	case "return":
		flow(&r.result.traits, b.values[0])
	case "list":
		flow(&a.items, b.values...)
	case "add", "replace":
		flow(&a.items, b.values[len(b.values)-1])
	case "call", "result":
		if callee := a.callees[b]; callee != nil && len(callee.inputs) == len(b.values)-1 {
			for i, input := range callee.inputs {
				flow(&input.traits, b.values[i+1])
			}
		}
	}
}

// traitsOf returns what any of the values may be. A list has the traits of its items.
func (a *analysis) traitsOf(values ...*block) (t traits) {
	for _, b := range values {
		switch {
		case b == nil:
		case b.Kind == nil:
			t |= literalTraits(b.literal)
		case b.is("item") || a.isList(b):
			t |= a.items
		case b.is("get"):
			t |= a.cells[b].traits
		case b.is("result") && a.callees[b] != nil:
			t |= a.callees[b].result.traits
		case b.is("round down"):
			t |= a.traitsOf(b.values...) &^ fraction
		case b.is("remainder"):
			t |= a.traitsOf(b.values...)
		case b.is("math"):
			t |= a.traitsOf(b.values...) | operatorTraits[b.text(1)]
		}
	}
	return t
}

var operatorTraits = map[string]traits{"-": negative, "/": fraction}

func literalTraits(literal any) (t traits) {
	n, _ := literal.(float64)
	if n != math.Trunc(n) {
		t |= fraction
	}
	if n < 0 {
		t |= negative
	}
	return t
}
