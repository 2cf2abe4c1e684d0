package e2e

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/cdproto/page"

	"example.com/kindling/internal/testkit/browsertest"
)

// openSlowly shows the page from a host that holds back the named part, and all after it, until finish is called.
func openSlowly(t *testing.T, fragment, part string) (tab *browsertest.Tab, finish func()) {
	html := pageHTML(t)
	cut := bytes.Index(html, []byte(` id="part-`+part)) + 100
	rest := make(chan struct{})
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=iso-8859-1")
		_, _ = w.Write(html[:cut])
		w.(http.Flusher).Flush()
		select {
		case <-rest:
			_, _ = w.Write(html[cut:])
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(host.Close)
	tab = browsertest.NewTab(t)
	browsertest.Call(tab, page.Navigate, page.NavigateParams{URL: host.URL + fragment})
	tab.Wait(`performance.getEntriesByName("first-frame").length`)
	return tab, func() { close(rest) }
}

func TestThePageWorksBeforeItsPartsHaveCome(t *testing.T) {
	tab, finish := openSlowly(t, "#game=crystals", "course")
	tab.Press("d")
	tab.Want("[document.readyState, gameState().moves]", `["loading",1]`)
	tab.Click("#menu-button")
	tab.Click("#show-licences")
	finish()
	tab.WaitText("dialog[open]", "Go (BSD-3-Clause)")
}

func TestAPageThatWasCutShortSaysSo(t *testing.T) {
	html := pageHTML(t)
	tab := browsertest.NewTab(t)
	tab.Go(browsertest.FileURL(t, html[:bytes.Index(html, []byte(` id="part-`))+100]))
	tab.Click("#menu-button")
	tab.Click("#show-licences")
	tab.WaitText("#messages", "Part of this page is missing")
}

func TestAClassPageIsWholeThoughSavedWhileThePageLoads(t *testing.T) {
	tab, finish := openSlowly(t, "#panel=editor", "marking")
	dropFile(tab, "body", "pack.json", browsertest.Quote(`{"title": "Twice", "levels": [{"grid": [[0, 7]], "start": [0, 0]}], "exercises": [
		{"id": "double", "function": "double", "starter": "// here", "cases": [{"args": [2], "want": 4}]}]}`))
	tab.Wait(`document.querySelector("#editor-packs option:checked")?.textContent.includes("Twice")`)
	tab.Run(`URL.createObjectURL = (blob) => { globalThis.saved = blob; return "#"; }; HTMLAnchorElement.prototype.click = () => {}; 0`)
	tab.Click("#editor-html")
	finish()
	tab.Wait("globalThis.saved")
	html := "\ufeff" + browsertest.Eval[string](tab, "saved.text()")
	if len(html) > 3_600_000 {
		t.Errorf("a page with no Python exercise has %d bytes", len(html))
	}
	tab.Go(browsertest.FileURL(t, []byte(html)) + "#exercise=double")
	tab.Want(browsertest.Code, `"// here\n"`)
	tab.Want(`document.querySelector("#code-language").innerText.trim()`, `"JavaScript"`)
}
