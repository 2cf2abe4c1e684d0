package page

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/moby/sys/atomicwriter"
)

// mostKept is how many entries a cache holds. One version of the page takes about a dozen.
const mostKept = 60

// A cache is a folder of things that are slow to make, each named by a hash of its inputs.
// An entry is there whole or not at all, so several commands can build at once.
type cache string

// openCache returns the user's cache or, if that cannot be written, one that lasts until done is called.
func openCache() (kept cache, done func(), err error) {
	dir, err := os.UserCacheDir()
	dir = filepath.Join(dir, "kindling", "page")
	if err == nil && os.MkdirAll(dir, 0o755) == nil {
		return cache(dir), func() {}, nil
	}
	dir, err = os.MkdirTemp("", "kindling-cache-")
	return cache(dir), func() { _ = os.RemoveAll(dir) }, err
}

// text returns an entry, and makes it if it is not there.
func (c cache) text(kind, key string, create func() (string, error)) (string, error) {
	path := c.use(kind, key)
	if text, err := os.ReadFile(path); err == nil {
		return string(text), nil
	}
	text, err := create()
	if err == nil {
		_ = atomicwriter.WriteFile(path, []byte(text), 0o644) // Without it the next run is only slower.
		c.trim()
	}
	return text, err
}

// folder returns the path of an entry that is a folder, and has it filled if it is not there.
func (c cache) folder(kind, key string, fill func(dir string) error) (string, error) {
	path := c.use(kind, key)
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	draft, err := os.MkdirTemp(string(c), "draft-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(draft) }()
	if err := fill(draft); err != nil {
		return "", err
	}
	_ = os.Rename(draft, path) // This fails if another command was quicker, and its folder is as good.
	_, err = os.Stat(path)
	return path, err
}

// use returns the path of an entry, and notes that it is still wanted.
func (c cache) use(kind, key string) string {
	path := filepath.Join(string(c), kind+"-"+key)
	_ = os.Chtimes(path, time.Time{}, time.Now())
	return path
}

// trim removes the entries that have gone unused for longest.
func (c cache) trim() {
	entries, _ := os.ReadDir(string(c))
	var infos []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			infos = append(infos, info)
		}
	}
	slices.SortFunc(infos, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range infos[min(mostKept, len(infos)):] {
		// Moved first, so that no half of a folder is ever left under its name.
		doomed := filepath.Join(string(c), "old-"+info.Name())
		_ = os.Rename(filepath.Join(string(c), info.Name()), doomed)
		_ = os.RemoveAll(doomed)
	}
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:12])
}

// hashFiles is a key that changes with the files that matter, and with the version of Go.
func hashFiles(source fs.FS, matters func(file string) bool) string {
	all := []byte(runtime.Version())
	_ = fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error { // Embedded files can always be read.
		if err == nil && !entry.IsDir() && matters(name) {
			content, _ := fs.ReadFile(source, name)
			all = fmt.Appendf(all, "%s %s\n", name, hash(content))
		}
		return err
	})
	return hash(all)
}
