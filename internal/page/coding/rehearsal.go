package coding

import (
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/store"
)

// ownWork is what the panel sets aside during a rehearsal.
type ownWork struct {
	store *store.Store
	extra []entry
	task  task
}

// Rehearse makes the panel that of a new pupil with a pack, for an author to try. It will open on an
// exercise, in a language if that is offered. Nothing is saved, and the rehearsal ends when the panel closes.
func (p *Panel) Rehearse(given pack.Pack, id, language string) {
	p.endRehearsal()
	p.own = &ownWork{p.Store, p.extra, p.task}
	p.Store, p.extra = store.New(store.Memory{}), keptPackOf(given).entries()
	p.Store.Put(choiceRecord, id)
	p.Store.Put(languageRecord, language)
}

// Rehearsing reports whether a rehearsal is under way.
func (p *Panel) Rehearsing() bool { return p.own != nil }

func (p *Panel) endRehearsal() {
	if p.own != nil {
		p.Store, p.extra, p.task, p.own = p.own.store, p.own.extra, p.own.task, nil
		p.loaded = false
	}
}
