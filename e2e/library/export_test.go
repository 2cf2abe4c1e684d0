package library

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/kindling/internal/build/page"
	"example.com/kindling/internal/testkit/browsertest"
)

func openExported(t testing.TB, dir string) (tab *browsertest.Tab, size int) {
	tab = browsertest.NewTab(t)
	html, err := page.Program(dir, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "index.html")
	if err := os.WriteFile(path, html, 0o644); err != nil {
		t.Fatal(err)
	}
	tab.Go("file://" + filepath.ToSlash(path))
	waitHidden(tab, "mode", "Running")
	return tab, len(html)
}

func TestExportedProgramRunsFromAFile(t *testing.T) {
	tab, size := openExported(t, "testdata/tally")
	if size > 1_200_000 {
		t.Errorf("the page is %d bytes", size)
	}
	tab.Want(`[document.title, performance.getEntriesByType("resource").length]`, `["Tally </script>",0]`)
	tab.Wait(`Number(document.getElementById("time").max) > 3`)
	tab.Press("a", "b", "c")
	waitHidden(tab, "mode", "Finished")
	tab.CheckAccess("an exported game")
	tab.Click("#again")
	waitHidden(tab, "mode", "Running")
	tab.Press("a", "Escape")
	tab.WaitText("#place", "main.go:18, in score")
}

// Each sound that begins is noted, with the length of its recording if it has one.
const listen = `globalThis.heard = [];
	for (const {prototype} of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
		const start = prototype.start;
		prototype.start = function (...args) { heard.push(this.buffer?.duration.toFixed(1) ?? "tone"); start.apply(this, args) };
	}`

const middlePixel = `(c => c.width && c.getContext("2d").getImageData(c.width / 2, c.height / 2, 1, 1).data.join())(document.getElementById("picture") ?? {})`

func TestAnExportedGameHasItsSpriteSoundAndBestScore(t *testing.T) {
	tab, _ := openExported(t, "testdata/arcade")
	tab.Want(middlePixel, `"0,128,128,255"`)
	tab.Want(`[...document.querySelectorAll("button, input, summary")].filter(e => e.checkVisibility()).map(e => e.id)`, `["pause","restart","sound","full"]`)
	tab.Run(listen)
	tab.Press("a")
	tab.Wait(`heard.join() == "tone,tone,0.1"`)
	tab.Click("#sound")
	tab.Press("a")
	waitHidden(tab, "world", "Best: 2")
	tab.Want(`heard.length`, "3")
	tab.Click("#restart")
	waitHidden(tab, "world", "Score: 0, Best: 2")

	other := tab.Sibling()
	other.Go(browsertest.Eval[string](tab, "location.href"))
	waitHidden(other, "world", "Score: 0, Best: 2")
	other.Press("a", "a", "a")
	waitHidden(other, "world", "Best: 3")
	other.Click("#full")
	other.Wait(`document.fullscreenElement && document.getElementById("picture").clientHeight > innerHeight * 0.8`)
	other.Click("#full")
	other.Wait(`!document.fullscreenElement`)
	other.Phone()
	other.Reload()
	waitHidden(other, "world", "Score: 0, Best: 3")
	other.Tap("#buttons button")
	waitHidden(other, "world", "Score: 1")
	other.Want(`[document.documentElement.scrollWidth <= innerWidth, document.documentElement.scrollHeight <= innerHeight]`, "[true,true]")
}

func TestExportRefusesWhatIsNoGame(t *testing.T) {
	for dir, want := range map[string]string{
		"../../world":                     "must say package main",
		"../../internal/draw/font/widths": "does not call play.Run",
	} {
		if _, err := page.Program(dir, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", dir, err)
		}
	}
}

// waitHidden waits for text in one of the author's tools, which a shared game keeps out of sight.
func waitHidden(tab *browsertest.Tab, id, text string) {
	tab.Wait(`document.getElementById("` + id + `")?.textContent.includes("` + text + `")`)
}
