package studio

import (
	"reflect"
	"strings"
	"sync"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
)

// A row of the table is one function. Its names are spelled as in JavaScript.
type row struct {
	// call is its name and its parameters. Those after a semicolon may be left out.
	call string
	// do is a function of the library, or one that takes a use and reads its own arguments.
	do   any
	help string
	// example is made of calls, numbers, strings and lists, so that it is valid in every language.
	example string
}

type topic struct {
	title string
	rows  []row
}

// An entry is a row, taken apart.
type entry struct {
	row
	topic    string
	name     string
	params   []string
	needed   int            // how many of the params must be given
	types    []reflect.Type // of the params
	variadic bool           // the last param takes all further arguments
	readsOwn bool
	atOnce   bool // the program needs its result or its effect, so it cannot wait for a batch
}

var entries = sync.OnceValue(func() (all []*entry) {
	for _, topic := range table() {
		for _, r := range topic.rows {
			all = append(all, newEntry(topic.title, r))
		}
	}
	return all
})

func newEntry(topic string, r row) *entry {
	name, params, _ := strings.Cut(strings.TrimSuffix(r.call, ")"), "(")
	needed, optional, _ := strings.Cut(strings.ReplaceAll(params, ",", ""), ";")
	e := &entry{row: r, topic: topic, name: name, params: strings.Fields(needed + optional), needed: len(strings.Fields(needed))}
	t := reflect.TypeOf(r.do)
	for param := range t.Ins() {
		e.types = append(e.types, param)
	}
	e.variadic = t.IsVariadic()
	e.readsOwn = t.NumIn() > 0 && t.In(0) == reflect.TypeFor[use]()
	e.atOnce = t.Out(0).Kind() != reflect.Struct
	return e
}

var entriesByName = sync.OnceValue(func() map[string]*entry {
	byName := map[string]*entry{}
	for _, e := range entries() {
		byName[e.name] = e
	}
	return byName
})

func (e *entry) spelledParams(language *lang.Language) []string {
	params := make([]string, len(e.params))
	for i, param := range e.params {
		params[i] = language.Name(param)
	}
	return params
}

func (e *entry) signature(language *lang.Language) string {
	params := e.spelledParams(language)[:e.needed]
	if e.variadic || e.needed < len(e.params) {
		params = append(params, "…")
	}
	return language.Name(e.name) + "(" + strings.Join(params, ", ") + ")"
}

// commands is the table as languages take it. A sensor is a function that is called at once.
func commands() (all game.Table) {
	for _, e := range entries() {
		all = append(all, game.Command{Name: e.name, Sensor: e.atOnce})
	}
	return all
}
