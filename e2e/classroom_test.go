package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestPupilsShareADeviceAndHandIn(t *testing.T) {
	tab := open(t, "#exercise=first-steps")
	tab.WriteCode("// by Ada")
	tab.Click("#code-menu-button")
	tab.Click("#code-hand-in")
	tab.Type("Ada Lovelace")
	file := tab.Download("dialog form button")
	tab.WaitText("#messages", "Ada Lovelace - Learn to program.kindling.json")
	tab.WaitText("#pupil", "Ada Lovelace")

	tab.Click("#pupil")
	tab.CheckAccess("not me")
	tab.Click("[data-pupil=new]")
	tab.Type("Ben")
	tab.ClickToReload("dialog form button")
	tab.WaitText("#pupil", "Ben")
	tab.WriteCode("// by Ben")
	tab.Click("#pupil")
	tab.ClickToReload("[data-pupil=other]")
	tab.WaitText("#code-panel", "// by Ada")

	home := open(t, "#exercise=first-steps")
	home.Click("#menu-button")
	home.Pick("#open-file", file)
	home.WaitText("#code-panel", "// by Ada")
	home.WaitText("#pupil", "Ada Lovelace")
}

func TestADoubleClickLeavesTheFocusWhereItsFirstClickPutIt(t *testing.T) {
	tab := open(t, "#exercise=first-steps")
	tab.DoubleClick("#pupil")
	tab.Want(`[document.activeElement.id, String(getSelection())]`, `["pupil-name",""]`)
}

func TestBackAfterALinkReturnsToThePlayersGame(t *testing.T) {
	tab := open(t, "")
	tab.Press("ArrowLeft")
	own := tab.JSON("gameState()")
	tab.Run(`location.hash = "#game=firegrid&seed=7"`)
	tab.WaitText("#notice", "Your own game is waiting")
	tab.Press("ArrowRight", "ArrowRight")
	tab.Back()
	tab.Wait(`gameState().actions === 1`)
	tab.Want("gameState()", own)
	tab.Click("#menu-button")
	tab.Click("#unfinished")
	tab.CheckAccess("unfinished games")
	tab.Run(`[...document.querySelectorAll(".choice-card")].find((b) => b.firstChild.data.endsWith("Seed 7")).click()`)
	tab.Want("gameState().actions", "2")
}

func TestTheQuestionAndTheBannerTakeOnlyWhatIsMeantForThem(t *testing.T) {
	tab := open(t, "#game=firegrid&seed=7")
	tab.Press("ArrowLeft", "Enter")
	cancel := tab.Centre("#prompt-cancel")
	for count := range 2 { // the first click leaves another button under the pointer
		tab.Do(chromedp.MouseClickXY(cancel.X, cancel.Y, chromedp.ClickCount(count+1)))
	}
	tab.Want(fmt.Sprintf(`document.elementFromPoint(%f, %f).dataset.action`, cancel.X, cancel.Y), `"new"`)
	tab.Want("gameState().actions", "1")

	tab.Press("Enter")
	tab.Click("#canvas")
	tab.Press("3")
	tab.Type(",4")
	tab.Click("#canvas")
	tab.Press("Enter")
	tab.Wait(`String(gameState().object) === "3,4"`)

	tab.Run(`loadGame({game: "crystals", grid: [[0, 5, 7]], start: [0, 0]}); move("d")`)
	at := tab.Centre("#banner strong")
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		tab.Do(chromedp.MouseEvent(kind, at.X, at.Y, chromedp.ButtonRight, chromedp.ClickCount(1)))
	}
	tab.Want("gameState().status", `"dead"`)
}

func TestNothingMovesUnderAFinger(t *testing.T) {
	const boxes = `["#pad", "#buttons", "#buttons > :last-child"].map((s) => document.querySelector(s).getBoundingClientRect())`
	const countersShow = `[...document.querySelectorAll("#counters div")].every((c) => {
		const box = c.getBoundingClientRect();
		return c.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)) && box.right <= innerWidth;
	})`
	for _, size := range [][2]int64{{320, 568}, {390, 664}} {
		tab := browsertest.NewTab(t)
		tab.Do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile, chromedp.EmulateTouch))
		tab.Go(fileURL(t, pageHTML(t)))
		before := tab.JSON(boxes)
		tab.Tap("[data-key=enter]")
		tab.Centre("#prompt")
		tab.Want(boxes, before)
		tab.Tap("[data-game=crystals]")
		tab.WaitText("#title", "Level 1")
		before = tab.JSON(boxes)
		tab.Run(`location.hash = "#game=crystals&level=22"`)
		tab.WaitText("#title", "Level 22")
		tab.Tap("[data-action=hint]")
		tab.WaitText("#notice", "Hint:")
		tab.Want(boxes, before)
		tab.Want(countersShow, "true")
		tab.Want(`document.querySelector("#buttons").getBoundingClientRect().bottom + scrollY <= innerHeight`, "true")
	}
}

func TestThePageSaysWhatAHostForbids(t *testing.T) {
	headers := map[string][2]string{
		"/charset":    {"Content-Type", "text/html; charset=windows-1252"},
		"/no-scripts": {"Content-Security-Policy", "sandbox"},
		"/no-inline":  {"Content-Security-Policy", "script-src 'self'"},
		"/no-workers": {"Content-Security-Policy", "worker-src 'none'"},
	}
	page := pageHTML(t)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		if r.URL.Path == "/course" {
			_, _ = fmt.Fprint(w, `<iframe src="/charset" sandbox="allow-scripts allow-same-origin" width="700" height="500"></iframe>`)
			return
		}
		if header, ok := headers[r.URL.Path]; ok {
			w.Header().Set(header[0], header[1])
			_, _ = w.Write(page)
		}
	}))
	defer host.Close()

	tab := browsertest.NewTab(t)
	for _, path := range []string{"/no-scripts", "/no-inline"} {
		tab.Go(host.URL + path)
		if text := tab.Text("body"); !strings.Contains(text, "does not let it run scripts") || strings.Contains(text, "too old") {
			t.Errorf("%s: %s", path, text)
		}
	}
	tab.Go(host.URL + "/no-workers")
	tab.Press("h")
	tab.WaitText("#notice", "tab of its own")
	pasteText(tab, "@*E")
	tab.WaitText("#messages", "tab of its own")

	tab.Go(host.URL + "/course")
	const inner = `frames[0].document.querySelector`
	tab.Wait(inner + `("#export-saves")`)
	tab.Want(inner+`("#no-scripts").offsetHeight`, "0")
	tab.Run(inner + `("#export-saves").click()`)
	tab.Run(inner + `("#messages button").click()`)
	tab.Want(inner+`("dialog textarea").value.startsWith('{"kindling_saves"')`, "true")
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	// No browser here lacks the feature, so the page asks for one that none has.
	tab := browsertest.NewTab(t)
	tab.Go(fileURL(t, []byte(strings.Replace(string(pageHTML(t)), "selector(:popover-open)", "selector(:no-such-thing)", 1))))
	tab.WaitText("#old-browser", "Safari 17.5")
}

func TestWorkBringsAReminderAndARequestToKeepIt(t *testing.T) {
	tab := browsertest.NewTab(t)
	tab.BeforeLoad(`if (navigator.storage) navigator.storage.persist = async () => (window.asked = true)`)
	tab.Go(fileURL(t, pageHTML(t)) + "#exercise=first-steps")
	tab.WriteCode("// work")
	tab.Wait("window.asked")
	tab.Run(`const now = Date.now(); Date = class extends Date { getTime() { return now + 3600_000 } }`)
	tab.WriteCode("// more work")
	tab.WaitText("#messages", "only in this browser")
}
