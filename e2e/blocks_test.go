package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

const (
	inToolbox   = "#blocks-workspace .blocklyFlyout "
	inWorkspace = "#blocks-workspace .blocklySvg "
	blocksText  = `[...document.querySelectorAll("#blocks-text .cm-line")].map((line) => line.textContent).join("\n")`
)

const squareExercise = `{"version": 2, "id": "square", "game": "firegrid", "allow": ["moveForward", "turnLeft", "frontIsClear"],
	"toolbox": ["repeat", "while", "define"], "rules": {"crash": true}, "goal": {"player": [3, 0]},
	"worlds": [{"width": 4, "height": 2, "player": [0, 0], "facing": "east"}]}`

func tempFile(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// openBlocks opens an exercise in blocks, with their Python beside them.
func openBlocks(t *testing.T, tab *browsertest.Tab) {
	tab.Go(browsertest.FileURL(t, browsertest.Page(t)))
	tab.Drop("h1", tempFile(t, "square.json", squareExercise))
	tab.Wait(`location.hash.includes("square")`)
	choose(tab, "#code-language", "blocks")
	tab.Wait(`document.querySelector(".blocklyFlyout .block-define")`)
	shot(tab, "open")
	choose(tab, "#blocks-text-language", "python")
}

func choose(tab *browsertest.Tab, list, value string) {
	tab.Run(`{const list = document.querySelector("` + list + `"); list.value = "` + value + `"; list.dispatchEvent(new Event("change"))}`)
}

// corner returns a point so far from the top left of a block.
func corner(tab *browsertest.Tab, block string, right, down float64) browsertest.Point {
	tab.Wait(`document.querySelector("` + block + `")`)
	var p browsertest.Point
	_ = json.Unmarshal([]byte(tab.JSON(`document.querySelector("`+block+` > .blocklyPath").getBoundingClientRect().toJSON()`)), &p)
	return browsertest.Point{X: p.X + right, Y: p.Y + down}
}

// carry is the way of a block from the toolbox to a place in another block. It leaves the toolbox at right angles.
func carry(tab *browsertest.Tab, block, onto string, right, down float64) []browsertest.Point {
	from, to := corner(tab, inToolbox+block, 8, 12), corner(tab, inWorkspace+onto, right+8, down+12)
	out := browsertest.Point{X: from.X + 40, Y: from.Y}
	if tab.JSON(`innerWidth < 460`) == "true" {
		out = browsertest.Point{X: from.X, Y: from.Y + 40}
	}
	return []browsertest.Point{from, out, {X: to.X + 6, Y: to.Y + 6}, {X: to.X + 2, Y: to.Y + 2}, to}
}

func waitForText(tab *browsertest.Tab, want string) {
	tab.Wait(blocksText + ` === ` + browsertest.Quote(want))
}

const threeSteps = "for _ in range(3):\n    move_forward()"

func TestBlocksAreDraggedRunAndContinuedAsText(t *testing.T) {
	tab := browsertest.NewTab(t)
	openBlocks(t, tab)
	tab.Drag(carry(tab, ".block-repeat", ".when_run", 0, 50)...)
	waitForText(tab, "for _ in range(3):\n    pass")
	tab.Drag(carry(tab, ".block-moveForward", ".block-repeat", 12, 36)...)
	waitForText(tab, threeSteps)
	tab.WaitText("#blocks-text .running", "move_forward()")
	tab.Drag(carry(tab, ".block-turnLeft", ".when_run", 20, 230)...)
	tab.Wait(`document.querySelector("` + inWorkspace + `.block-turnLeft.blocklyDisabled")`)
	shot(tab, "desk")

	tab.Click("#code-step")
	tab.Wait(`document.querySelector(".block-repeat.running")`)
	tab.Click("#code-step")
	tab.Wait(`document.querySelector(".block-moveForward.running")`)
	tab.Click("#code-run")
	tab.WaitText("#code-result", "Passed")

	saved := tab.Download("#code-download")
	if !strings.HasSuffix(saved, "square.blocks") {
		t.Errorf("it was saved as %s", saved)
	}
	for text, want := range map[string]string{`{"start": [["fly"]]}`: "unknown here", `{"start": [["rep`: "damaged"} {
		tab.Pick("#code-open", tempFile(t, "bad.blocks", text))
		tab.WaitText("#messages", want)
	}
	tab.Reload()
	waitForText(tab, threeSteps)

	tab.Pick("#code-open", tempFile(t, "far.blocks", `{"start": [["call", "go"]], "functions": [["define", "go", "", [["repeat", 9, [["moveForward"]]]]]]}`))
	tab.Wait(`document.querySelector("` + inToolbox + `.block-call")`)
	tab.Click("#code-run")
	tab.Wait(`document.querySelector(".block-moveForward.wrong")`)
	shot(tab, "wrong")
	tab.Click("#blocks-undo")
	waitForText(tab, threeSteps)

	choose(tab, "#blocks-text-language", "javascript")
	tab.Click("#blocks-continue")
	tab.Wait(browsertest.Code + `.startsWith("for (let i = 0; i < 3; i++) {")`)
	choose(tab, "#code-language", "blocks")
	tab.Wait(`document.querySelector("` + inWorkspace + `.block-repeat .block-moveForward")`)
}

func TestBlocksAreBuiltByTouch(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.Phone()
	tab.Prefer("prefers-color-scheme", "dark")
	openBlocks(t, tab)
	tab.Centre("#blocks-workspace")
	for i := range 3 {
		tab.Touch(carry(tab, ".block-moveForward", ".when_run", 0, 50)...)
		tab.Lift()
		waitForText(tab, strings.TrimSpace(strings.Repeat("move_forward()\n", i+1)))
	}
	shot(tab, "phone")
	tab.Tap("#code-run")
	tab.WaitText("#code-result", "Passed")
}

func TestBlocksAreBuiltByKeyboardAlone(t *testing.T) {
	tab := browsertest.NewTab(t)
	openBlocks(t, tab)
	tab.Run(`document.querySelector("#code-run").focus()`)
	for tab.JSON(`document.activeElement.closest("#blocks-workspace .blocklySvg") !== null`) != "true" {
		tab.Press("Tab")
	}
	for i := range 3 {
		tab.Press("t", "Enter")
		tab.Wait(`document.querySelector(".blocklyDragging")`)
		tab.Press("Enter")
		shot(tab, "keys")
		waitForText(tab, strings.TrimSpace(strings.Repeat("move_forward()\n", i+1)))
	}
	tab.Press("Control+Enter")
	tab.WaitText("#code-result", "Passed")
	tab.CheckAccess("blocks")
}
