package e2e

import (
	"testing"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/games/garden"
)

func TestGardenIsWonByKeysAcrossAReload(t *testing.T) {
	tab := open(t, "#game=garden&seed=3")
	tab.CheckAccess("garden")
	keys := garden.Advise(garden.New(3), time.Minute).Keys
	pressAll(tab, keys[:20])
	tab.Run(`paint("dark gray")`)
	state := tab.JSON("gameState()")
	settle(tab)
	tab.Reload()
	tab.Want("gameState()", state)
	tab.Press("z")
	pressAll(tab, keys[20:])
	tab.WaitText("#banner", game.Count(len(keys), "action"))
}

func TestGardenHasAButtonForEveryAction(t *testing.T) {
	tab := open(t, "")
	tab.Phone()
	tab.Run(`loadGame({game: "garden", map: [">2 . .", ". . F"]})`)
	for _, key := range []string{"t", "t", "up", "p", "c", "right", "f", "left"} {
		tab.Tap("#pad [data-key=" + key + "]")
	}
	tab.Want(`[seedsHere(), seedsInBag(), colorHere(), rightIsClear(), facing()]`, `[1,1,"red",false,"east"]`)
	tab.Want(`document.documentElement.scrollWidth <= innerWidth`, "true")
}
