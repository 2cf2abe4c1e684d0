package app

import (
	"slices"

	"example.com/kindling/internal/page/editor"
)

// A class page shares the browser's storage with the whole page, where a teacher may have written answers.

func (a *App) isClassPage() bool { return a.pagePack.Len() > 0 }

// saved returns a draft for storage. Exercises that are written in the whole page are private.
func (a *App) saved(d editor.Draft) editor.Saved {
	saved := d.Saved()
	saved.Private = saved.Exercises > 0 && !a.isClassPage()
	return saved
}

// isHidden reports whether the pack in a record is private, and this is a page for pupils.
func (a *App) isHidden(record string) bool {
	var saved editor.Saved
	return a.isClassPage() && a.store.Peek(record, &saved) && saved.Private
}

func (a *App) hiddenRecords() []string {
	records := slices.Concat(a.store.Names(draftFolder), a.store.Names(deletedFolder))
	return slices.DeleteFunc(records, func(record string) bool { return !a.isHidden(record) })
}

// packRecords lists the packs in a folder that this page may show.
func (a *App) packRecords(folder string) []string {
	return slices.DeleteFunc(a.store.Names(folder), a.isHidden)
}
