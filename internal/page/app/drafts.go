package app

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"example.com/kindling/internal/page/author"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
)

// drafts is the editor and the record that it works on. Each pack is a record of its own.
type drafts struct {
	editing   *editor.Editor // nil until it is first needed
	place     draftPlace
	revision  int // of the editor, when its draft was last saved
	historyAt int // likewise for its history

	desk        *author.Desk
	editorShows bool

	left   map[string]*editor.Editor // by record: the packs that this tab has had open, with their undo history
	copies map[string]*classCopy     // by the seed and the source of the exercise
}

// draftPlace is where the author is.
type draftPlace struct {
	Record string       `json:"record"`
	Board  int          `json:"board"`
	Desk   editor.Place `json:"desk"`
}

// savedHistory lets Undo reach back past a reload.
type savedHistory struct {
	Record string `json:"record"`
	editor.History
}

const (
	placeName   = "setting/draft"
	draftFolder = "draft/"
	// deletedFolder has the packs that were deleted, each as a version under the name that it had.
	deletedFolder = "draft.deleted/"
	// historyName is a tab's record of a savedHistory.
	historyName = "undo"
)

// addDrafts adds the functions that choose among the author's packs.
func (a *App) addDrafts() {
	a.left = map[string]*editor.Editor{}
	a.copies = map[string]*classCopy{}
	a.Add(bridge.Table{
		"drafts":         a.listDrafts,
		"newDraft":       func() { a.addDraft(editor.Blank(newDraftID())) },
		"copyDraft":      a.copyDraft,
		"syncDraft":      a.syncDraft,
		"chooseDraft":    a.chooseDraft,
		"deleteDraft":    a.deleteDraft,
		"destroyDeleted": a.destroyDeleted,
	})
}

// newDraftID is unlike any other author's, so no import or other tab lands on its record. Later ones sort later.
func newDraftID() string {
	return strconv.FormatInt(time.Now().UnixMicro(), 36) + "-" + strconv.FormatUint(uint64(rand.Uint32()), 36)
}

// editor returns the editor. The first call opens the pack that the author was at last, or else any other.
func (a *App) editor() *editor.Editor {
	if a.editing != nil {
		return a.editing
	}
	var place draftPlace
	if !a.tab.Get(placeName, &place) {
		a.store.Get(placeName, &place)
	}
	for _, record := range append([]string{place.Record}, a.store.Names(draftFolder)...) {
		opened := a.openDraft(record)
		if opened {
			a.editing.Select(place.Board)
			a.editing.GoTo(place.Desk)
			a.resumeHistory()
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
	if a.isHidden(record) || !a.store.Get(record, &d) {
		return false
	}
	e := a.left[record]
	if e == nil || e.Draft().Saved() != d.Saved() {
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
	a.historyAt = -1
	a.desk.Write(writing)
}

// editBlank edits a draft that is saved only once it is changed.
func (a *App) editBlank() { a.edit(draftFolder+newDraftID(), editor.New(editor.Blank(newDraftID()))) }

// addDraft edits d as a pack of its own, unless the author has that very pack already.
func (a *App) addDraft(d editor.Draft) {
	saved := a.saved(d)
	for _, record := range a.store.Names(draftFolder) {
		var other editor.Saved
		if a.store.Peek(record, &other) && other.Pack == saved.Pack && a.openDraft(record) {
			return
		}
	}
	a.edit(draftFolder+newDraftID(), editor.New(d))
	a.store.Keep(a.place.Record, saved)
}

// copyDraft begins another pack from this one. With its own ID, it shares no pupil's work.
func (a *App) copyDraft() {
	d := a.editor().Draft()
	d.Rest.ID, d.Rest.Title = newDraftID(), strings.TrimSpace(d.Rest.Title+" (copy)")
	a.addDraft(d)
}

// saveDraft runs after each call, so there is never work that a crash could lose.
func (a *App) saveDraft() {
	if a.editing == nil {
		return
	}
	if revision := a.editing.Revision(); revision != a.revision {
		a.revision = revision
		a.store.Keep(a.place.Record, a.saved(a.editing.Draft()))
	}
	d := a.editing.Draft()
	if place := (draftPlace{a.place.Record, d.Current, d.Place}); place != a.place {
		a.place = place
		a.tab.Put(placeName, a.place)
		a.store.Put(placeName, a.place)
	}
}

// saveHistory may take a while, so it does not run after each edit, but when the author turns away or reloads.
func (a *App) saveHistory() {
	if a.editing != nil && a.historyAt != a.editing.Revision() {
		a.historyAt = a.editing.Revision()
		a.tab.Put(historyName, savedHistory{a.place.Record, a.editing.History()})
	}
}

func (a *App) resumeHistory() {
	var h savedHistory
	if a.tab.Get(historyName, &h) && h.Record == a.place.Record {
		a.editing.UseHistory(h.History)
		a.historyAt = a.editing.Revision()
	}
}

// syncDraft takes on what another tab did to the open draft, as a step that can be undone.
func (a *App) syncDraft() {
	if a.editing == nil || !a.store.Changed(a.place.Record) {
		return
	}
	if a.isHidden(a.place.Record) { // The teacher has given it exercises.
		a.editBlank()
		return
	}
	var d editor.Draft
	if !a.store.Get(a.place.Record, &d) {
		return
	}
	board := a.editing.Draft().Current
	d.Place = a.editing.Draft().Place
	a.editing.Replace(d)
	a.editing.Select(board)
	a.revision = a.editing.Revision()
}
