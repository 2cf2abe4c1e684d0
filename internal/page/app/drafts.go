package app

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/author"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/internal/page/store"
)

// drafts is the editor and the record that it works on. Each pack is a record of its own.
type drafts struct {
	editing  *editor.Editor // nil until it is first needed
	place    draftPlace
	revision int // of the editor, when its draft was last saved

	desk        *author.Desk
	editorShows bool

	// By record, and with their undo history: the packs that the author has left, and has deleted.
	left, deleted map[string]*editor.Editor
	copies        map[string]*classCopy // by the seed and the source of the exercise
}

// draftPlace is where the author is.
type draftPlace struct {
	Record string       `json:"record"`
	Board  int          `json:"board"`
	Desk   editor.Place `json:"desk"`
}

const (
	placeName   = "setting/draft"
	draftFolder = "draft/"
)

// addDrafts adds the functions that choose among the author's packs.
func (a *App) addDrafts() {
	a.left, a.deleted = map[string]*editor.Editor{}, map[string]*editor.Editor{}
	a.copies = map[string]*classCopy{}
	a.Add(bridge.Table{
		"drafts":      a.listDrafts,
		"newDraft":    func() { a.addDraft(editor.Blank(newDraftID())) },
		"copyDraft":   a.copyDraft,
		"syncDraft":   a.syncDraft,
		"chooseDraft": a.chooseDraft,
		"deleteDraft": a.deleteDraft,
	})
}

// newDraftID is unlike any other author's, so no import or other tab lands on its record. Later ones sort later.
func newDraftID() string {
	return strconv.FormatInt(time.Now().UnixMicro(), 36) + "-" + strconv.FormatUint(uint64(rand.Uint32()), 36)
}

func (a *App) editor() *editor.Editor {
	if a.editing != nil {
		return a.editing
	}
	var place draftPlace
	_ = a.tab.Get(placeName, &place) || a.store.Get(placeName, &place)
	for _, record := range append([]string{place.Record}, a.store.Names(draftFolder)...) {
		opened := a.openDraft(record)
		if opened {
			a.editing.Select(place.Board)
			a.editing.GoTo(place.Desk)
			return a.editing
		}
	}
	a.editBlank()
	a.desk.Write(place.Desk.Writing)
	return a.editing
}

// openDraft edits the draft in a record, and reports whether there is one.
func (a *App) openDraft(record string) bool {
	var d editor.Draft
	if !a.store.Get(record, &d) {
		return false
	}
	e := a.left[record]
	if e == nil || game.JSON(e.Draft()) != game.JSON(d) {
		e = editor.New(d)
	}
	a.edit(record, e)
	return true
}

// edit turns to an editor. An author who was at the exercises stays at them.
func (a *App) edit(record string, e *editor.Editor) {
	writing := a.place.Desk.Writing
	a.left[record], e.Guest = e, a.desk
	a.editing, a.revision, a.place = e, e.Revision(), draftPlace{Record: record, Board: -1}
	a.desk.Write(writing)
}

// editBlank edits a draft that is saved only once it is changed.
func (a *App) editBlank() { a.edit(draftFolder+newDraftID(), editor.New(editor.Blank(newDraftID()))) }

// addDraft edits d as a pack of its own, unless the author has that very pack already.
func (a *App) addDraft(d editor.Draft) {
	text := game.JSON(d)
	for _, record := range a.store.Names(draftFolder) {
		var saved json.RawMessage
		if a.peek(record, &saved) && string(saved) == text && a.openDraft(record) {
			return
		}
	}
	a.edit(draftFolder+newDraftID(), editor.New(d))
	a.store.Keep(a.place.Record, json.RawMessage(text))
}

// peek reads a draft's record, but not while another tab's change to the open one is still to be taken on.
func (a *App) peek(record string, into any) bool {
	return (record != a.place.Record || !a.store.Changed(record)) && a.store.Get(record, into)
}

// copyDraft begins another pack from this one. With its own ID, it shares no pupil's work.
func (a *App) copyDraft() {
	d := a.editor().Draft()
	d.Rest.ID, d.Rest.Title = newDraftID(), strings.TrimSpace(d.Rest.Title+" (copy)")
	a.addDraft(d)
}

// chooseDraft turns to a pack, and brings it back if it was deleted.
func (a *App) chooseDraft(record string) {
	if e := a.deleted[record]; e != nil {
		delete(a.deleted, record)
		a.store.Keep(record, e.Draft())
	}
	a.openDraft(record)
}

// deleteDraft returns the record that it deleted, or "". It turns to a blank
// that has never been saved, so that a second press deletes nothing.
func (a *App) deleteDraft() string {
	a.syncDraft()
	e, record := a.editor(), a.place.Record
	if !a.store.Get(record, &editor.Summary{}) {
		return ""
	}
	a.store.Delete(record)
	a.deleted[record] = e
	a.editBlank()
	return record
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
	d := a.editing.Draft()
	if place := (draftPlace{a.place.Record, d.Current, d.Place}); place != a.place {
		a.place = place
		a.tab.Put(placeName, a.place)
		a.store.Put(placeName, a.place)
	}
}

// syncDraft takes on what another tab did to the open draft, as a step that can be undone.
func (a *App) syncDraft() {
	var d editor.Draft
	if a.editing == nil || !a.store.Changed(a.place.Record) || !a.store.Get(a.place.Record, &d) {
		return
	}
	board := a.editing.Draft().Current
	d.Place = a.editing.Draft().Place
	a.editing.Replace(d)
	a.editing.Select(board)
	a.revision = a.editing.Revision()
}

// draftLabel is a line in the list of the author's packs. No two are alike.
type draftLabel struct {
	label
	Open    bool `json:"open"`
	Deleted bool `json:"deleted,omitempty"`
}

func (a *App) listDrafts() (labels []draftLabel) {
	summaries := map[string]editor.Summary{}
	open := a.editor().Draft().Summary()
	for record, e := range a.deleted {
		summaries[record] = e.Draft().Summary()
	}
	for _, record := range a.store.Names(draftFolder) {
		var s editor.Summary
		if a.peek(record, &s) {
			summaries[record] = s
		}
	}
	summaries[a.place.Record] = open
	alike := map[string]int{}
	for _, record := range slices.Sorted(maps.Keys(summaries)) {
		name := strings.TrimSuffix(summaries[record].String()+", "+store.VersionOf(record).Label(), ", ")
		alike[name]++
		if alike[name] > 1 {
			name += ", no. " + strconv.Itoa(alike[name])
		}
		labels = append(labels, draftLabel{label{ID: record, Name: name}, record == a.place.Record, a.deleted[record] != nil})
	}
	return labels
}
