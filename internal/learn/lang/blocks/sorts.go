package blocks

import "example.com/kindling/game"

// Python and JavaScript disagree about "1" + 1 and about an empty list in a condition. So each
// variable holds one sort of value, which is worked out here by unification, and any mix is refused.

// sortOf is what is known of a value's sort. The zero sortOf is still open.
type sortOf struct {
	sort Sort
	item *sortOf // of a list
	same *sortOf // the one that it has been joined to
}

func newSort(sort Sort) *sortOf {
	switch sort {
	case Anything:
		return &sortOf{}
	case List:
		return listOf(&sortOf{})
	case Cell:
		return listOf(newSort(Number))
	case Cells:
		return listOf(newSort(Cell))
	}
	return &sortOf{sort: sort}
}

func listOf(item *sortOf) *sortOf { return &sortOf{sort: List, item: item} }

func (s *sortOf) root() *sortOf {
	for s.same != nil {
		s = s.same
	}
	return s
}

// join makes two sorts one, and reports whether they can be.
func join(a, b *sortOf) bool {
	a, b = a.root(), b.root()
	switch {
	case a == b:
		return true
	case a.sort == "":
		for inner := b; inner.sort == List; inner = inner.item.root() {
			if inner.item.root() == a { // a list that would hold itself
				return false
			}
		}
		a.same = b
		return true
	case b.sort == "":
		return join(b, a)
	}
	return a.sort == b.sort && (a.sort != List || join(a.item, b.item))
}

// words names a sort for a learner.
func (s *sortOf) words() string {
	s = s.root()
	if s.sort == List && s.item.root().sort != "" {
		return "a list of " + map[Sort]string{Number: "numbers", Truth: "yes-or-no answers", Word: "texts", List: "lists"}[s.item.root().sort]
	}
	return map[Sort]string{"": "a single item", Number: "a number", Truth: "a yes-or-no answer", Word: "text", List: "a list"}[s.sort]
}

func (a *analysis) checkStack(r *routine, stack []*block) {
	for _, b := range stack {
		a.check(r, b)
	}
}

// check works out the sort of a block's value, and sees that each of its sockets holds what it needs.
func (a *analysis) check(r *routine, b *block) *sortOf {
	switch b.literal.(type) {
	case float64:
		return newSort(Number)
	case bool:
		return newSort(Truth)
	case string:
		return newSort(Word)
	}
	if _, allowed := a.task.Allowed.Find(b.command); b.command != "" && !allowed {
		a.fail(b, "the “%s” block is not allowed in this exercise.", b.title())
	}
	needs, gives := a.signature(r, b)
	for i, v := range b.values {
		if v == nil {
			a.fail(b, "the “%s” block has an empty socket. Drag a block into it.", b.title())
		} else if needs[i] != nil {
			a.sorts[v] = a.check(r, v)
			a.need(b, needs[i], a.sorts[v])
		}
	}
	for _, body := range b.stacks {
		a.checkStack(r, body)
	}
	return gives
}

func (a *analysis) need(b *block, wanted, got *sortOf) {
	wants, gets := wanted.words(), got.words()
	switch {
	case join(wanted, got):
	case b.is("set", "change"):
		a.fail(b, "“%s” holds %s, so it cannot be given %s too. Use another variable.", b.text(0), wants, gets)
	default:
		a.fail(b, "the “%s” block needs %s, but gets %s.", b.title(), wants, gets)
	}
}

// signature returns the sort that each of a block's values must have, or nil for a field, and the sort that it gives.
func (a *analysis) signature(r *routine, b *block) (needs []*sortOf, gives *sortOf) {
	item := &sortOf{} // The sockets for anything in one block all take the items of its list.
	needs, gives = make([]*sortOf, len(b.values)), newSort(b.Gives)
	for i := range needs {
		switch sort := b.slot(i).Sort; sort {
		case Anything:
			needs[i] = item
		case List:
			needs[i] = listOf(item)
		case Number, Truth, Word:
			needs[i] = newSort(sort)
		}
	}
	switch c := a.cells[b]; b.Name {
	case "list":
		gives = listOf(item)
	case "item":
		gives = item
	case "compare":
		if operator := b.text(1); operator != "=" && operator != "!=" {
			join(item, newSort(Number))
		}
	case "get":
		gives = &c.sort
	case "set", "each":
		join(item, &c.sort)
	case "change", "count":
		a.need(b, &c.sort, newSort(Number))
	case "return", "leave":
		join(item, &r.result.sort)
		if r == a.start {
			a.fail(b, "the “%s” block works only inside a function.", b.title())
		}
	case "call", "result":
		return a.callSignature(b)
	}
	return needs, gives
}

func (a *analysis) callSignature(b *block) (needs []*sortOf, gives *sortOf) {
	needs, callee := make([]*sortOf, len(b.values)), a.callees[b]
	switch {
	case callee == nil:
		a.fail(b, "there is no function called “%s”. Define it, or take this block away.", b.text(0))
	case len(callee.inputs) != len(b.values)-1:
		a.fail(b, "“%s” has %s, but this block gives it %d.", b.text(0), game.Count(len(callee.inputs), "input"), len(b.values)-1)
	case b.is("result") && !callee.returns:
		a.fail(b, "“%s” gives nothing back. Put a “return” block in it.", b.text(0))
	default:
		for i, input := range callee.inputs {
			needs[i+1] = &input.sort
		}
		return needs, &callee.result.sort
	}
	return needs, &sortOf{}
}

// slot describes the place of value i. A block's stacks come after all its values.
func (b *block) slot(i int) Slot {
	if i < len(b.Slots) {
		return b.Slots[i]
	}
	return Slot{Sort: Anything}
}

func (a *analysis) isList(value *block) bool {
	return a.sorts[value] != nil && a.sorts[value].root().sort == List
}
