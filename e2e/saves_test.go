package e2e

import (
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestTwoTabsKeepTheirOwnPlacesAndShareADraft(t *testing.T) {
	url := fileURL(t, pageHTML(t))
	left := browsertest.NewTab(t)
	left.Go(url + "#game=firegrid&seed=7")
	right := left.Sibling()
	right.Go(url + "#game=firegrid&seed=8")
	left.Press("ArrowLeft", "ArrowLeft")
	state := left.JSON("gameState()")
	left.Reload()
	right.Press("ArrowRight")
	right.Reload()
	left.Reload()
	left.Want("gameState()", state)
	left.Want("[undo(), gameState().actions]", "[true,1]")
	right.Want("gameState().actions", "1")

	left.Click("#editor-button")
	left.WaitText(editorVerdict, "no exit")
	left.Press("ArrowRight", "ArrowRight", "7", " ")
	left.WaitText(editorVerdict, "Par 2")
	right.Reload()
	right.Click("#editor-button")
	right.WaitText(editorVerdict, "Par 2")
	right.Press("ArrowRight", "1", " ")
	left.WaitText(editorVerdict, "Par 4")
}

func TestAllWorkMovesAsOneFile(t *testing.T) {
	school := open(t, "")
	pasteText(school, "title: Mine\n@*E")
	school.WaitText(editorVerdict, "Par 2")
	school.Click("#editor-test")
	school.Press("d", "d")
	school.Click("#testing-end")
	school.Click("[data-game=firegrid]")
	school.Press("ArrowLeft")
	state := school.JSON("gameState()")
	school.Click("#menu-button")
	saves := school.Download("#export-saves")

	home := open(t, "")
	home.Click("#menu-button")
	home.Pick("#open-file", saves)
	home.WaitText("#messages", "Imported")
	home.Want("gameState()", state)
	home.Click("#editor-button")
	home.WaitText(editorVerdict, "Par 2")
	home.Click("#editor-test")
	home.Press("l")
	home.WaitText("#picker", "Best: 2 moves")
}

func TestPlayGoesOnWhenStorageFails(t *testing.T) {
	for name, c := range map[string]struct{ script, message, kept string }{
		"blocked": {`for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, {get() { throw new Error("no") }})`, "Saving is off", "@*E"},
		"full":    {`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`, "Saving is off", "@*E"},
		"damaged": {`if (location.protocol === "file:") for (const name of ["position/firegrid", "draft/1"]) localStorage.setItem("kindling/1/" + name, "{oops")`, "set aside", "{oops"},
	} {
		t.Run(name, func(t *testing.T) {
			tab := browsertest.NewTab(t)
			tab.BeforeLoad(c.script)
			tab.Go(fileURL(t, pageHTML(t)))
			tab.Press("ArrowLeft")
			tab.Want("gameState().actions", "1")
			pasteText(tab, "@*E")
			tab.WaitText(editorVerdict, "Par 2")
			tab.WaitText("#messages", c.message)
			if file := contentOf(t, tab.Download("#messages button")); !strings.Contains(file, c.kept) {
				t.Errorf("the download lacks %s: %s", c.kept, file)
			}
		})
	}
}

func TestAReloadBeforeTheNextFrameKeepsThePlace(t *testing.T) {
	const playCrystals = `for (const button of ["#play-button", "[data-game=crystals]"]) document.querySelector(button).click()`
	for _, c := range []struct{ fragment, change, want string }{
		{"#exercise=first-steps", playCrystals, `["crystals",0]`},
		{"#panel=editor", playCrystals, `["crystals",0]`},
		{"#game=firegrid&seed=7", corridor + `; move("d")`, `["crystals",1]`},
		{"#game=crystals&level=2", corridor + `; move("d")`, `["crystals",1]`},
	} {
		tab := open(t, c.fragment)
		settle(tab)
		tab.Run("requestAnimationFrame = () => 1") // as in a hidden tab
		tab.Run(c.change)
		tab.Reload()
		tab.Want("[gameState().game, gameState().moves]", c.want)
	}
}
