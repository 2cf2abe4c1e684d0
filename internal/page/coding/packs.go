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
	Exercises []json.RawMessage `json:"exercises"`
}

func (k keptPack) identity() string { return cmp.Or(k.ID, k.Title) }

func keptPackOf(given pack.Pack) keptPack {
	return keptPack{given.Identity(), given.Title, given.Exercises}
}

// UseStorage gives the panel its records.
func (p *Panel) UseStorage(records *store.Store) {
	p.Store = records
	for _, folder := range []string{"language", "hints", "passed", "filed"} {
		records.OnImport(folder, store.KeepMine)
	}
	records.OnImport("exercises", func(mine, theirs json.RawMessage) any {
		var here, imported keptPack
		if json.Unmarshal(mine, &here) != nil || json.Unmarshal(theirs, &imported) != nil {
			return mine
		}
		return here.with(imported)
	})
}

// Imported tells the panel that there may be new packs, ticks and versions among its records.
func (p *Panel) Imported() {
	p.loaded = false
	if p.language != nil {
		p.describe()
	}
}

// with returns k, and after its exercises those of other that have another id.
func (k keptPack) with(other keptPack) keptPack {
	idOf := func(source json.RawMessage) string {
		var exercise struct{ ID string }
		_ = json.Unmarshal(source, &exercise) // it was read before it was kept
		return exercise.ID
	}
	taken := map[string]bool{}
	for _, source := range k.Exercises {
		taken[idOf(source)] = true
	}
	isTaken := func(source json.RawMessage) bool { return taken[idOf(source)] }
	k.Exercises = slices.Concat(k.Exercises, slices.DeleteFunc(slices.Clone(other.Exercises), isTaken))
	return k
}

// UsePack adds the exercises of a pack, and returns the key of the first, if it has any.
func (p *Panel) UsePack(given pack.Pack) (string, error) {
	tasks, err := keptPackOf(given).tasks()
	if len(tasks) == 0 {
		return "", err
	}
	p.extra, p.loaded = merge(tasks, p.extra), false
	return tasks[0].key, nil
}

// KeepPack is UsePack for a pack that will not be there after a reload.
func (p *Panel) KeepPack(given pack.Pack) (string, error) {
	key, err := p.UsePack(given)
	if key != "" {
		kept, before := keptPackOf(given), keptPack{}
		p.Store.Get(packRecord(kept.ID), &before)
		p.Store.Put(packRecord(kept.ID), kept.with(before))
	}
	return key, err
}

func packRecord(identity string) string { return "exercises/" + game.LevelID([]byte(identity)) }

// exerciseKey names the records of an exercise. They outlive any change to it or to its pack, bar their identities.
func exerciseKey(id, packIdentity string) string {
	return id + "@" + game.LevelID([]byte(packIdentity))
}

// keptPlace returns the saved pack of the open exercise and its index there, which is -1 unless it came in a file or a link.
func (p *Panel) keptPlace() (kept keptPack, index int) {
	p.Store.Get(packRecord(p.task.pack), &kept)
	tasks, _ := kept.tasks() // One that cannot be read is not open.
	return kept, slices.IndexFunc(tasks, p.task.is)
}

// remove takes the open exercise out of the list. The learner's program and progress stay.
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
	p.result = &Result{Kind: "note", Title: "Removed " + title + ".", Text: "Open its file or link to get it back, with your program."}
	return err
}

func (k keptPack) tasks() ([]task, error) {
	exercises, err := learn.ParseAll(k.Exercises)
	if err := learn.CheckForClass(exercises...); err != nil {
		return nil, err
	}
	tasks := make([]task, len(exercises))
	for i, e := range exercises {
		tasks[i] = task{exercise: e, game: e.GameID, key: exerciseKey(e.ID, k.identity()), pack: k.identity(), group: k.Title}
	}
	return tasks, err
}

// merge returns first, and then those of others that it does not replace.
func merge(first, others []task) []task {
	taken := map[string]bool{}
	for _, t := range first {
		taken[t.key] = true
	}
	for _, t := range others {
		if !taken[t.key] {
			first = append(first, t)
		}
	}
	return first
}

// tasks lists the exercises of packs, the newest first, and then those that are built in.
func (p *Panel) tasks() []task {
	if !p.loaded {
		p.loaded = true
		for _, name := range p.Store.Names("exercises/") {
			var kept keptPack
			p.Store.Get(name, &kept)
			tasks, _ := kept.tasks() // A newer Kindling may have kept it.
			p.extra = merge(p.extra, tasks)
		}
		p.inherit(p.extra)
	}
	tasks := slices.Clone(p.extra)
	for _, e := range learn.Builtin() {
		tasks = append(tasks, task{exercise: e, game: e.GameID, key: e.ID + "@", group: "Learn to program"})
	}
	return tasks
}
