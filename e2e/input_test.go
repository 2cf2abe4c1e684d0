package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/kindling/internal/testkit/browsertest"
)

const (
	corridor     = `loadGame({game: "crystals", grid: Array.from({length: 9}, () => Array(9).fill(0)), start: [4, 4]})`
	objectAhead  = `loadGame({game: "firegrid", player: [5, 5], facing: "north", object: [5, 4], fires: [[0, 0]]})`
	watchDefault = `prevented = []; addEventListener("keydown", e => prevented.push(e.defaultPrevented))`
)

func TestHeldKeysDoNotScrollAndSpaceActsOnce(t *testing.T) {
	tab := open(t, "")
	tab.Do(chromedp.EmulateViewport(1000, 300))
	tab.Run(objectAhead)
	for _, key := range []string{"ArrowDown", " "} {
		tab.Down(key)
		for range 3 {
			tab.Repeat(key)
		}
		tab.Up(key)
	}
	settle(tab)
	tab.Want("[scrollY, isCarrying(), gameState().actions]", "[0,true,1]")
}

func TestAClickedButtonGivesUpTheKeysButATabbedOneKeepsThem(t *testing.T) {
	tab := open(t, "")
	tab.Run(objectAhead)
	tab.Click(`[data-action="restart"]`)
	tab.Press(" ")
	tab.Want("isCarrying()", "true")
	tab.Run("board.focus()")
	settle(tab)
	tab.Press("Tab")
	tab.Want("document.activeElement.dataset.action", `"undo"`)
	tab.Press(" ")
	tab.Want("gameState().actions", "0")
}

func TestAKeyReleasedElsewhereStops(t *testing.T) {
	tab := open(t, "#game=fireplane")
	tab.Run("pause(); restart()")
	tab.Down("ArrowDown")
	for range 7 {
		tab.Press(".")
	}
	tab.Want("gameState().drops.length", "2")
	tab.Run(`dispatchEvent(new Event("blur")); resume()`)
	tab.Wait("gameState().ticks > 30")
	tab.Want("gameState().drops.length <= 2", "true")
}

func TestAKeyHeldThroughTheExitDoesNotMoveInTheNextLevel(t *testing.T) {
	tab := open(t, "#game=crystals")
	tab.Down("d")
	for range 8 {
		tab.Repeat("d")
	}
	tab.Wait("gameState().level === 2")
	tab.Repeat("d")
	tab.Want("gameState().moves", "0")
	tab.Up("d")
	tab.Press("d")
	tab.Want("gameState().moves", "1")
}

func TestOtherKeyboards(t *testing.T) {
	tab := open(t, "")
	tab.Run(corridor)
	for _, c := range []struct{ key, code, want string }{
		{"z", "KeyW", "[4,3]"}, {"Control+z", "KeyW", "[4,4]"}, // AZERTY
		{"D", "KeyD", "[5,4]"}, {"Control+Z", "KeyZ", "[4,4]"}, // Caps Lock
		{"ы", "KeyS", "[4,5]"}, {"Control+я", "KeyZ", "[4,4]"},
	} {
		event := browsertest.KeyEvent(c.key)
		event.Code = c.code
		tab.Send(event)
		tab.Want("playerPosition()", c.want)
	}
}

func TestTheBrowserKeepsItsKeys(t *testing.T) {
	tab := open(t, "#game=crystals")
	tab.Run(watchDefault)
	tab.Press("Control+l", "F12", "Tab", "Control+s", "Meta+d", "Alt+d")
	tab.Want("[prevented.includes(true), gameState().moves]", "[false,0]")
	tab.Want(`dispatchEvent(new KeyboardEvent("keydown", {key: "r", code: "KeyR", ctrlKey: true, cancelable: true}))`, "true")
}

func TestAHiddenPlanePauses(t *testing.T) {
	tab := open(t, "#game=fireplane")
	tab.Wait("gameState().ticks > 0")
	tab.Run(`Object.defineProperty(document, "hidden", {value: true}); document.dispatchEvent(new Event("visibilitychange"))`)
	before := tab.JSON("gameState()")
	tab.WaitText("#banner", "Paused")
	settle(tab)
	tab.Want("gameState()", before)
}

func TestAPhone(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.Phone()
	tab.Go(fileURL(t, pageHTML(t)))
	tab.Want("document.documentElement.scrollWidth", "375")
	tab.Tap(`#pad [data-key="left"]`)
	tab.Wait("gameState().actions >= 1")

	tab.Run(corridor + `; move("d"); move("d")`)
	settle(tab)
	from := tab.Centre("#canvas")
	tab.Touch(from, browsertest.Point{X: from.X, Y: from.Y + 40}, browsertest.Point{X: from.X, Y: from.Y + 120})
	tab.Lift()
	tab.Wait("gameState().moves === 3")
	tab.Want("playerPosition()", "[6,5]")
	tab.DoubleTap(`[data-action="undo"]`)
	tab.Wait("gameState().moves === 1")
	tab.Want("[visualViewport.scale, document.documentElement.scrollWidth]", "[1,375]")
}

func TestLinesAreSharpAtAnyPixelRatio(t *testing.T) {
	tab := open(t, "")
	for _, ratio := range []float64{1.5, 3} {
		tab.Do(chromedp.EmulateViewport(int64(1800/ratio), int64(1800/ratio), chromedp.EmulateScale(ratio))) // as zooming does
		tab.Wait("Math.abs(canvas.getBoundingClientRect().width * " + browsertest.Quote(ratio) + " - canvas.width) < 0.1")
	}
}

func TestAScreenReaderAndReducedMotion(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.Prefer("prefers-reduced-motion", "reduce")
	tab.Go(fileURL(t, pageHTML(t)) + "#seed=7")
	tab.Press("ArrowUp")
	tab.Wait(`said.textContent === "8,9, facing west"`)
	tab.Click("#as-text summary")
	tab.WaitText("#board-text", "........<.")

	tab.Click("[data-game=fireplane]")
	settle(tab)
	tab.Press(".", ".")
	tab.Want("gameState().ticks", "2")
}

func TestAnIdleGameAsksForNoFramesOrTimers(t *testing.T) {
	tab := open(t, "#seed=7")
	tab.Press("ArrowUp")
	tab.WaitText("#counters", "24")
	tab.Run(`calls = 0; sleep = setTimeout.bind(window);
		for (const name of ["requestAnimationFrame", "setTimeout"]) {
			const real = window[name];
			window[name] = (...args) => (calls++, real(...args));
		}`)
	for range 60 {
		if browsertest.Eval[int](tab, `calls = 0; new Promise(done => sleep(() => done(calls), 1000))`) == 0 {
			return
		}
	}
	t.Error("the page never fell quiet")
}

var phoneSizes = [][2]int64{{375, 667}, {667, 375}, {932, 380}}

// inSight is an expression that is true when the elements with these IDs all fit in the window.
func inSight(ids ...string) string {
	return browsertest.Quote(ids) + `.every((id) => {
		const box = document.getElementById(id).getBoundingClientRect();
		return box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
	})`
}

func TestAPhoneShowsTheBoardThePadAndAHintAtOnce(t *testing.T) {
	tab := open(t, "")
	for _, size := range phoneSizes {
		tab.Do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile, chromedp.EmulateTouch))
		for _, fragment := range []string{"#game=firegrid&seed=7", "#game=crystals&seed=7"} {
			tab.Run("location.hash = " + browsertest.Quote(fragment))
			settle(tab)
			tab.Press("h")
			tab.WaitText("#notice", "Hint")
			tab.Wait(inSight("canvas", "pad", "buttons", "notice"))
		}
	}
}
