// Package app is the Go side of the page: it fills the bridge's table with the
// functions that web/ calls. The page and each of its workers run their own App.
package app

//go:generate go run ./declare ../../../web/calls.d.ts

import (
	"example.com/kindling/games"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/learn/studio"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/coding"
	"example.com/kindling/internal/page/marking"
	"example.com/kindling/internal/page/projects"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/internal/page/store"
)

// App is the state of one page, and the functions that act on it.
type App struct {
	bridge.Table
	session *session.Session
	store   *store.Store // shared by all tabs
	tab     *store.Store // this tab's own, so that a reload finds its place whatever other tabs did
	drafts
	code     *coding.Panel
	jobs     runner.Jobs
	stage    studio.Stage
	projects projects.Shelf
	replayer replayer
	disk     marking.Disk
	pagePack pack.Pack // of a class page
	// firstGame is the one that an address with no fragment shows.
	firstGame string
	// hasNewExercises is set when a pack with nothing but exercises has just been opened.
	hasNewExercises bool
}

// New starts an App. The seed decides its random games.
func New(seed uint64) *App {
	a := &App{Table: bridge.Table{}, session: session.New(games.All(), seed)}
	a.addCode()
	a.addBlocks()
	a.addJobs()
	a.addSaves()
	a.addScreen()
	a.addInput()
	a.addPack()
	a.addLinks()
	a.addFiles()
	a.addEditor()
	a.addDrafts()
	a.addAuthor()
	a.addTestPlay()
	a.addReplay()
	a.addStudio()
	a.addMarking()
	return a
}

// Call runs a function of the table, and then saves the draft, so that no edit can be left unsaved.
func (a *App) Call(name string, request []byte) (any, error) {
	defer a.saveDraft()
	return a.Table.Call(name, request)
}
