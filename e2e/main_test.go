// Package e2e tests the exported index.html in real Chromium, with real input.
package e2e

import (
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"example.com/kindling/internal/browsertest"
	"example.com/kindling/internal/page"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

var builtPage = sync.OnceValues(func() ([]byte, error) { return page.HTML(io.Discard) })

// pageHTML returns index.html.
func pageHTML(t testing.TB) []byte {
	t.Helper()
	html, err := builtPage()
	if err != nil {
		t.Fatal(err)
	}
	return html
}

// fileURL writes a page to a folder of its own, and returns its address.
func fileURL(t testing.TB, html []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "index.html")
	if err := os.WriteFile(path, html, 0o644); err != nil {
		t.Fatal(err)
	}
	return "file://" + filepath.ToSlash(path)
}

// open shows index.html at a fragment such as "#game=crystals", in a clean profile.
func open(t testing.TB, fragment string) *browsertest.Tab {
	t.Helper()
	tab := browsertest.NewTab(t)
	tab.Go(fileURL(t, pageHTML(t)) + fragment)
	return tab
}
