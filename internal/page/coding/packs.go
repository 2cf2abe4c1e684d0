package coding

import (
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
	Title     string            `json:"title"`
	Exercises []json.RawMessage `json:"exercises"`
}

// UseStorage gives the panel its records.
func (p *Panel) UseStorage(records *store.Store) {
	p.Store = records
	records.OnImport("language", store.KeepMine)
	records.OnImport("exercises", func(mine, theirs json.RawMessage) any {
		var here, imported keptPack
		if json.Unmarshal(mine, &here) != nil || json.Unmarshal(theirs, &imported) != nil {
			return mine
		}
		return here.with(imported)
	})
}

// Imported tells the panel that there may be new packs among its records.
func (p *Panel) Imported() { p.loaded = false }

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
	tasks, err := packTasks(given.Title, given.Exercises)
	if len(tasks) == 0 {
		return "", err
	}
	p.extra = merge(tasks, p.extra)
	return tasks[0].key, nil
}

// KeepPack is UsePack for a pack that will not be there after a reload.
func (p *Panel) KeepPack(given pack.Pack) (string, error) {
	key, err := p.UsePack(given)
	if key != "" {
		kept := keptPack{Title: given.Title}
		for _, t := range p.tasks() {
			if t.group == given.Title && !t.builtIn() {
				kept.Exercises = append(kept.Exercises, t.exercise.Source)
			}
		}
		p.Store.Put(packRecord(given.Title), kept)
	}
	return key, err
}

func packRecord(title string) string { return "exercises/" + game.LevelID([]byte(title)) }

// keptPlace returns the saved pack of the open exercise and its index there, which is -1 unless it came in a file or a link.
func (p *Panel) keptPlace() (kept keptPack, index int) {
	p.Store.Get(packRecord(p.task.group), &kept)
	tasks, _ := packTasks(kept.Title, kept.Exercises) // One that cannot be read is not open.
	return kept, slices.IndexFunc(tasks, p.task.is)
}

// remove takes the open exercise out of the list. The learner's program and progress stay.
func (p *Panel) remove() error {
	kept, i := p.keptPlace()
	if i < 0 {
		return errors.New("only an exercise from a file or a link can be removed")
	}
	if kept.Exercises = slices.Delete(kept.Exercises, i, i+1); len(kept.Exercises) > 0 {
		p.Store.Put(packRecord(kept.Title), kept)
	} else {
		p.Store.Delete(packRecord(kept.Title))
	}
	p.extra = slices.DeleteFunc(p.extra, p.task.is)
	title := p.task.exercise.Title
	err := p.choose("")
	p.result = &Result{Kind: "note", Title: "Removed " + title + ".", Text: "Open its file or link to get it back, with your program."}
	return err
}

func packTasks(title string, sources []json.RawMessage) ([]task, error) {
	exercises, err := learn.ParseAll(sources)
	tasks := make([]task, len(exercises))
	for i, e := range exercises {
		tasks[i] = task{exercise: e, game: e.GameID, key: e.ID + "@" + game.LevelID([]byte(title)), group: title}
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
			tasks, _ := packTasks(kept.Title, kept.Exercises) // A newer Kindling may have kept it.
			p.extra = merge(p.extra, tasks)
		}
	}
	tasks := slices.Clone(p.extra)
	for _, e := range learn.Builtin() {
		tasks = append(tasks, task{exercise: e, game: e.GameID, key: e.ID + "@", group: "Learn to program"})
	}
	return tasks
}
