package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/kindling/internal/testkit/browsertest"
)

const runIsOver = `document.querySelector("#code-slider").max > 0 && document.querySelector("#code-stop").ariaDisabled === "true"`

func TestACheckIsShownOnTheBoardUntilTheProgramChanges(t *testing.T) {
	tab := open(t, "#exercise=to-the-wall")
	checkCode(tab, "moveForward();\nconsole.log('ahead:', frontIsClear());")
	tab.WaitText("#code-output", "ahead: true")
	tab.WaitText("#counters dd", "1")
	tab.WaitText("#code-result", " of 20.")
	tab.Type(" ")
	tab.WaitText("#code-result", "Before your change:")
	tab.Want(`document.querySelector("#code-panel").innerText.includes("Passed")`, "false")

	checkCode(tab, sampleAnswer(t, "to-the-wall/model.js"))
	tab.Wait(runIsOver)
	tab.WaitText("#code-caption", "frontIsClear() → false")
	tab.WaitText("#code-result", "Passed 20 of 20.")
	tab.Type(" ")
	tab.Wait(`!document.querySelector("#code-panel").innerText.includes("Passed")`)
	tab.Want(`document.querySelectorAll("#code-cases .p").length`, "0")
}

// inView is a script that says whether all of each element is in the window, and not scrolled out of its box.
func inView(selectors ...string) string {
	return fmt.Sprintf(`%s.every((selector) => {
		const element = document.querySelector(selector), box = element?.getBoundingClientRect();
		return box && [box.top + 2, box.bottom - 2].every((y) => element.contains(document.elementFromPoint(box.x + box.width / 2, y)));
	})`, browsertest.Quote(selectors))
}

func TestTheBoardAndTheRunningLineAreInViewTogether(t *testing.T) {
	tab := open(t, "#exercise=winding-path")
	tab.Do(chromedp.EmulateViewport(1366, 650))
	tab.Wait(inView("#canvas", "#code-text", "#code-run", "#code-editor", "#code-menu-button"))
	for _, size := range [][2]int64{{320, 568}, {390, 664}, {664, 390}, {932, 380}} {
		tab.Do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile, chromedp.EmulateTouch))
		tab.WriteCode("\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nmoveForward();\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n")
		tab.Run(`document.querySelector("#code-run").scrollIntoView()`)
		tab.Tap("#code-run")
		tab.Wait(runIsOver)
		tab.Wait(inView("#canvas", "#code-editor .running", "#code-result strong"))
		tab.Want(`document.documentElement.scrollWidth`, fmt.Sprint(size[0]))
	}
}

func TestTheTaskIsMarkdownAndItsHintsOpenOneAtATime(t *testing.T) {
	const picture = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'%20width='9'%20height='9'/%3E"
	exercise := browsertest.Quote(map[string]any{
		"version": 2, "id": "wall", "game": "firegrid", "seeds": []int{1}, "rules": map[string]any{"crash": true},
		"text": []string{
			"Do **both**: <b>raw</b> <img src=x onerror=alert(1)> [link](javascript:alert(1))",
			"- one\n- two", "```python\nsnake()\n```", "```javascript\ncurly();\n```",
			"![dot](" + picture + ") ![far](https://example.com/far.png)",
		},
		"hints": []string{"Look *ahead*.", "Then turn."},
	})
	tab := open(t, "")
	dropFile(tab, "body", "wall.json", browsertest.Quote(`{"exercises": [`+exercise+`]}`))
	tab.WaitText("#code-text", "Do both: <b>raw</b> <img src=x onerror=alert(1)> [link](javascript:alert(1))")
	tab.Want(`[...document.querySelectorAll("#code-text > .prose :is(strong, b, a, li, pre, img)")].map((e) => e.alt ?? e.textContent)`,
		`["both","one","two","curly();\n","dot"]`)
	tab.Wait(`document.querySelector("#code-text img").naturalWidth === 9`)
	tab.WaitText("#code-rules", "is a crash")

	tab.Want(`document.querySelector("#code-hints").textContent`, `""`)
	tab.Click("#code-hint")
	tab.WaitText("#code-hints em", "ahead")
	tab.Reload()
	tab.WaitText("#code-hint", "hint 2 of 2")
	tab.Want(`document.querySelector("#code-hints").children.length`, "1")
	tab.Click("#code-hint")
	tab.WaitText("#code-hints", "Then turn.")
	tab.Want(`document.querySelector("#code-hint").hidden`, "true")
	tab.CheckAccess("a task with hints")
}

func TestAReloadDuringARecordingKeepsBothItAndThePlayersGame(t *testing.T) {
	tab := open(t, "#game=firegrid&seed=7")
	tab.Press("ArrowLeft")
	own := tab.JSON("gameState()")
	tab.Click("#code-button")
	tab.Click("#code-record")
	tab.WaitText("#code-result .keys", "Turn right")
	tab.Press("ArrowRight", "r", "ArrowRight")
	tab.Wait(codeValue + ` === "turnRight();\nturnRight();\n"`)
	other := tab.Sibling()
	other.Go(browsertest.Eval[string](tab, "location.href"))
	other.Want("gameState()", own)
	tab.Reload()
	tab.Want("gameState()", own)
	tab.Wait(codeValue + ` === "turnRight();\nturnRight();\n"`)
}

func TestTheSpeedIsChosenBeforeARunAndKept(t *testing.T) {
	tab := open(t, "#exercise=first-steps")
	tab.Centre("#code-speed:enabled")
	choose(tab, "#code-speed", "Fastest")
	tab.Reload()
	tab.Wait(`document.querySelector("#code-speed")?.value === "Fastest"`)
}

func TestADoubleClickOpensOneHintButTakesTwoSteps(t *testing.T) {
	tab := open(t, "#exercise=first-steps")
	tab.DoubleClick("#code-hint")
	tab.WaitText("#code-hint", "Show hint 2")
	tab.WriteCode("turnLeft();\nturnLeft();\nturnLeft();\n")
	tab.DoubleClick("#code-step")
	tab.WaitText("#code-caption", "Line 2")
}
