package app

import (
	"strconv"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/session"
)

// trial is the author playing the draft. Its levels stand in for the page's own, which wait here.
type trial map[string]waitingCampaign

type waitingCampaign struct {
	id     string
	levels *game.Campaign
}

const trialName = "trial"

// addTrial adds the functions that test the draft and come back.
func (a *App) addTrial() {
	a.trial = trial{}
	a.Add(bridge.Table{"beginTrial": a.beginTrial, "endTrial": a.endTrial, "inTrial": func() bool { return len(a.trial) > 0 }})
}

// beginTrial plays the draft from the board that is being edited.
func (a *App) beginTrial() error {
	a.endTrial()
	a.save()
	if err := a.useDraft(); err != nil {
		return err
	}
	a.tab.Put(trialName, true)
	d := a.editor().Draft()
	return a.session.Open(session.Address{Game: d.Board().Game().ID, Level: strconv.Itoa(d.NumberInGame())}, false)
}

func (a *App) useDraft() error {
	campaigns, err := games.Campaigns(a.editor().Draft().Playable())
	for _, g := range a.session.Games() {
		if campaign := campaigns[g.ID]; campaign != nil && err == nil {
			a.trial[g.ID] = waitingCampaign{a.campaigns[g.ID], g.Levels}
			a.campaigns[g.ID] = trialID
			err = a.session.SetCampaign(g.ID, campaign)
		}
	}
	return err
}

// resumeTrial goes on with a trial that a reload interrupted.
func (a *App) resumeTrial() {
	if a.tab.Get(trialName, new(bool)) && a.useDraft() != nil {
		a.endTrial()
	}
}

// endTrial brings back the page's own levels, and the player's place in them.
func (a *App) endTrial() {
	a.save()
	for id, waiting := range a.trial {
		a.tab.Delete(a.positionName(id))
		delete(a.positions, a.positionName(id))
		a.campaigns[id] = waiting.id
		_ = a.session.SetCampaign(id, waiting.levels) // the game is one of the session's own
		a.restorePosition(id, a.tab, a.store)
	}
	clear(a.trial)
	a.tab.Delete(trialName)
}
