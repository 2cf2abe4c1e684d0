package blocks

import (
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/internal/learn/lang"
)

// routine is a function, or the stack under the start.
type routine struct {
	define  *block // nil for the start
	id      string
	body    []*block
	inputs  []*cell
	locals  []*cell // the start's are those that several routines share, too
	result  cell
	returns bool // a value
}

// cell is a variable, an input, a loop's counter, or what a function returns.
type cell struct {
	name, id string
	sort     sortOf
	traits   traits
	owner    *routine
	counter  bool
	setters  []*routine // those that give it a value, or change it
}

// analysis is what is known of a program before it runs.
type analysis struct {
	task      lang.Task
	names     *namer
	start     *routine
	functions []*routine
	cells     map[*block]*cell    // of each block that names a variable
	callees   map[*block]*routine // of each call
	sorts     map[*block]*sortOf  // of each value
	items     traits              // of whatever is in any list
	problem   *lang.Problem       // the first
}

func analyse(p program, task lang.Task) *analysis {
	a := &analysis{
		task: task, names: newNamer(task), start: &routine{body: p.start},
		cells: map[*block]*cell{}, callees: map[*block]*routine{}, sorts: map[*block]*sortOf{},
	}
	for _, define := range p.functions {
		a.addFunction(define)
	}
	variables := map[string]*cell{}
	for _, r := range a.routines() {
		a.bind(r, r.body, r.inputs, variables)
	}
	a.placeVariables(variables)
	for _, r := range a.routines() {
		a.checkStack(r, r.body)
	}
	a.spreadTraits()
	return a
}

func (a *analysis) routines() []*routine { return append([]*routine{a.start}, a.functions...) }

func (a *analysis) fail(b *block, format string, args ...any) {
	if a.problem == nil {
		a.problem = &lang.Problem{Line: b.number, Fatal: true, Text: fmt.Sprintf(format, args...)}
	}
}

func (a *analysis) function(name string) *routine {
	for _, r := range a.functions {
		if r.define.text(0) == name {
			return r
		}
	}
	return nil
}

// wanted returns the function that the exercise asks for, or nil.
func (a *analysis) wanted() *routine {
	for _, r := range a.functions {
		if r.id == a.task.Function {
			return r
		}
	}
	return nil
}

func (a *analysis) addFunction(define *block) {
	name := define.text(0)
	if a.function(name) != nil {
		a.fail(define, "two functions are called “%s”. Give one of them another name.", name)
	}
	r := &routine{define: define, body: define.stacks[0], id: a.task.Function}
	if !strings.EqualFold(identifier(name), a.task.Function) || a.wanted() != nil {
		r.id = a.names.of("function ", name)
	}
	for _, input := range Inputs(define.text(1)) {
		if find(r.inputs, input) != nil {
			a.fail(define, "“%s” has two inputs called “%s”.", name, input)
		}
		r.inputs = append(r.inputs, a.newCell(input, r))
	}
	walk(r.body, func(b *block) { r.returns = r.returns || b.is("return") })
	a.functions = append(a.functions, r)
}

func (a *analysis) newCell(name string, owner *routine) *cell {
	return &cell{name: name, id: a.names.of("variable ", name), owner: owner}
}

func find(cells []*cell, name string) *cell {
	if i := slices.IndexFunc(cells, func(c *cell) bool { return c.name == name }); i >= 0 {
		return cells[i]
	}
	return nil
}

// bind finds what each name in a stack stands for. Inner holds the inputs and the counters of the loops round it.
func (a *analysis) bind(r *routine, stack []*block, inner []*cell, variables map[string]*cell) {
	for _, b := range stack {
		if b == nil || b.Kind == nil {
			continue
		}
		a.bind(r, b.values, inner, variables)
		within := inner
		switch b.Name {
		case "count", "each":
			if find(inner, b.text(0)) != nil {
				a.fail(b, "“%s” is in use already, round this loop. Choose another variable for it.", b.text(0))
			}
			a.cells[b] = a.newCell(b.text(0), r)
			a.cells[b].counter = true
			within = append(slices.Clone(inner), a.cells[b])
		case "get", "set", "change":
			a.bindVariable(r, b, inner, variables)
		case "call", "result":
			a.callees[b] = a.function(b.text(0))
		}
		for _, body := range b.stacks {
			a.bind(r, body, within, variables)
		}
	}
}

// bindVariable makes a variable belong to the one function that uses it. If several do, they share it.
func (a *analysis) bindVariable(r *routine, b *block, inner []*cell, variables map[string]*cell) {
	name := b.text(0)
	c := find(inner, name)
	if c == nil {
		if variables[name] == nil {
			variables[name] = a.newCell(name, r)
		}
		c = variables[name]
	}
	if c.owner != r {
		c.owner = a.start
	}
	if !b.is("get") {
		c.setters = append(c.setters, r)
	}
	if c.counter && !b.is("get") {
		a.fail(b, "the loop sets “%s” by itself, so this block cannot. Use another variable.", name)
	}
	a.cells[b] = c
}

// placeVariables lists each variable with its owner, in the order of first use.
func (a *analysis) placeVariables(variables map[string]*cell) {
	for _, r := range a.routines() {
		walk(r.body, func(b *block) {
			switch c := a.cells[b]; {
			case c == nil || variables[c.name] == nil:
			case c.counter:
				a.fail(b, "“%s” belongs to this loop, but a block outside the loop uses it too. Give the loop a variable of its own.", c.name)
			case c != variables[c.name]: // an input of the same name
			case c.setters == nil:
				a.fail(b, "“%s” never gets a value. Put a “set” block before this one.", c.name)
			case !slices.Contains(c.owner.locals, c):
				c.owner.locals = append(c.owner.locals, c)
			}
		})
	}
}
