package browsertest

import (
	"context"
	"time"

	"github.com/chromedp/chromedp"
)

// Go loads a page afresh, and waits for kindlingReady if it has one.
func (tab *Tab) Go(url string) {
	tab.t.Helper()
	for _, address := range []string{"about:blank", url} {
		tab.replacePage(func() { tab.Do(chromedp.Navigate(address)) })
	}
}

// Reload reloads the page, and waits for kindlingReady if it has one.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.replacePage(func() { tab.Do(chromedp.Reload()) })
}

// ClickToReload clicks an element that makes the page load again, and waits for kindlingReady.
func (tab *Tab) ClickToReload(selector string) {
	tab.t.Helper()
	tab.replacePage(func() { tab.Click(selector) })
}

// replacePage calls leave, and waits until the next page is ready.
// chromedp's own wait is not enough, because it also ends when the old page changes its address.
func (tab *Tab) replacePage(leave func()) {
	tab.t.Helper()
	tab.Run("globalThis.isOldPage = true")
	leave()
	ctx, cancel := context.WithTimeout(tab.Ctx, patience)
	defer cancel()
	isLoaded := chromedp.Evaluate[bool](`!globalThis.isOldPage && document.readyState === "complete"`)
	for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		if loaded, _ := chromedp.Run(ctx, isLoaded); loaded { // This fails while the old page goes.
			tab.Run("globalThis.kindlingReady")
			return
		}
	}
	tab.t.Fatal("the next page never loaded")
}

// Back presses the browser's Back button, and waits until the page has been told.
func (tab *Tab) Back() {
	tab.t.Helper()
	tab.travel(-1)
}

// Forward is Back, the other way.
func (tab *Tab) Forward() {
	tab.t.Helper()
	tab.travel(1)
}

func (tab *Tab) travel(steps int) {
	tab.t.Helper()
	tab.Run(`globalThis.hasTravelled = false;
		addEventListener("popstate", () => { globalThis.hasTravelled = true; }, {once: true});
		history.go(` + Quote(steps) + `)`)
	tab.Wait("globalThis.hasTravelled")
}
