package library

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/kindling/internal/testkit/browsertest"
)

const cornerPixel = `[...document.getElementById("picture").getContext("2d").getImageData(1, 1, 1, 1).data].join()`

func open(t testing.TB, name string) *browsertest.Tab {
	url, _ := start(t, name, "127.0.0.1:0")
	tab := browsertest.NewTab(t)
	tab.Go(url)
	tab.WaitText("#mode", "Running")
	return tab
}

func pause(tab *browsertest.Tab) {
	tab.Click("#pause")
	tab.WaitText("#mode", "Paused")
}

func TestKeysMouseAndTime(t *testing.T) {
	tab := open(t, "probe")
	tab.WaitText("#title", "A <b>probe</b>")
	tab.Wait(`Number(document.getElementById("time").max) > 3`)
	pause(tab)
	tab.Press(" ", "Shift+A", "Control+l")
	tab.Down("ArrowLeft")
	tab.Repeat("ArrowLeft")
	tab.Up("ArrowLeft")
	tab.WaitText("#world", `Keys: ["space", "a", "left"],`+"\n"+`  up: "left"`)
	tab.WaitText("#mode", "Paused") // Space went to the game, not to the button that was clicked
	tab.Click("#picture")
	tab.WaitText("#world", `Click: {Action: "down", X: 300, Y: 200}`)
	tab.CheckAccess("a paused program")

	tab.Run(`document.getElementById("time").focus()`)
	// Each view sets the slider, so one that came late would undo the next key.
	for ticks, key := range []string{"Home", "ArrowRight", "ArrowRight"} {
		tab.Press(key)
		tab.WaitText("#world", fmt.Sprintf("Ticks: %d,", ticks))
	}
	tab.Click("#step")
	tab.WaitText("#world", "Ticks: 3,")

	tab.Click("#pause")
	tab.Press("q")
	tab.WaitText("#mode", "Finished")
	tab.WaitText("#world", `Keys: ["q"]`)
	tab.Want(cornerPixel, `"0,255,0,255"`)
	tab.Press("Enter")
	tab.WaitText("#mode", "Running")
}

func TestPanicShowsTheLearnersLine(t *testing.T) {
	tab := open(t, "probe")
	tab.Press("b", "x")
	tab.WaitText("#cause", "picture.Circle: radius must be 0 or more, but it is -5")
	tab.WaitText("#place", "programs_test.go:")
	tab.WaitText("#place", "pressProbe")
	tab.WaitText("#source", "picture.Circle(-5, picture.Solid, picture.Red)")
	if script := tab.Text("#script"); !strings.Contains(script, "press b") || !strings.HasSuffix(script, "press x") {
		t.Errorf("the events shown are %q", script)
	}
	tab.CheckAccess("a panic")
	tab.Click("#restart")
	tab.WaitText("#mode", "Running")
}

func TestEndlessLoopIsPointedOut(t *testing.T) {
	tab := open(t, "probe")
	tab.Press("z")
	// A view from before the key may answer the first click.
	tab.Wait(`(document.getElementById("pause").click(), document.getElementById("notice").innerText.includes("a loop that never ends"))`)
}

func TestRerunReusesTheTab(t *testing.T) {
	url, stop := start(t, "still", "127.0.0.1:0")
	tab := browsertest.NewTab(t)
	tab.Go(url)
	tab.Centre("#picture")
	stop()
	tab.WaitText("#notice", "Run it again")
	start(t, "bare", strings.Trim(strings.TrimPrefix(url, "http:"), "/"))
	tab.Do(chromedp.WaitVisible("#blank")) // this kind of wait survives the tab's reload
	tab.WaitText("#world", "41")
	tab.WaitText("#blank", "no Draw function")
}

func TestPhone(t *testing.T) {
	url, _ := start(t, "probe", "127.0.0.1:0")
	tab := browsertest.NewTab(t)
	tab.Phone()
	tab.Go(url)
	tab.Tap(`#buttons [aria-label="space"]`)
	tab.WaitText("#world", `Keys: ["space"],`+"\n"+`  up: "space"`)
	tab.Touch(tab.Centre(`#buttons [aria-label="down"]`))
	tab.Wait(`document.getElementById("world").textContent.match(/"down"/g)?.length >= 3`) // however the list wraps
	tab.Lift()
	tab.Want(`[document.documentElement.scrollWidth, document.getElementById("picture").width]`, `[375,1053]`)
	tab.CheckAccess("a phone")

	tab.Do(chromedp.EmulateViewport(667, 375, chromedp.EmulateMobile, chromedp.EmulateTouch))
	tab.Wait(`(() => {
		const [picture, keys] = ["picture", "buttons"].map((id) => document.getElementById(id).getBoundingClientRect());
		return picture.right <= keys.left && keys.right <= innerWidth && keys.bottom + scrollY <= innerHeight;
	})()`)
}

func TestAnotherSiteCannotConnect(t *testing.T) {
	url, _ := start(t, "probe", "127.0.0.1:0")
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer other.Close()
	tab := browsertest.NewTab(t)
	tryToConnect := `new Promise(done => Object.assign(new WebSocket(` + browsertest.Quote("ws"+strings.TrimPrefix(url, "http")+"socket") + `),
		{onopen: () => done(true), onerror: () => done(false)}))`
	tab.Go(other.URL)
	tab.Want(tryToConnect, "false")
	tab.Go(url)
	tab.Want(tryToConnect, "true")
}
