package e2e

import "testing"

func TestGamesAreSilentUntilSoundIsAskedFor(t *testing.T) {
	tab := open(t, "#game=crystals")
	takeCrystal := func() {
		tab.Run(`loadGame({game: "crystals", grid: [[0, 2, 7]], start: [0, 0]})`)
		tab.WaitText("#counters", "0/1")
		tab.Press("d")
		tab.WaitText("#counters", "1/1")
	}
	tab.Run(`tones = 0; OscillatorNode = class extends OscillatorNode { start(time) { tones++; super.start(time) } }`)
	takeCrystal()
	tab.Want("tones", "0")
	tab.Click("#menu-button")
	tab.Click("#sound")
	tab.Click("#menu-button")
	takeCrystal()
	tab.Wait("tones === 2")
	tab.Reload()
	tab.Wait(`document.getElementById("sound").checked`)
}
