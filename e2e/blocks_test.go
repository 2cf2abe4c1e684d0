package e2e

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"

	"example.com/kindling/internal/page/link"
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

// openBlocks opens an exercise in blocks, with their Python beside them.
func openBlocks(t *testing.T, tab *browsertest.Tab) {
	tab.Go(browsertest.FileURL(t, browsertest.Page(t)))
	tab.Drop("h1", fileWith(t, "square.json", squareExercise))
	tab.Wait(`location.hash.includes("square")`)
	choose(tab, "#code-language", "blocks")
	tab.Wait(`document.querySelector(".blocklyFlyout .block-define")`)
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

func TestAFunctionLiesBesideALongStarterAndInSight(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.Do(chromedp.EmulateViewport(1366, 650))
	tab.Go(browsertest.FileURL(t, browsertest.Page(t)) + "#exercise=side-pockets&language=blocks")
	define := corner(tab, inWorkspace+".block-define", 0, 0)
	start := corner(tab, inWorkspace+".when_run", 0, 0)
	if define.X <= start.X || define.Y > start.Y+40 {
		t.Errorf("the start is at %v, and the function at %v", start, define)
	}
}

func TestBlocksAreDraggedRunAndContinuedAsText(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.Do(chromedp.EmulateViewport(1366, 650))
	openBlocks(t, tab)
	tab.Drag(carry(tab, ".block-repeat", ".when_run", 0, 46)...)
	waitForText(tab, "for _ in range(3):\n    pass")
	tab.Drag(carry(tab, ".block-moveForward", ".block-repeat", 11, 34)...)
	waitForText(tab, threeSteps)
	tab.WaitText("#blocks-text .running", "move_forward()")
	tab.Drag(carry(tab, ".block-turnLeft", ".when_run", 20, 230)...)
	tab.Wait(`document.querySelector("` + inWorkspace + `.block-turnLeft.blocklyDisabled")`)

	tab.Click("#code-step")
	tab.Wait(`document.querySelector(".block-repeat.running")`)
	tab.Click("#code-step")
	tab.Wait(`document.querySelector(".block-moveForward.running")`)
	tab.Click("#code-run")
	tab.WaitText("#code-result", "Passed")

	tab.Click("#code-menu-button")
	saved := tab.Download("#code-download")
	if !strings.HasSuffix(saved, "square.blocks") {
		t.Errorf("it was saved as %s", saved)
	}
	for text, want := range map[string]string{`{"start": [["fly"]]}`: "unknown here", `{"start": [["rep`: "damaged"} {
		tab.Click("#code-menu-button")
		tab.Pick("#code-open", fileWith(t, "bad.blocks", text))
		tab.WaitText("#messages", want)
	}
	tab.Reload()
	waitForText(tab, threeSteps)

	tab.Click("#code-menu-button")
	tab.Pick("#code-open", fileWith(t, "far.blocks", `{"start": [["call", "go"]], "functions": [["define", "go", "", [["repeat", 9, [["moveForward"]]]]]]}`))
	tab.Wait(`document.querySelector("` + inToolbox + `.block-call")`)
	tab.Click("#code-run")
	tab.Wait(`document.querySelector(".block-moveForward.wrong")`)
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
		tab.Touch(carry(tab, ".block-moveForward", ".when_run", 0, 46)...)
		tab.Lift()
		waitForText(tab, strings.TrimSpace(strings.Repeat("move_forward()\n", i+1)))
	}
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
		tab.Press("t", "Enter", "Enter")
		waitForText(tab, strings.TrimSpace(strings.Repeat("move_forward()\n", i+1)))
	}
	tab.Press("Control+Enter")
	tab.WaitText("#code-result", "Passed")
	tab.CheckAccess("blocks")
}

const everyKind = `{"start": [
	["set", "sides", ["list", 1, "x", true, ["list"]]], ["change", "n", ["round down", ["remainder", -2.5, ["length", ["get", "sides"]]]]],
	["each", "side", ["get", "sides"], [["call", "walk", ["item", 0, ["get", "sides"]], 2], ["print", "hi"]]],
	["until", ["logic", ["not", ["facing is", "west"]], "or", ["contains", ["firePositions"], 3]], []],
	["if else", ["compare", ["math", 1, "/", ["result", "walk", 1, 2]], "<=", 4], [["add", null, 1]], [["replace", null, 1, 2], ["remove", null, 0]]],
	["count", "i", 1, 9, [["while", false, [["moveObjectTo", 3, ["get", "i"]]]]]]],
"functions": [["define", "walk", "steps, pace", [["if", null, [["leave"]]], ["return", ["get", "pace"]]]]],
"loose": [[["turnRight"], ["turnRight"]], [7]], "places": [[24, 160], [24, 24], [900, 24], [900, 200]]}`

func TestEveryKindOfBlockComesBackAsItWentIn(t *testing.T) {
	code, _ := link.EncodeText(everyKind)
	tab := open(t, "#game=firegrid&language=blocks&code="+code)
	tab.Wait(`document.querySelector("` + inWorkspace + `.block-define")`)
	tab.Click(inWorkspace + ".block-define > .blocklyEditableField")
	tab.Press("Control+a")
	tab.Type("stroll")
	tab.Press("Enter")
	tab.Wait(blocksText + `.includes("stroll(sides")`)
	tab.Click(".blocklyToolboxCategoryContainer:last-child")
	tab.Wait(`document.querySelector("` + inToolbox + `.block-result")?.textContent.includes("stroll")`)
	tab.CheckAccess("the groups of blocks")

	tab.Click("#code-menu-button")
	saved, err := os.ReadFile(tab.Download("#code-download"))
	var got, want struct{ Start, Functions, Loose any }
	if err != nil || json.Unmarshal(saved, &got) != nil || json.Unmarshal([]byte(strings.ReplaceAll(everyKind, "walk", "stroll")), &want) != nil {
		t.Fatal(err, string(saved))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestRecordingMakesBlocks(t *testing.T) {
	tab := browsertest.NewTab(t)
	openBlocks(t, tab)
	tab.Click("#code-record")
	tab.Press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowUp")
	waitForText(tab, "for _ in range(4):\n    turn_left()\nmove_forward()")
	tab.Click("#code-record")
	tab.Click("#code-run")
	tab.WaitText("#code-result", "should be on [3,0]")
}

func TestTheCoursesLongestToolboxNeedsNoScrollingOnAChromebook(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.Do(chromedp.EmulateViewport(1366, 650))
	tab.Go(browsertest.FileURL(t, browsertest.Page(t)) + "#exercise=morning-round&language=blocks")
	last := corner(tab, inToolbox+".block-call", 0, 30)
	tab.Want(`document.querySelector("#blocks-workspace").getBoundingClientRect().bottom > `+browsertest.Quote(last.Y), "true")
}

func TestATappedBlockLiesClearOfTheProgram(t *testing.T) {
	tab := open(t, "#game=firegrid&panel=code&language=blocks")
	tab.Click(".blocklyToolboxCategoryContainer")
	tab.Drag(corner(tab, inToolbox+".block-moveForward", 8, 12))
	box := func(block string) string {
		return `document.querySelector("` + inWorkspace + block + `")?.getBoundingClientRect()`
	}
	tab.Wait(box(".block-moveForward") + ".top > " + box(".when_run") + ".bottom")
	tab.Click("#blocks-undo")
	tab.Wait("!" + box(".block-moveForward"))
}

func TestATabletShowsTheVerdictOfTheFirstTapAfterADrag(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.Do(chromedp.EmulateViewport(820, 1180, chromedp.EmulateMobile, chromedp.EmulateTouch))
	tab.Go(browsertest.FileURL(t, browsertest.Page(t)) + "#exercise=first-steps&language=blocks")
	// A move that the page leaves alone may start a fling, and then the browser swallows the next tap.
	tab.Run(`addEventListener("touchmove", (event) => (window.mayFling = !event.defaultPrevented))`)
	tab.Touch(carry(tab, ".block-moveForward", ".when_run", 0, 46)...)
	tab.Lift()
	waitForText(tab, "moveForward();\nmoveForward();")
	tab.Want("mayFling", "false")
	tab.Tap("#code-check")
	tab.WaitText("#code-result", "Not yet.")
	tab.Wait(inView("#code-title", "#canvas", "#code-run", "#code-result .message"))
}
