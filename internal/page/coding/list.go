package coding

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"example.com/kindling/internal/learn"
)

// entry is an exercise as the map lists it. Reading a whole exercise makes
// some of its worlds, which takes too long to do for a course, so that waits until it is opened.
type entry struct {
	learn.Heading
	key   string // names its records: its id, "@", and a hash of its pack's identity unless it is built in
	pack  string // that identity
	group string // the pack's title
	story string // the text of its unit
	read  func() (*learn.Exercise, error)
}

func (e entry) is(other entry) bool { return e.key == other.key }

func builtInKey(id string) string { return id + "@" }

func (e entry) builtIn() bool { return strings.HasSuffix(e.key, "@") }

// entries lists the exercises of a pack.
func (k keptPack) entries() []entry {
	stories := map[string]string{}
	for _, source := range k.Units {
		var unit struct {
			Title string
			Text  learn.Lines
		}
		_ = json.Unmarshal(source, &unit) // A unit does without its story.
		stories[unit.Title] = strings.Join(unit.Text, " ")
	}
	entries := make([]entry, len(k.Exercises))
	for i, source := range k.Exercises {
		h := learn.HeadingOf(source)
		read := sync.OnceValues(func() (*learn.Exercise, error) { return readForClass(source) })
		entries[i] = entry{h, exerciseKey(h.ID, k.identity()), k.identity(), k.Title, stories[h.Unit], read}
	}
	return entries
}

func readForClass(source json.RawMessage) (*learn.Exercise, error) {
	e, err := learn.Parse(source)
	if err != nil {
		return nil, err
	}
	return e, learn.CheckForClass(e)
}

var builtInEntries = sync.OnceValue(func() []entry {
	entries := keptPackOf(learn.BuiltinPack()).entries()
	for i, read := range learn.BuiltinReaders() {
		entries[i].key, entries[i].pack = builtInKey(entries[i].ID), ""
		entries[i].read = func() (*learn.Exercise, error) { return read(), nil }
	}
	return append(entries, labEntry())
})

// entries lists the exercises of packs, the newest first, and then those that are built in.
func (p *Panel) entries() []entry {
	if !p.loaded {
		p.loaded = true
		for _, name := range p.Store.Names("exercises/") {
			var kept keptPack
			p.Store.Get(name, &kept)
			p.extra = merge(p.extra, kept.entries(), keyOf)
		}
		p.inherit(p.extra)
	}
	return slices.Concat(p.extra, builtInEntries())
}

func keyOf(e entry) string { return e.key }

// merge returns first, and then those of others that it does not replace.
// A lone item, such as the exercise of a link, keeps its place among the others.
func merge[T any](first, others []T, nameOf func(T) string) []T {
	taken := map[string]bool{}
	for _, item := range first {
		taken[nameOf(item)] = true
	}
	isTaken := func(item T) bool { return taken[nameOf(item)] }
	place := 0
	if len(first) == 1 {
		place = max(0, slices.IndexFunc(others, isTaken))
	}
	return slices.Insert(slices.DeleteFunc(slices.Clone(others), isTaken), place, first...)
}

// find returns the entry with a key, or else the first with that id.
func (p *Panel) find(name string) (entry, error) {
	entries := p.entries()
	ids := make([]string, len(entries))
	for i, e := range entries {
		if e.key == name {
			return e, nil
		}
		ids[i] = e.ID
	}
	i, err := learn.IndexOf(ids, name)
	if err != nil {
		return entry{}, err
	}
	return entries[i], nil
}

// Exercise returns one that the page has, by its id.
func (p *Panel) Exercise(id string) (*learn.Exercise, error) {
	e, err := p.find(id)
	if err != nil {
		return nil, err
	}
	return e.read()
}
