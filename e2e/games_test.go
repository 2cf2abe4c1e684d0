package e2e

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"example.com/kindling/games/crystals/campaign"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/world"
)

var browserKeys = map[world.Key]string{"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight", "space": " "}

func pressAll(tab *browsertest.Tab, keys []world.Key) {
	for _, key := range keys {
		tab.Press(cmp.Or(browserKeys[key], string(key)))
	}
}

// settle waits until the picture has caught up with what has been done.
func settle(tab *browsertest.Tab) {
	tab.Run(`new Promise(done => setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(done)), 200))`)
}

func TestFireGridIsWonByKeysAndMakesNoRequest(t *testing.T) {
	tab := browsertest.NewTab(t)
	requests := make(chan string, 100)
	if err := chromedp.Listen(tab.Ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok && !strings.HasPrefix(sent.Request.URL, "blob:") && !strings.HasPrefix(sent.Request.URL, "data:") {
			requests <- sent.Request.URL
		}
	}); err != nil {
		t.Fatal(err)
	}
	tab.Go(fileURL(t, pageHTML(t)) + "#game=firegrid&seed=7")
	tab.Want(`performance.getEntriesByName("first-frame").length`, "1")
	tab.WaitText("#counters", "24")
	tab.Run(`banners = []; new MutationObserver(() => banners.push(banner.innerText)).observe(banner, {childList: true, subtree: true})`)
	pressAll(tab, firegrid.Advise(firegrid.New(7), time.Minute).Keys)
	tab.Wait(`banners.some(text => /You won.*24 actions, par 24/s.test(text))`)
	tab.Wait(`gameState().actions === 0 && gameState().fires.length === 3`)
	if len(requests) != 1 {
		t.Errorf("%d requests, want only the page itself", len(requests))
	}
}

func TestCrystalsIsWonByKeys(t *testing.T) {
	tab := open(t, "#game=crystals")
	g := campaign.Game()
	for i, l := range g.Levels.Levels[:6] {
		tab.WaitText("#title", l.Name)
		pressAll(tab, g.Advise(l.Begin(), time.Minute).Keys)
		if i > 0 { // the first level goes on by itself
			tab.Wait(`banner.innerText.includes("You won") || gameState().moves === 0`)
			tab.Press("Enter")
		}
	}
	tab.Wait(`location.hash === "#game=crystals&level=7"`)
	tab.Press("l")
	tab.WaitText(`[data-level="1"]`, "Best: 6 moves")
	tab.CheckAccess("the level picker")
	tab.Click(`[data-level="3"]`)
	tab.WaitText("#title", "Lock and Key")
	tab.Press("s")
	tab.Want("gameState().moves", "1")
}

func TestFirePlaneIsWonByKeys(t *testing.T) {
	tab := open(t, "#game=fireplane&seed=3")
	// The clock is stepped, so that a busy machine steers as well as an idle one.
	tab.Run("pause(); restart()")
	for _, fire := range browsertest.Eval[[]struct{ X float64 }](tab, "gameState().fires") {
		tab.Press("ArrowRight")
		tab.Run("while (Math.abs(gameState().plane.x - " + browsertest.Quote(fire.X) + ") > 2) tick(1)")
		for range 6 {
			tab.Press("ArrowDown", "ArrowLeft", ".", "ArrowDown", "ArrowRight", ".")
		}
	}
	tab.Press("p")
	tab.WaitText("#banner", "You won")
	ticks := tab.JSON("gameState().ticks")
	settle(tab)
	tab.Want("gameState().ticks", ticks)
	tab.WaitText("#counters div:nth-child(2)", "0")
	tab.Press("Enter")
	tab.Wait("gameState().fires.length >= 3 && gameState().ticks > 0")
}

func TestTheEnterPrompt(t *testing.T) {
	tab := open(t, "#seed=7")
	for _, answer := range []string{"3,2", "3, 2", "3 2", "(3, 2)"} {
		tab.Press("r", "Enter")
		tab.Type(answer)
		tab.Press("Enter")
		tab.Want("objectPosition()", "[3,2]")
	}
	tab.Press("r", "Enter")
	tab.Type("10,4")
	tab.Press("Enter")
	tab.WaitText("#prompt-error", "outside the grid")
	tab.CheckAccess("the prompt")
	tab.Press("ArrowLeft", "Escape", "ArrowLeft")
	tab.Want(`[document.getElementById("prompt").hidden, gameState().actions]`, "[true,1]")
}

func TestHintsAndLostPositions(t *testing.T) {
	tab := open(t, "")
	tab.Run(`loadGame({game: "crystals", grid: [[0,3,0,4,0,3,2,7]], start: [3,0]})`)
	tab.Press("h")
	tab.WaitText("#notice", "Hint: right")
	tab.Press("a", "a", "a")
	tab.WaitText("#notice", "You can no longer win")
	tab.CheckAccess("a lost position")
	tab.Click("#notice button")
	tab.Want("[gameState().moves, gameState().keys]", "[1,1]")
	tab.Click(`[data-action="auto"]`)
	tab.WaitText("#banner", "6 moves, par 4")
	tab.CheckAccess("a win")

	tab.Run(`loadGame({game: "crystals", grid: [[0,5,7]], start: [0,0]})`)
	tab.WaitText("#notice", "This cannot be won")
	tab.Run(`loadGame({game: "crystals", grid: [[5,0,7]], start: [1,0]})`)
	tab.Press("a")
	tab.WaitText("#banner", "Ouch")
	tab.Press("Enter")
	tab.Want("gameState().status", `"playing"`)
}

func TestEachGameIsAccessible(t *testing.T) {
	tab := open(t, "")
	for _, id := range []string{"firegrid", "crystals", "fireplane"} {
		tab.Click("[data-game=" + id + "]")
		settle(tab)
		tab.CheckAccess(id)
	}
	tab.Click("#menu-button")
	tab.CheckAccess("the menu")
	tab.Press("Escape")
	tab.Phone()
	tab.Click("#help summary")
	tab.Click("#as-text summary")
	tab.CheckAccess("a phone")
}

func TestHintsInFireGrid(t *testing.T) {
	tab := open(t, "#seed=7")
	pressAll(tab, firegrid.Advise(firegrid.New(7), time.Minute).Keys[:10])
	tab.Press("h")
	tab.WaitText("#notice", "The shortest win from here takes 14 actions")
}

func TestThePickerOutlivesAChangeOfGame(t *testing.T) {
	tab := open(t, "#game=crystals")
	tab.Press("l")
	tab.WaitText("#picker", "First Light")
	tab.Run(objectAhead + `; document.querySelector('[data-level="5"]').click()`)
	tab.Wait(`!picker.open && gameState().game === "firegrid"`)
}

func TestAClickSurvivesNewWordsInAMessage(t *testing.T) {
	tab := browsertest.NewTab(t)
	// Answers wait until the test lets them through.
	tab.BeforeLoad(`{
		const post = Worker.prototype.postMessage;
		const allowed = new Promise(allow => globalThis.allowAnswers = allow);
		Worker.prototype.postMessage = function (message) { allowed.then(() => post.call(this, message)) };
	}`)
	tab.Go(fileURL(t, pageHTML(t)))
	tab.Run(`loadGame({game: "crystals", grid: [[0,7]], start: [0,0]}); move("d")`)
	tab.WaitText("#banner", "1 move.")
	tab.ClickWhile("#banner button", func() {
		tab.Run("allowAnswers()")
		tab.WaitText("#banner", "par 1")
	})
	tab.Wait(`gameState().status === "playing"`)
}
