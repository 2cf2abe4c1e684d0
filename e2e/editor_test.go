package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/kindling/games"
	"example.com/kindling/internal/build/page"
	"example.com/kindling/internal/testkit/browsertest"
)

const editorVerdict = "#editor-verdict[aria-busy=false]"

func openEditor(t testing.TB) *browsertest.Tab {
	t.Helper()
	tab := open(t, "#panel=editor")
	tab.WaitText(editorVerdict, "Unsolvable")
	return tab
}

// editorCell returns the middle of a cell of a board that shows whole.
func editorCell(tab *browsertest.Tab, x, y int) browsertest.Point {
	tab.Run("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
	return browsertest.Eval[browsertest.Point](tab, fmt.Sprintf(`{
		const box = document.querySelector("#editor-canvas").getBoundingClientRect();
		const [columns, rows] = ["width", "height"].map(side => document.querySelector("#editor-" + side).valueAsNumber);
		const cell = (box.width - box.height) / (columns - rows);
		({x: box.x + box.width / 2 + (%d.5 - columns / 2) * cell, y: box.y + box.height / 2 + (%d.5 - rows / 2) * cell})
	}`, x, y))
}

func pasteText(tab *browsertest.Tab, text string) {
	tab.Run(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", ` + browsertest.Quote(text) + `);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
	}`)
}

func wantDraft(t *testing.T, tab *browsertest.Tab, want string) {
	t.Helper()
	if got := contentOf(t, tab.Download("#editor-txt")); got != strings.ReplaceAll(want, "|", "\n")+"\n" {
		t.Errorf("the draft is:\n%swant %s", got, want)
	}
}

func sharedLinks(tab *browsertest.Tab) []string {
	tab.Centre(".sheet input")
	return browsertest.Eval[[]string](tab, `[...document.querySelectorAll(".sheet input")].map(field => field.value)`)
}

func TestDrawTestReloadShareAndWin(t *testing.T) {
	tab := open(t, "")
	tab.Click("#editor-button")
	tab.WaitText(editorVerdict, "no exit")
	tab.Click("[data-brush=exit]")
	tab.Drag(editorCell(tab, 5, 1))
	tab.Click("[data-brush=wall]")
	tab.Drag(editorCell(tab, 4, 1), editorCell(tab, 4, 7))
	tab.Click("[data-brush=door]")
	tab.Drag(editorCell(tab, 4, 1))
	tab.WaitText(editorVerdict, "key")
	tab.WaitText(editorVerdict, "Unsolvable")
	tab.Click("[data-brush=key]")
	tab.Drag(editorCell(tab, 2, 1))
	tab.WaitText(editorVerdict, "Par 4 moves")
	tab.Drag(editorCell(tab, 2, 5))
	tab.WaitText(editorVerdict, "the key at 2,5")
	tab.Click("#editor-name")
	tab.Type("One door")
	tab.CheckAccess("editor")

	tab.Click("#editor-test")
	tab.Press("d", "d", "d", "d")
	tab.WaitText("#banner", "You won")
	tab.CheckAccess("test play")
	tab.Reload()
	tab.Want("gameState().status", `"won"`)
	tab.Click("#testing-back")
	tab.WaitText(editorVerdict, "Par 4 moves")
	tab.Reload()
	tab.WaitText("#editor-list", "One door")
	tab.WaitText(editorVerdict, "the key at 2,5")

	tab.Click("#editor-share")
	link := sharedLinks(tab)[0]
	tab.CheckAccess("share")
	friend := browsertest.NewTab(t)
	friend.Go(link)
	friend.WaitText("#title", "One door")
	friend.Press("d", "d")
	friend.Reload()
	friend.Press("d", "d")
	friend.WaitText("#banner", "You won")

	friend.Click("#menu-button")
	friend.Click("#share")
	tab.Press("Escape")
	pasteText(tab, sharedLinks(friend)[1])
	tab.WaitText("#banner", "You won")
	tab.Go(link[:len(link)-9])
	tab.WaitText("#messages", "cut short")
}

func TestEditorByKeyboardAlone(t *testing.T) {
	tab := openEditor(t)
	pasteText(tab, "@...\n....\n....")
	tab.Wait(`document.querySelector("#editor-width").value === "4"`)
	tab.Press("ArrowUp", "5", "r", " ", "ArrowRight", "ArrowDown", " ", "2", "f", "ArrowRight", "Enter")
	tab.Press("7", "p", " ", "Control+z", "Control+z", "Control+Shift+z", "Delete", "1", "Shift+ArrowDown")
	tab.Press("Tab", "Enter") // Try as a player
	tab.Wait(`gameState().game === "crystals"`)
	tab.Want("gameState().grid", "[[0,5,5,2],[2,5,5,1],[2,2,2,1]]")
	tab.Click("#testing-end")
	tab.WaitText("#title", "Level 1 ·")
}

func TestEditorOnAPhone(t *testing.T) {
	tab := openEditor(t)
	tab.Phone()
	tab.Reload()
	tab.WaitText(editorVerdict, "no exit")
	tab.Tap("[data-add=firegrid]")
	tab.WaitText(editorVerdict, "no fire")
	tab.Tap("#editor-width")
	tab.Press("Control+a", "9", "Enter")
	tab.Tap("[data-brush=fire]")
	tab.Touch(editorCell(tab, 3, 2), editorCell(tab, 4, 2))
	tab.Lift()
	tab.WaitText(editorVerdict, "Par ")
	tab.Want("document.documentElement.scrollWidth", "375")
	tab.CheckAccess("editor on a phone")
	tab.Tap("#editor-test")
	tab.Wait(`gameState().width === 9`)
	tab.Want("gameState().fires", "[[3,2],[4,2]]")

	pasteText(tab, "@"+strings.Repeat(strings.Repeat(".", 40)+"\n", 40)[1:])
	tab.Tap("[data-tool=scroll]")
	middle := tab.Centre("#editor-canvas")
	tab.Touch(middle, browsertest.Point{X: middle.X - 140, Y: middle.Y})
	tab.Lift()
	tab.Tap("[data-brush=exit]")
	tab.Tap("#editor-canvas")
	tab.Wait(`/^1[01],\d+, exit$/.test(document.querySelector("#editor-cell").textContent)`)
}

func TestPacksOpenAndLeaveWhole(t *testing.T) {
	const hostile = "</script><!--<img src=x onerror=window.owned=1>"
	const exercise = `exercise: {"id":"mine","title":"Mine","game":"firegrid","seeds":[1]}`
	tab := open(t, "")
	tab.Drop("#board", fileWith(t, "class.txt", "title: "+hostile+"\nname: "+hostile+"\n@*E\n\nname: Spare\n@#E\n"+exercise))
	tab.WaitText("#editor-list", "Unsolvable")
	tab.Pick("#editor-open", fileWith(t, "bad.csv", "8,x"), fileWith(t, "good.csv", "Sheet;\n7;8"))
	tab.WaitText("#messages", "bad.csv: cell B1")
	tab.WaitText("#editor-list", "Sheet")
	tab.Click("[data-edit=later]")
	tab.Click("#editor-list button:nth-child(2)")
	tab.Click("[data-edit=delete]")
	tab.Wait(`document.querySelector("#editor-list").children.length === 2`)
	want := "title: " + hostile + "|pack id: " + hostile + "||name: " + hostile + "|@*E||name: Sheet|E@||" + exercise
	wantDraft(t, tab, want)
	if got := contentOf(t, tab.Download("#editor-csv")); got != "name: Sheet,\n7,8\n" {
		t.Errorf("the CSV file is %q", got)
	}

	pupil := browsertest.NewTab(t)
	pupil.Go("file://" + filepath.ToSlash(tab.Download("#editor-html")) + "#game=crystals")
	pupil.WaitText("#title", hostile)
	pupil.Press("d", "d")
	pupil.WaitText("#title", "Level 2 · Sheet")
	pupil.Click("#editor-button")
	pupil.WaitText(editorVerdict, "no exit")
	pupil.Click("#editor-own")
	pupil.WaitText("#editor-list", hostile)
	wantDraft(t, pupil, want)

	pack, _ := games.ReadPack("", []byte(contentOf(t, tab.Download("#editor-json"))))
	html, err := page.WithPack(pageHTML(t), pack)
	if err != nil {
		t.Fatal(err)
	}
	exported := browsertest.NewTab(t)
	exported.Go(fileURL(t, html) + "#game=crystals")
	exported.WaitText("#title", hostile)
	for _, each := range []*browsertest.Tab{tab, pupil, exported} {
		each.Want("[window.owned, document.images.length]", "[null,0]")
	}
}

func TestAPhoneShowsTheMapTheBrushesAndTheVerdictAtOnce(t *testing.T) {
	tab := openEditor(t)
	for _, size := range phoneSizes {
		tab.Do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile, chromedp.EmulateTouch))
		tab.Wait(inSight("editor-canvas", "editor-palette", "editor-tools", "editor-verdict", "editor-test"))
	}
}

func TestAClickSurvivesARedrawOfTheList(t *testing.T) {
	tab := open(t, "")
	pasteText(tab, "name: One\n@*E\n\nname: Two\n@E")
	tab.WaitText(editorVerdict, "Par 2")
	tab.ClickWhile("#editor-list button:nth-child(2) span", func() {
		tab.Run(`document.querySelector("[data-add=crystals]").click()`)
		tab.Wait(`document.querySelector("#editor-list").children.length === 3`)
		tab.Run(`document.querySelector("[data-edit=later]").click()`)
		tab.WaitText("#editor-list button:nth-child(2)", "Two")
	})
	tab.WaitText("#editor-list [aria-current=true]", "Two")
}
