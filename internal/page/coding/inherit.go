package coding

import (
	"encoding/json"
	"strings"

	"example.com/kindling/internal/learn/languages"
)

// inherit gives each exercise that has no work of its own the work that release 0.1.0
// kept for it. That release knew a pack by its title alone, even by the empty one.
func (p *Panel) inherit(entries []entry) {
	has := map[string]bool{}
	for _, name := range p.Store.Names("") {
		has[name] = true
	}
	for _, t := range entries {
		old := exerciseKey(t.ID, t.group)
		// Only later releases keep a language.
		if old == t.key || !has["code/"+old] && !has["passed/"+old] || has["language/"+old] || has["language/"+t.key] {
			continue
		}
		for name := range has {
			folder, key, _ := strings.Cut(name, "/")
			var record json.RawMessage
			if (key == old || strings.HasPrefix(key, old+"~")) && p.Store.Get(name, &record) {
				p.Store.Put(folder+"/"+t.key+key[len(old):], record)
			}
		}
		p.Store.Put("language/"+t.key, languages.Default().ID)
	}
}
