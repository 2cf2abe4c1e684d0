package blocks

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/kindling/internal/learn/lang"
)

// reserved holds the words that the text of a program needs for itself, in either language.
const reserved = `and arguments as assert async await break case catch class console const continue debugger def default del delete do
	elif else enum eval except export exports extends false finally for from function global if implements import in instanceof int
	interface is lambda last len let math module new nonlocal not null or package pass print private protected public raise range
	remainder require return self static super switch this throw true try typeof undefined var void while window with yield`

// identifier turns a name that a learner typed into camel case: "Go home!" becomes goHome.
func identifier(name string) string {
	var id []rune
	startsWord := false
	for _, r := range name {
		switch {
		case !unicode.IsLetter(r) && (r < '0' || r > '9'):
			startsWord = true
			continue
		case len(id) == 0:
			r = unicode.ToLower(r)
		case startsWord:
			r = unicode.ToUpper(r)
		}
		id, startsWord = append(id, r), false
	}
	if len(id) == 0 || id[0] <= '9' {
		return "n" + string(id)
	}
	return string(id)
}

// namer gives out identifiers that differ from each other in both languages.
type namer struct {
	taken map[string]bool // in snake case, which tells fewer names apart
	given map[string]string
}

func newNamer(task lang.Task) *namer {
	n := &namer{taken: map[string]bool{}, given: map[string]string{}}
	for _, word := range slices.Concat(strings.Fields(reserved), task.Commands.Names(), []string{task.Function}) {
		n.taken[lang.SnakeCase(word)] = true
	}
	return n
}

// of returns the identifier for a name. Functions and variables have a space each.
func (n *namer) of(space, name string) string {
	if id, ok := n.given[space+name]; ok {
		return id
	}
	id := identifier(name)
	for i := 2; n.taken[lang.SnakeCase(id)]; i++ {
		id = fmt.Sprint(identifier(name), i)
	}
	n.taken[lang.SnakeCase(id)], n.given[space+name] = true, id
	return id
}

// Inputs lists the names in the second field of a function's block.
func Inputs(field string) []string {
	names := []string{}
	for name := range strings.SplitSeq(field, ",") {
		if strings.TrimSpace(name) != "" {
			names = append(names, strings.Join(strings.Fields(name), " "))
		}
	}
	return names
}
