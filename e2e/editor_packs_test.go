package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestTheEditorsMessagesAreSeenAndThenGo(t *testing.T) {
	tab := openEditor(t)
	pasteText(tab, "title: Mine\n@*E\n\nname: Walled\n@#E")
	tab.WaitText("#editor-list", "Walled")
	for _, size := range [][2]int64{{1366, 650}, {390, 664}, {320, 568}} {
		tab.Do(chromedp.EmulateViewport(size[0], size[1]))
		tab.Pick("#editor-open", fileWith(t, "ada.js", "moveForward(1, 2);"))
		tab.WaitText("#messages", "ada.js: it is a JavaScript program")
		tab.Wait(inSight("messages"))
		tab.Click("#editor-list button")
		tab.Wait(`!document.querySelector("#messages").textContent`)
	}
	page := tab.Download("#editor-html")
	tab.WaitText("#messages", "1 level cannot be won: level 2 (Walled).")
	tab.Drop("#editor-board", page)
	tab.WaitText("#messages", "it is a Kindling page")
}

func TestAFailedPasteAndADeletedPackComeBack(t *testing.T) {
	const packs = `[...document.querySelectorAll("#editor-packs > option")].map((option) => option.text).join()`
	tab := openEditor(t)
	pasteText(tab, "title: Mine\n@*x")
	tab.WaitText("#paste-error", "line 2, column 3")
	tab.Click(".sheet .primary")
	tab.Want(`document.querySelector(".sheet textarea").value`, `"title: Mine\n@*x"`)
	tab.CheckAccess("a failed paste")
	tab.Click(".sheet textarea")
	tab.Press("Control+End", "Backspace")
	tab.Type("E")
	tab.Click(".sheet .primary")
	tab.WaitText(editorVerdict, "Par 2")

	tab.Click("#editor-new")
	tab.Click("#editor-name")
	tab.Type("Lone")
	tab.Wait(packs + ` === "Mine (1 level),Untitled (1 level)"`)
	at := tab.Centre("#editor-discard")
	tab.Drag(at)
	tab.WaitText("#messages", "Deleted Untitled")
	tab.Drag(at)
	tab.Click("#messages button")
	tab.WaitText("#editor-list", "Lone")
	tab.Reload()
	tab.WaitText("#editor-list", "Lone")
	tab.Want(packs, `"Mine (1 level),Untitled (1 level)"`)
}

func TestAClassPageHasTheGoalsButNotTheAnswers(t *testing.T) {
	tab := openEditor(t)
	pasteText(tab, `{"title": "Unit", "exercises": [{"version": 2, "id": "two", "game": "firegrid", "goal": "answer",
		"worlds": [{"width": 4, "height": 1, "player": [0, 0], "facing": "east"}],
		"answer": "moveForward(); moveForward(); // secret", "wrong": [{"program": "turnLeft(); // secret", "say": "Go straight."}]}]}`)
	tab.WaitText("#author-verdict", "Ready")
	if !strings.Contains(contentOf(t, tab.Download("#editor-json")), "// secret") {
		t.Error("the teacher's own file has lost the answer")
	}
	page := tab.Download("#editor-html")
	if strings.Contains(contentOf(t, page), "// secret") {
		t.Error("the class page holds an answer")
	}
	tab.Go("file://" + filepath.ToSlash(page))
	tab.Want(`checkProgram("two", "javascript", "moveForward(); moveForward()").then((row) => row.status)`, `"passed"`)
	tab.Want(`checkProgram("two", "javascript", "turnLeft()").then((row) => row.message.includes("Go straight."))`, "true")
}

func TestAGardenByMouseKeyboardAndTouch(t *testing.T) {
	tab := openEditor(t)
	// between returns a point on the lines of the grid: an edge between neighbours, or a corner between diagonal ones.
	between := func(x1, y1, x2, y2 int) browsertest.Point {
		a, b := editorCell(tab, x1, y1), editorCell(tab, x2, y2)
		return browsertest.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
	}
	pasteText(tab, "Dimension: (5, 3)\nKarel: (1, 1); east")
	tab.WaitText(editorVerdict, "No goal")
	tab.Click("[data-brush=flag]")
	tab.Drag(editorCell(tab, 4, 2))
	tab.WaitText(editorVerdict, "Par 4")
	tab.Click("[data-brush=fence]")
	tab.Drag(between(0, 2, 1, 2), between(0, 0, 1, 1))

	tab.Press("Escape", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight", "Shift+ArrowDown")
	tab.WaitText("#editor-cell", "2,0, south side, fence")
	tab.Press("g", "2", " ")
	tab.WaitText(editorVerdict, "Unsolvable")
	tab.Click("#editor-settings input")
	tab.Press("Control+a", "1", "Enter")
	tab.WaitText(editorVerdict, "action")
	tab.CheckAccess("a garden in the editor")

	tab.Phone()
	tab.Reload()
	tab.WaitText(editorVerdict, "action")
	tab.Wait(inSight("editor-canvas", "editor-palette", "editor-tools", "editor-verdict"))
	tab.Touch(between(0, 1, 1, 1))
	tab.Lift()
	tab.Touch(between(2, 1, 3, 2), between(4, 1, 4, 2), between(4, 1, 5, 2))
	tab.Lift()
	got := contentOf(t, tab.Download("#editor-txt"))
	for _, want := range []string{`"bag":1`, `"fences":[[2,0,"south"],[3,1,"south"],[4,1,"south"],[0,2,"east"]]`, `"seeds":[[2,0,1]]`} {
		if !strings.Contains(got, want) {
			t.Errorf("the draft lacks %s:\n%s", want, got)
		}
	}
}

func TestADamagedLinkStaysInThePasteDialog(t *testing.T) {
	tab := openEditor(t)
	tab.Click("#editor-share")
	link := sharedLinks(tab)[0]
	tab.Press("Escape")
	tab.Click("#editor-paste")
	tab.Type(link[:len(link)-5])
	tab.Click(".sheet .primary")
	tab.WaitText("#paste-error", "cut short")
	tab.Click(".sheet textarea")
	tab.Press("Control+End")
	tab.Type(link[len(link)-5:])
	tab.Click(".sheet .primary")
	tab.WaitText("#title", "A shared level")
}

func TestAKarelWorldDroppedWithItsEndIsAnExercise(t *testing.T) {
	start := fileWith(t, "fetch.w", "Dimension: (3, 1)\nKarel: (1, 1); east\nBeeper: (2, 1); 1")
	end := fileWith(t, "fetch_end.w", "Dimension: (3, 1)\nKarel: (3, 1); east")
	tab := open(t, "")
	tab.Drop("#board", end, start)
	tab.Wait(`location.hash.includes("exercise=fetch")`)
	tab.Want(`checkProgram("fetch", "javascript", "moveForward(); take(); moveForward()").then((row) => row.status)`, `"passed"`)
	tab.Want(`checkProgram("fetch", "javascript", "moveForward(); moveForward()").then((row) => row.status)`, `"failed"`)

	tab.Click("#editor-button")
	tab.Drop("#editor-board", start, end)
	writeProgram(tab, "0", "javascript", "moveForward(); take(); moveForward();")
	tab.WaitText("#author-verdict", "Ready")
}
