package coding

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/store"
)

// keptPack is the exercises of a file or a link, saved so that they outlive a reload.
type keptPack struct {
	ID        string            `json:"id,omitempty"` // the pack's identity; release 0.1.0 went by its title
	Title     string            `json:"title"`
	Units     []json.RawMessage `json:"units,omitempty"`
	Exercises []json.RawMessage `json:"exercises"`
}

func (k keptPack) identity() string { return cmp.Or(k.ID, k.Title) }

func keptPackOf(given pack.Pack) keptPack {
	return keptPack{given.Identity(), given.Title, given.Units, given.Exercises}
}

// UseStorage gives the panel its records.
func (p *Panel) UseStorage(records *store.Store) {
	p.Store = records
	for _, folder := range []string{"language", "hints", "passed", "filed", doneFolder} {
		records.OnImport(folder, store.KeepMine)
	}
	records.OnImport("stars", betterMerit)
	records.OnImport("exercises", func(mine, theirs json.RawMessage) any {
		var here, imported keptPack
		if json.Unmarshal(mine, &here) != nil || json.Unmarshal(theirs, &imported) != nil {
			return mine
		}
		return here.with(imported)
	})
}

// Imported tells the panel that there may be new packs, stars and versions among its records.
func (p *Panel) Imported() {
	p.loaded = false
	if p.language != nil {
		p.describe()
	}
}

// with returns k, and the exercises and units of other that it lacks.
func (k keptPack) with(other keptPack) keptPack {
	k.Exercises = merge(k.Exercises, other.Exercises, func(source json.RawMessage) string { return learn.HeadingOf(source).ID })
	k.Units = merge(k.Units, other.Units, func(source json.RawMessage) string { return learn.HeadingOf(source).Title })
	return k
}

// UsePack adds the exercises of a pack, and returns the key of the first, if it has any. It reads none of them whole.
func (p *Panel) UsePack(given pack.Pack) string {
	entries := keptPackOf(given).entries()
	if len(entries) == 0 {
		return ""
	}
	p.extra, p.loaded, p.arrival = merge(entries, p.extra, keyOf), false, entries[0]
	return entries[0].key
}

// KeepPack is UsePack for a pack that nobody has checked, and that will not be there after a reload.
func (p *Panel) KeepPack(given pack.Pack) (string, error) {
	exercises, err := learn.ParseAll(given.Exercises)
	if err == nil {
		err = learn.CheckForClass(exercises...)
	}
	if err != nil || len(exercises) == 0 {
		return "", err
	}
	kept, before := keptPackOf(given), keptPack{}
	p.Store.Get(packRecord(kept.ID), &before)
	p.Store.Put(packRecord(kept.ID), kept.with(before))
	return p.UsePack(given), nil
}

func packRecord(identity string) string { return "exercises/" + game.LevelID([]byte(identity)) }

// exerciseKey names the records of an exercise. They outlive any change to it or to its pack, bar their identities.
func exerciseKey(id, packIdentity string) string {
	return id + "@" + game.LevelID([]byte(packIdentity))
}

// keptPlace returns the saved pack of the open exercise and its index there, which is -1 unless it came in a file or a link.
func (p *Panel) keptPlace() (kept keptPack, index int) {
	p.Store.Get(packRecord(p.task.pack), &kept)
	return kept, slices.IndexFunc(kept.entries(), p.task.is)
}

// remove takes the open exercise off the map. The learner's program and progress stay.
func (p *Panel) remove() error {
	kept, i := p.keptPlace()
	if i < 0 {
		return errors.New("only an exercise from a file or a link can be removed")
	}
	kept.Exercises = slices.Delete(kept.Exercises, i, i+1)
	if len(kept.Exercises) > 0 {
		p.Store.Put(packRecord(kept.identity()), kept)
	} else {
		p.Store.Delete(packRecord(kept.identity()))
	}
	p.extra = slices.DeleteFunc(p.extra, p.task.is)
	title := p.task.exercise.Title
	err := p.choose("")
	p.result = &Result{Kind: note, Title: "Removed " + title + ".", Text: "Open its file or link to get it back, with your program."}
	return err
}
