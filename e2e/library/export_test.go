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
	tab.WaitText("#mode", "Running")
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
	tab.WaitText("#mode", "Finished")
	tab.CheckAccess("an exported game")
	tab.Click("#again")
	tab.WaitText("#mode", "Running")
	tab.Press("a", "Escape")
	tab.WaitText("#place", "main.go:18, in score")
	tab.Click("summary")
	tab.WaitText("#world", "Score: 1")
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
