package app

import (
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/coding"
)

// addCode adds the functions of the code panel.
func (a *App) addCode() {
	a.code = coding.New(a.session, &a.jobs)
	a.Add(a.code.Calls())
	a.Add(bridge.Table{"takeEntrance": a.takeEntrance, "draftLanguages": a.draftLanguages})
}

// draftLanguages lists the languages that the exercises in the editor use.
func (a *App) draftLanguages() ([]string, error) {
	exercises, err := learn.ParseAll(a.editor().Draft().Pack().Exercises)
	return learn.LanguagesOf(exercises), err
}

// takeEntrance is asked after the page has opened a pack. It leads to the pack's exercises, and is empty if it has more than those.
func (a *App) takeEntrance() coding.Address {
	if !a.hasNewExercises {
		return coding.Address{}
	}
	a.hasNewExercises = false
	return a.code.Entrance()
}
