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
	a.Add(bridge.Table{"newExercise": a.takeNewExercise, "draftLanguages": a.draftLanguages})
}

// draftLanguages lists the languages that the exercises in the editor use.
func (a *App) draftLanguages() ([]string, error) {
	exercises, err := learn.ParseAll(a.editor().Draft().Pack().Exercises)
	return learn.LanguagesOf(exercises), err
}

// takeNewExercise is asked after the page has opened a pack, to show the first of its exercises.
func (a *App) takeNewExercise() string {
	key := a.newExercise
	a.newExercise = ""
	return key
}
