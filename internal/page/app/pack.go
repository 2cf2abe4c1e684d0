package app

import (
	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/bridge"
)

// addPack adds the function that takes the pack of an exported page.
func (a *App) addPack() {
	a.Add(bridge.Table{"usePack": a.usePagePack})
}

func (a *App) usePagePack(text string) error {
	pack, err := games.ReadPack("the page's pack", []byte(text))
	if err != nil {
		return err
	}
	for _, g := range a.session.Games() {
		a.campaigns[g.ID] = game.LevelID([]byte(text))
	}
	if err := a.usePack(pack); err != nil {
		return err
	}
	first, err := a.code.UsePack(pack)
	if onlyExercises(pack) {
		a.newExercise = first
	}
	return err
}

// usePack makes a pack's levels and worlds the campaigns, and shows the levels if it has both.
func (a *App) usePack(p pack.Pack) error {
	campaigns, err := games.Campaigns(p)
	for _, g := range a.session.Games() {
		if campaign := campaigns[g.ID]; campaign != nil && err == nil {
			if err = a.session.SetCampaign(g.ID, campaign); err == nil {
				err = a.session.Select(g.ID)
			}
		}
	}
	return err
}

// onlyExercises reports whether a pack has no level and no world to play.
func onlyExercises(p pack.Pack) bool { return p.Len() == len(p.Exercises) }
