package app

import (
	"example.com/kindling/games"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/bridge"
)

// addPack adds the function that takes the pack of an exported page.
func (a *App) addPack() {
	a.Add(bridge.Table{"usePack": a.usePagePack})
}

// usePagePack makes a pack's levels and worlds the campaigns, and lists its exercises first.
func (a *App) usePagePack(text string) error {
	p, err := games.ReadPack("the page's pack", []byte(text))
	if err != nil {
		return err
	}
	campaigns, err := games.Campaigns(p)
	if err != nil {
		return err
	}
	a.pagePack = p
	a.session.UsePack(p.Identity(), campaigns)
	first := a.code.UsePack(p)
	a.hasNewExercises = first != "" && onlyExercises(p)
	return nil
}

// onlyExercises reports whether a pack has no level and no world to play.
func onlyExercises(p pack.Pack) bool { return p.Len() == len(p.Exercises) }
