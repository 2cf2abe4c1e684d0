package coding

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/page/store"
)

// filed is a program as it was when it last went into a hand-in file, or came out of one.
type filed struct {
	Hash string `json:"hash"`
	Time int64  `json:"time"`
}

func filedOf(f handin.File, source string) filed {
	return filed{game.LevelID([]byte(source)), f.Saved.Unix()}
}

// HandIn returns the learner's programs for the pack of the open exercise, or else for the one that they were at last.
func (p *Panel) HandIn(pupil handin.Pupil) (handin.File, error) {
	open := p.task.entry
	if p.task.exercise == nil {
		open = p.latest()
	}
	f := handin.File{Pupil: pupil, Saved: p.Store.Now(), Pack: handin.Pack{ID: open.pack, Title: cmp.Or(open.group, open.Title)}}
	f.Passed, f.LabSteps = map[string]handin.Merit{}, map[string][]bool{}
	for _, t := range p.entries() {
		if t.pack != open.pack || t.builtIn() != open.builtIn() {
			continue
		}
		f.Programs = append(f.Programs, p.programsOf(t)...)
		if p.starsOf(t).Count > 0 {
			var best handin.Merit
			p.Store.Get(t.meritName(), &best)
			f.Passed[t.ID] = best
		}
	}
	if len(f.Programs) == 0 {
		return f, errors.New("there is nothing to hand in yet: you have written no program for " + f.Pack.Title)
	}
	for _, program := range f.Programs {
		p.Store.Put("filed/"+codeRecord(keyIn(f, program.Exercise), program.Language), filedOf(f, program.Source))
		if program.Exercise == learn.LabID {
			f.LabSteps[program.Language] = p.stepsDone(program.Language)
		}
	}
	return f, nil
}

// programsOf returns what the learner has written for an exercise, with the language that they worked in last first.
func (p *Panel) programsOf(t entry) (programs []handin.Program) {
	var last string
	p.Store.Get("language/"+t.key, &last)
	for _, language := range languages.All() {
		var source string
		p.Store.Peek(codeRecord(t.key, language.ID), &source)
		if strings.TrimSpace(source) == "" || t.startsWith(language.ID, source) {
			continue
		}
		place := len(programs)
		if language.ID == last {
			place = 0
		}
		programs = slices.Insert(programs, place, handin.Program{Exercise: t.ID, Language: language.ID, Source: source})
	}
	return programs
}

// startsWith reports whether a program is the exercise's starter.
func (e entry) startsWith(language, source string) bool {
	exercise, err := e.read()
	return err == nil && source == exercise.Starter.In(language)
}

// keyIn returns the key of an exercise of a file's pack.
func keyIn(f handin.File, exercise string) string {
	if f.Pack.ID == "" {
		return builtInKey(exercise)
	}
	return exerciseKey(exercise, f.Pack.ID)
}

// Restored says what came of a hand-in file.
type Restored struct {
	store.Imported
	Updated int  // programs that the file had newer, and whose old text is now an earlier version
	Listed  bool // this page has exercises of the file's pack
}

// Restore takes in the programs and stars of a hand-in file. A program that is here stays in
// its place, unless it has not changed since it was last in an older file.
func (p *Panel) Restore(f handin.File) Restored {
	var result Restored
	records := map[string]json.RawMessage{}
	entries := p.entries()
	for _, program := range slices.Backward(f.Programs) {
		key := keyIn(f, program.Exercise)
		name := codeRecord(key, program.Language)
		gaveWay := p.makeWay(name, filedOf(f, program.Source))
		if gaveWay {
			result.Updated++
		}
		records[name] = []byte(game.JSON(program.Source))
		result.Listed = result.Listed || slices.ContainsFunc(entries, entry{key: key}.is)
	}
	result.Imported = p.Store.Add(records)
	p.Store.Add(progressIn(f))
	p.Imported()
	return result
}

// progressIn returns the records of a file's languages, stars and steps of the lab.
func progressIn(f handin.File) map[string]json.RawMessage {
	records := map[string]json.RawMessage{}
	for _, program := range slices.Backward(f.Programs) {
		chosen := []byte(game.JSON(program.Language))
		records["language/"+keyIn(f, program.Exercise)], records[languageRecord] = chosen, chosen
	}
	for exercise, earned := range f.Passed {
		passed := entry{key: keyIn(f, exercise)}
		records[passed.passedName()], records[passed.meritName()] = []byte("true"), []byte(game.JSON(earned))
	}
	for language, done := range f.LabSteps {
		records[doneRecord(language)] = []byte(game.JSON(done))
	}
	return records
}

// makeWay reports whether a program that is here gives way to one from a file, and if so sets it aside.
func (p *Panel) makeWay(name string, theirs filed) bool {
	var mine string
	var last filed
	p.Store.Peek(name, &mine)
	p.Store.Get("filed/"+name, &last)
	isOlder := last.Hash == game.LevelID([]byte(mine)) && last.Time < theirs.Time && last.Hash != theirs.Hash
	if isOlder {
		p.Store.AddVersion(name, mine, "before opening a file")
		p.Store.Withdraw(name)
	}
	if isOlder || mine == "" {
		p.Store.Put("filed/"+name, theirs)
	}
	return isOlder
}
