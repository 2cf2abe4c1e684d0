package app

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
)

// drafts is the editor and the record that it works on. Each pack is a record of its own.
type drafts struct {
	editing  *editor.Editor // nil until it is first needed
	place    draftPlace
	revision int // of the editor, when its draft was last saved
}

// draftPlace is where the author is.
type draftPlace struct {
	Record string `json:"record"`
	Board  int    `json:"board"`
}

const placeName = "setting/draft"

// addDrafts adds the functions that choose among the author's packs.
func (a *App) addDrafts() {
	a.Add(bridge.Table{
		"drafts":      a.listDrafts,
		"newDraft":    func() { a.addDraft(editor.Blank()) },
		"syncDraft":   a.syncDraft,
		"chooseDraft": func(record string) { a.openDraft(draftPlace{Record: record}) },
		"deleteDraft": a.deleteDraft,
	})
}

func (a *App) deleteDraft() {
	a.store.Delete(a.place.Record)
	a.openDraft(draftPlace{})
}

func (a *App) editor() *editor.Editor {
	if a.editing == nil {
		var place draftPlace
		_ = a.tab.Get(placeName, &place) || a.store.Get(placeName, &place)
		a.openDraft(place)
	}
	return a.editing
}

// openDraft edits the draft at a place, or failing that any draft, or a new one.
func (a *App) openDraft(place draftPlace) {
	for _, record := range append([]string{place.Record}, a.store.Names("draft/")...) {
		var d editor.Draft
		if a.store.Get(record, &d) {
			a.editDraft(record, d)
			a.editing.Select(place.Board)
			return
		}
	}
	a.editDraft(a.freeRecord(), editor.Blank())
}

func (a *App) editDraft(record string, d editor.Draft) {
	a.editing, a.revision = editor.New(d), 0
	a.place = draftPlace{Record: record, Board: -1}
}

func (a *App) addDraft(d editor.Draft) {
	a.editDraft(a.freeRecord(), d)
	a.store.Keep(a.place.Record, d)
}

func (a *App) freeRecord() string {
	for n := 1; ; n++ {
		if record := "draft/" + strconv.Itoa(n); !a.store.Get(record, &struct{}{}) {
			return record
		}
	}
}

// saveDraft runs after each call, so there is never work that a crash could lose.
func (a *App) saveDraft() {
	if a.editing == nil {
		return
	}
	if revision := a.editing.Revision(); revision != a.revision {
		a.revision = revision
		a.store.Keep(a.place.Record, a.editing.Draft())
	}
	if board := a.editing.Draft().Current; board != a.place.Board {
		a.place.Board = board
		a.tab.Put(placeName, a.place)
		a.store.Put(placeName, a.place)
	}
}

// syncDraft takes on what another tab or an import did to the open draft, as a step that can be undone.
func (a *App) syncDraft() {
	var d editor.Draft
	if a.editing == nil || !a.store.Changed(a.place.Record) || !a.store.Get(a.place.Record, &d) {
		return
	}
	board := a.editing.Draft().Current
	a.editing.Replace(d)
	a.editing.Select(board)
	a.revision = a.editing.Revision()
}

// draftLabel is a line in the list of the author's packs.
type draftLabel struct {
	label
	Open bool `json:"open"`
}

func (a *App) listDrafts() (labels []draftLabel) {
	open := a.editor().Draft().Summary()
	records := a.store.Names("draft/")
	if !slices.Contains(records, a.place.Record) { // it is blank, and has not been saved
		records = append(records, a.place.Record)
	}
	for _, record := range records {
		s := open
		if record == a.place.Record || a.store.Get(record, &s) {
			name := cmp.Or(s.Title, "Untitled") + " (" + game.Count(s.Count, "level") + ")"
			labels = append(labels, draftLabel{label{ID: record, Name: name}, record == a.place.Record})
		}
	}
	return labels
}
