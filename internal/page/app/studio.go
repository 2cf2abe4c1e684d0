package app

import (
	"example.com/kindling/internal/learn/languages"
	"example.com/kindling/internal/learn/studio"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/picture"
)

// addStudio adds the functions of the studio. Those of the stage are called in a learner's worker.
func (a *App) addStudio() {
	a.Add(a.projects.Calls())
	a.Add(bridge.Table{
		"studio.reference":  reference,
		"studio.illustrate": func(entry int) (picture.Image, error) { return studio.Illustrate(languages.Default(), entry) },
		"stage.begin":       a.stage.Begin,
		"stage.loaded":      a.stage.Loaded,
		"stage.report":      a.stage.Report,
	})
}

// Stage returns the stage, for the two calls that are too frequent or too large for JSON.
func (a *App) Stage() *studio.Stage { return &a.stage }

func reference(languageID string) ([]studio.Entry, error) {
	language, err := languages.Find(languageID)
	if err != nil {
		return nil, err
	}
	return studio.Reference(language), nil
}
