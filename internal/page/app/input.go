package app

import "example.com/kindling/internal/page/bridge"

// addInput adds the functions that pass on what the player does.
func (a *App) addInput() {
	s := a.session
	a.Add(bridge.Table{
		"key":          s.Key,
		"press":        s.Press,
		"release":      s.Release,
		"swipe":        s.Swipe,
		"tap":          s.Tap,
		"click":        s.Click,
		"reply":        s.Reply,
		"cancelPrompt": s.CancelPrompt,
		"calm":         s.SetCalm,
		"chooseLevel":  s.ChooseLevel,
		"selectGame":   s.Select,
		"blur":         s.ReleaseKeys,
		"hide":         s.Hide,
		"functions":    s.FunctionNames,
		"console":      s.Call,
	})
}
