package app

import (
	"bytes"
	"encoding/json"
	"strings"

	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/internal/page/store"
)

// saves is what outlives the page.
type saves struct {
	store *store.Store // shared by all tabs; other features keep their records here too
	tab   *store.Store // this tab's own, so that a reload finds its position whatever other tabs did

	campaigns map[string]string // by game, an ID for the pack that replaced its levels
	positions map[string]session.Position
	scores    map[string]session.Score // as last saved
}

// trialID stands for the editor's draft as a campaign. It changes with each edit, so its positions stay in the tab.
const trialID = "trial"

// UseStorage gives the App its stores. Until then it keeps its records in memory.
func (a *App) UseStorage(shared, tab *store.Store) {
	a.store, a.tab, a.code.Store = shared, tab, shared
	theirs := func(_, theirs json.RawMessage) any { return theirs }
	shared.OnImport("position", theirs)
	shared.OnImport("setting", theirs)
	shared.OnImport("best", func(mine, theirs json.RawMessage) any {
		var old, imported session.Score
		if json.Unmarshal(mine, &old) != nil {
			return theirs
		}
		if json.Unmarshal(theirs, &imported) != nil {
			return mine
		}
		return old.Best(imported)
	})
}

// addSaves adds the functions that keep the player's progress and settings.
func (a *App) addSaves() {
	a.campaigns, a.positions, a.scores = map[string]string{}, map[string]session.Position{}, map[string]session.Score{}
	a.UseStorage(store.New(store.Memory{}), store.New(store.Memory{}))
	a.Add(bridge.Table{
		"restore":     a.restore,
		"save":        a.save,
		"loadScores":  a.loadScores,
		"saveTrouble": func() string { return a.store.Trouble() },
		"exportSaves": a.exportSaves,
		"setting":     a.setting,
		"setSetting":  func(name, value string) { a.store.Put("setting/"+name, value) },
	})
}

func (a *App) exportSaves() string {
	a.save()
	return string(a.store.Export())
}

func (a *App) setting(name string) (value string) {
	a.store.Get("setting/"+name, &value)
	return value
}

func (a *App) restore() {
	a.loadScores()
	a.resumeTrial()
	for _, g := range a.session.Games() {
		a.restorePosition(g.ID, a.tab, a.store)
	}
}

func (a *App) positionName(game string) string {
	return strings.TrimSuffix("position/"+game+"/"+a.campaigns[game], "/")
}

// restorePosition takes a game's position from the first of the stores that has one.
func (a *App) restorePosition(game string, stores ...*store.Store) {
	name := a.positionName(game)
	for _, from := range stores {
		var p session.Position
		if !from.Get(name, &p) {
			continue
		}
		if p.Game == game && a.session.Restore(p) == nil {
			a.positions[name] = p
			a.tab.Put(name, p)
			return
		}
		from.SetAside(name)
	}
}

func (a *App) loadScores() {
	for _, name := range a.store.Names("best/") {
		if score, ok := a.savedScore(name); ok {
			id := strings.TrimPrefix(name, "best/")
			a.session.AddScore(id, score)
			a.scores[id] = score
		}
	}
}

func (a *App) savedScore(name string) (score session.Score, ok bool) {
	if ok = a.store.Get(name, &score); ok && score.Steps < 1 {
		a.store.SetAside(name)
		return score, false
	}
	return score, ok
}

// save writes only what changed in this tab, so it never undoes what another tab saved.
func (a *App) save() {
	for id, score := range a.session.Scores() {
		if score == a.scores[id] {
			continue
		}
		a.scores[id] = score
		if other, ok := a.savedScore("best/" + id); ok {
			score = score.Best(other)
		}
		a.store.Put("best/"+id, score)
	}
	for _, p := range a.session.Positions() {
		name := a.positionName(p.Game)
		if old := a.positions[name]; old.Moves == p.Moves && old.Title == p.Title && old.Helped == p.Helped && bytes.Equal(old.Start, p.Start) {
			continue
		}
		a.positions[name] = p
		if a.tab.Put(name, p); a.campaigns[p.Game] != trialID && !a.isFromLink(p) {
			a.store.Put(name, p)
		}
	}
}
