package app

import (
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/store"
)

// UseStorage gives the App its stores. Until then it keeps its records in memory.
func (a *App) UseStorage(shared, tab *store.Store) {
	a.store, a.tab = shared, tab
	profile := shared.Current()
	shared.Use(profile)
	tab.Use(profile)
	shared.OnImport("setting", store.KeepMine)
	a.session.UseStorage(shared, tab)
	a.code.UseStorage(shared)
	a.projects.UseStorage(shared, tab)
}

// addSaves adds the functions that keep the player's progress and settings.
func (a *App) addSaves() {
	a.UseStorage(store.New(store.Memory{}), store.New(store.Memory{}))
	a.addPupils()
	a.Add(bridge.Table{
		"restore":     a.restore,
		"save":        a.save,
		"unfinished":  a.session.Unfinished,
		"continue":    a.session.Continue,
		"saveTrouble": func() string { return a.store.Trouble() },
		"remind":      func() bool { return a.store.Remind() },
		"exportSaves": a.exportSaves,
		"setting":     a.setting,
		"setSetting":  func(name, value string) { a.store.Put("setting/"+name, value) },
	})
}

func (a *App) restore() error {
	a.session.Restore()
	a.firstGame = a.session.Game().ID
	return a.resumeTestPlay()
}

func (a *App) save() {
	a.session.Save()
	a.saveTestPlay()
	a.saveHistory()
}

func (a *App) exportSaves() string {
	a.save()
	return string(a.store.Export(a.hiddenRecords()...))
}

func (a *App) setting(name string) (value string) {
	a.store.Get("setting/"+name, &value)
	return value
}
