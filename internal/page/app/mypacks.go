package app

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/internal/page/editor"
	"example.com/kindling/internal/page/store"
)

// chooseDraft turns to a pack, and brings it back if it was deleted.
func (a *App) chooseDraft(record string) {
	var saved editor.Saved
	if strings.HasPrefix(record, deletedFolder) && a.store.Get(record, &saved) {
		record = a.bringBack(record, saved)
	}
	a.openDraft(record)
}

// bringBack returns the record that a deleted pack has from now on.
func (a *App) bringBack(deleted string, saved editor.Saved) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(deleted, deletedFolder), "~")
	if a.store.Peek(draftFolder+name, &editor.Saved{}) { // Another tab has gone on with it.
		name = newDraftID()
	}
	a.store.Delete(deleted)
	a.store.Keep(draftFolder+name, saved)
	return draftFolder + name
}

// deleteDraft returns the record that can bring the pack back, or "". It turns to a
// blank that has never been saved, so that a second press deletes nothing.
func (a *App) deleteDraft() string {
	a.editor() // which opens a pack, if none is open yet
	a.syncDraft()
	record := a.place.Record
	var saved editor.Saved
	if !a.store.Get(record, &saved) {
		return ""
	}
	a.store.Delete(record) // first, since storage may have no room for both
	a.editBlank()
	return a.store.AddVersion(deletedFolder+strings.TrimPrefix(record, draftFolder), saved, "deleted")
}

// destroyDeleted removes the deleted packs for good.
func (a *App) destroyDeleted() {
	for _, record := range a.packRecords(deletedFolder) {
		a.store.Delete(record)
	}
	a.tab.Delete(historyName) // which may be that of one of them
	a.historyAt = -1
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
	for _, record := range slices.Concat(a.packRecords(draftFolder), a.packRecords(deletedFolder)) {
		var s editor.Summary
		if a.store.Peek(record, &s) {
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
		isOpen, isDeleted := record == a.place.Record, strings.HasPrefix(record, deletedFolder)
		labels = append(labels, draftLabel{label{ID: record, Name: name}, isOpen, isDeleted})
	}
	return labels
}
