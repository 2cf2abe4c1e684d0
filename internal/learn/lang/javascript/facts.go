package javascript

import (
	"slices"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/internal/learn/lang"
)

// A name is a variable as the parser resolved it (*js.Var), or that of a method (string).
type name any

// unit is the code of the top level, or of the functions with one name.
type unit struct {
	ideas    []lang.Idea
	hasCode  bool
	acts     bool   // it uses a command that is no sensor
	mentions []name // what it may call
	// guesses are the methods that it calls on other values than this. They may be built-ins, so they prove no recursion.
	guesses []name
}

// usage is what a program is made of, and which of it can run.
type usage struct {
	task       lang.Task
	statements int
	continues  int // statements of that kind
	top        unit
	units      map[name]*unit
	named      []name // the keys of units, in the order of the program
	live       []*unit
}

func study(tree *js.AST, task lang.Task) *usage {
	u := &usage{task: task, units: map[name]*unit{}}
	js.Walk(&reader{usage: u, unit: &u.top}, &tree.BlockStmt)
	u.live = []*unit{&u.top}
	for _, n := range u.named {
		if u.isWanted(n) {
			u.top.guesses = append(u.top.guesses, n)
		}
	}
	reached := map[*unit]bool{}
	for i := 0; i < len(u.live); i++ {
		for _, n := range slices.Concat(u.live[i].mentions, u.live[i].guesses) {
			if called := u.units[n]; called != nil && !reached[called] {
				reached[called], u.live = true, append(u.live, called)
			}
		}
	}
	return u
}

// isWanted reports whether n is the function that the exercise calls.
func (u *usage) isWanted(n name) bool {
	v, ok := n.(*js.Var)
	return n == u.task.Function || ok && (string(v.Data) == u.task.Function || string(v.Data) == mainName)
}

func (u *usage) facts() *lang.Facts {
	uses := []lang.Idea{}
	for _, live := range u.live {
		uses = append(uses, live.ideas...)
	}
	isOwn := func(n name) bool { return !u.isWanted(n) && u.units[n].hasCode && slices.Contains(u.live, u.units[n]) }
	if slices.ContainsFunc(u.named, isOwn) {
		uses = append(uses, lang.Function)
	}
	if u.recurs() {
		uses = append(uses, lang.Recursion)
	}
	slices.Sort(uses)
	return &lang.Facts{Statements: u.statements, Uses: slices.Compact(uses)}
}

// recurs reports whether the live functions call each other in a circle. It takes
// away those that nothing calls, again and again; only a circle is left standing.
func (u *usage) recurs() bool {
	callers := map[*unit]int{}
	for _, caller := range u.live {
		for _, n := range caller.mentions {
			callers[u.units[n]]++
		}
	}
	removed := slices.DeleteFunc(slices.Clone(u.live), func(live *unit) bool { return callers[live] > 0 })
	for i := 0; i < len(removed); i++ {
		for _, n := range removed[i].mentions {
			called := u.units[n]
			callers[called]--
			if called != nil && callers[called] == 0 {
				removed = append(removed, called)
			}
		}
	}
	return len(removed) < len(u.live)
}

// neverCalled returns a function that would act, if nothing that can run does.
func (u *usage) neverCalled() string {
	if slices.ContainsFunc(u.live, func(live *unit) bool { return live.acts }) {
		return ""
	}
	mentioned := map[name]bool{}
	for _, n := range u.named {
		for _, other := range u.units[n].mentions {
			mentioned[other] = mentioned[other] || other != n
		}
	}
	someActs := slices.ContainsFunc(u.named, func(n name) bool { return u.units[n].acts })
	for _, n := range u.named {
		if v, ok := n.(*js.Var); ok && someActs && !mentioned[n] && !slices.Contains(u.live, u.units[n]) {
			return string(v.Data)
		}
	}
	return ""
}
