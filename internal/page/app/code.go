package app

import (
	"example.com/kindling/internal/learn/lang/javascript"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/coding"
)

// addCode adds the functions of the code panel.
func (a *App) addCode() {
	a.code = coding.New(a.session)
	bridge.Handle(a.Table, "code", func(r coding.Request) (any, error) { return a.code.Handle(r) })
	bridge.Handle(a.Table, "codeLink", func(any) (any, error) { return a.code.Link() })
	bridge.Handle(a.Table, "codeColours", func(source string) (any, error) { return javascript.Colour(source, a.code.Commands()), nil })
	bridge.Handle(a.Table, "codeTyped", func(t struct{ Before, Typed, After string }) (any, error) {
		return javascript.Type(t.Before, t.Typed, t.After), nil
	})
	// The page asks after it has opened a pack, to show the first of its exercises.
	a.Get("newExercise", func() any {
		key := a.newExercise
		a.newExercise = ""
		return key
	})
}
