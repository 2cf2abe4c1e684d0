package browsertest

import (
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"example.com/kindling/internal/build/page"
)

var builtPage = sync.OnceValues(func() ([]byte, error) { return page.HTML(io.Discard) })

// Page returns index.html.
func Page(t testing.TB) []byte {
	t.Helper()
	html, err := builtPage()
	if err != nil {
		t.Fatal(err)
	}
	return html
}

// FileURL writes a page to a folder of its own, and returns its address.
func FileURL(t testing.TB, html []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "index.html")
	if err := os.WriteFile(path, html, 0o644); err != nil {
		t.Fatal(err)
	}
	return "file://" + filepath.ToSlash(path)
}

// Open shows index.html at a fragment such as "#game=crystals", in a clean profile.
func Open(t testing.TB, fragment string) *Tab {
	t.Helper()
	tab := NewTab(t)
	tab.Go(FileURL(t, Page(t)) + fragment)
	return tab
}
