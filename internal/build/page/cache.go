package page

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/moby/sys/atomicwriter"

	"example.com/kindling"
)

// keepUnused is how long the page of another version stays in the cache.
const keepUnused = 7 * 24 * time.Hour

// HTML returns index.html. The first call for a version builds it, and says so on progress.
func HTML(progress io.Writer) ([]byte, error) {
	if kindling.Page != "" {
		return []byte(kindling.Page), nil
	}
	path, err := cachePath()
	if html, _ := os.ReadFile(path); err == nil && bytes.HasSuffix(html, []byte("</html>\n")) {
		return html, nil
	}
	fmt.Fprintln(progress, "Building the page. This happens once, and can take half a minute.")
	html, buildErr := build(kindling.Source)
	if buildErr == nil && err == nil {
		store(path, html)
	}
	return html, buildErr
}

// cachePath names the page by all that goes into it.
func cachePath() (string, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	fmt.Fprintln(hash, runtime.Version())
	err = fs.WalkDir(kindling.Source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
			return err
		}
		content, err := kindling.Source.ReadFile(name)
		fmt.Fprintf(hash, "%s %d %s", name, len(content), content)
		return err
	})
	return filepath.Join(dir, "kindling", fmt.Sprintf("page-%x.html", hash.Sum(nil)[:12])), err
}

// store writes the page whole or not at all, and clears out old files.
// It reports nothing: without a cache the next run is only slower.
func store(path string, html []byte) {
	dir := filepath.Dir(path)
	_ = os.MkdirAll(dir, 0o755)
	_ = atomicwriter.WriteFile(path, html, 0o644)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.Contains(entry.Name(), "page-") && time.Since(info.ModTime()) > keepUnused {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
