package app

import (
	"example.com/kindling/games"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/session"
)

// testPlay is the purpose for which the editor borrows the board, the tab's record of that play, and its field in the address.
const testPlay = "test"

// addTestPlay adds the functions that play the draft and come back.
func (a *App) addTestPlay() {
	a.Add(bridge.Table{
		"beginTestPlay": a.beginTestPlay,
		"endTestPlay":   a.endTestPlay,
	})
}

func (a *App) beginTestPlay() error { return a.lendToDraft(a.editor().Draft().NumberInGame()) }

// address tells a test from the game's own levels, so that Forward leads to the test again.
func (a *App) address() string {
	if a.session.Lent() == testPlay {
		return a.session.Address() + "&" + testPlay + "=1"
	}
	return a.session.Address()
}

// keepTesting begins a test, unless one is under way.
func (a *App) keepTesting() error {
	if a.session.Lent() == testPlay {
		return nil
	}
	return a.beginTestPlay()
}

// lendToDraft plays the draft's levels of the game that is being edited, from the one with a number.
func (a *App) lendToDraft(number int) error {
	d := a.editor().Draft()
	campaigns, err := games.Campaigns(d.Playable())
	if err != nil {
		return err
	}
	id := d.Board().Game().ID
	if err := a.session.Select(id); err != nil { // which is where the test will end
		return err
	}
	number = min(max(number, 1), len(campaigns[id].Levels))
	return a.session.Lend(session.Loan{Purpose: testPlay, Game: id, Levels: campaigns[id], Level: number})
}

func (a *App) endTestPlay() {
	if a.session.Lent() == testPlay {
		a.session.GiveBack()
	}
}

func (a *App) saveTestPlay() {
	if a.session.Lent() == testPlay {
		a.tab.Put(testPlay, a.session.Position())
	} else {
		a.tab.Delete(testPlay)
	}
}

// resumeTestPlay goes on with one that a reload interrupted.
func (a *App) resumeTestPlay() error {
	var p session.Position
	if !a.tab.Get(testPlay, &p) {
		return nil
	}
	if err := a.lendToDraft(p.Number); err != nil {
		return err
	}
	a.session.Replay(p)
	return nil
}
