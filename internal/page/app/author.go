package app

import (
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/page/author"
	"example.com/kindling/internal/page/bridge"
)

// addAuthor adds the functions that write the draft's exercises, and try them as a pupil.
func (a *App) addAuthor() {
	a.desk = author.New(a.editor, &a.jobs)
	a.Add(a.desk.Calls())
	a.Add(bridge.Table{
		"editor.shows":      func(shows bool) { a.editorShows = shows },
		"editor.writing":    func() bool { return a.editor().Draft().Place.Writing },
		"author.rehearse":   a.rehearse,
		"author.rehearsing": a.code.Rehearsing,
	})
}

// languageTask is what a language needs to know of the task whose program is being edited.
func (a *App) languageTask() lang.Task {
	if a.editorShows {
		return a.desk.LanguageTask()
	}
	return a.code.LanguageTask()
}

// rehearsal is the reply to an author who wants to try the draft as a pupil.
type rehearsal struct {
	Job int `json:"job,omitempty"` // nothing has happened yet; see jobNeeded
}

func (a *App) rehearse() (r rehearsal, err error) {
	p, id, language, err := a.desk.ForRehearsal(a.copyForClass)
	if err != nil {
		r.Job, err = jobOf(err)
		return r, err
	}
	a.code.Rehearse(p, id, language)
	return r, nil
}
