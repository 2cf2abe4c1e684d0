package app

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/kindling/games"
	"example.com/kindling/internal/grade/handin"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/pack/scan"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
)

// file is a file on its way into the page.
type file struct {
	Name    string `json:"name"` // "" for pasted text
	Data    []byte `json:"data"`
	End     []byte `json:"end,omitempty"` // the end world that came with a Karel world
	Editing bool   `json:"editing"`       // the editor is showing
}

// opened says what came of a file.
type opened struct {
	Edit    bool   `json:"edit"` // it is in the editor now
	Message string `json:"message"`
	Job     int    `json:"job,omitempty"` // nothing has happened yet; see jobNeeded
}

// addFiles adds the functions that open and write packs and saved work.
func (a *App) addFiles() {
	a.Add(bridge.Table{
		"checkFileSize": checkFileSize,
		"groupFiles":    learn.Together,
		"openFile":      a.openFile,
		"draftFile":     a.draftFile,
	})
}

func (f file) pack() (pack.Pack, error) {
	if f.End != nil {
		return learn.KarelPack(f.Name, f.Data, f.End)
	}
	p, err := games.ReadPack(f.Name, f.Data)
	p.File = f.Name
	return p, languages.Misplaced(f.Name, err)
}

// checkFileSize refuses a huge file before the page reads it.
func checkFileSize(name string, size int64) error {
	if err := pack.CheckFileSize(size); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (a *App) openFile(f file) (opened, error) {
	if a.code.Rehearsing() {
		return opened{}, errors.New("nothing is kept while you try your exercises as a pupil, so go back to the editor first")
	}
	f.Data = scan.UTF8(f.Data)
	if handin.IsWork(f.Data) {
		return a.openWork(f)
	}
	p, err := f.pack()
	if err != nil {
		return opened{}, err
	}
	var result opened
	result.Edit, err = a.openPack(p, f.Editing)
	result.Job, err = jobOf(err)
	if err != nil && f.Name != "" {
		err = fmt.Errorf("%s: %w", f.Name, err)
	}
	return result, err
}

// openPack adds a lone level to the open pack, and makes anything more a pack of its own.
// Exercises alone go to the code panel, unless the editor is showing. It reports whether the editor has the pack.
func (a *App) openPack(p pack.Pack, editing bool) (bool, error) {
	isLoose := p.ID == "" && p.Title == "" && len(p.Units) == 0
	if editing && isLoose && onlyExercises(p) {
		return true, a.addExercises(p.Exercises)
	}
	d, err := editor.Open(p)
	if err != nil {
		return false, err
	}
	first, err := a.keepExercises(p)
	_, flaw := jobOf(err)
	switch {
	case flaw != nil && p.ID != "": // as the editor saves a pack, whose exercises may be unfinished
	case err != nil:
		return false, err
	case onlyExercises(p) && !editing:
		a.hasNewExercises = first != ""
		return false, nil
	case isLoose && p.Len() == 1 && d.Rest.Len() == 0:
		a.desk.Write(false)
		return true, a.editor().Add(d.Board())
	}
	a.addDraft(d)
	a.desk.Write(flaw != nil || onlyExercises(p))
	return true, nil
}

// keepExercises lists a pack's exercises in the code panel, which shares them by link and so must not have their answers.
func (a *App) keepExercises(p pack.Pack) (first string, err error) {
	p, err = a.forClass(p)
	if err != nil {
		return "", err
	}
	return a.code.KeepPack(p)
}

// addExercises puts exercises in the open pack, each in the place of any with its id.
func (a *App) addExercises(sources []json.RawMessage) error {
	added, err := learn.ParseAll(sources)
	if err != nil {
		return err
	}
	p := a.editor().Draft().Rest
	p.Exercises = sources
	if _, err := a.keepExercises(p); err != nil {
		return err
	}
	a.desk.Take(added)
	return nil
}
