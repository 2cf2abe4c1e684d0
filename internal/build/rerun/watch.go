package rerun

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"example.com/kindling/internal/build/scaffold"
)

// quiet is how long the folder must be still. An editor saves a file in several steps.
const quiet = 30 * time.Millisecond

// watch reports each save of the program in dir, until ctx ends.
func watch(ctx context.Context, dir string) (<-chan struct{}, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = watcher.Close() })
	saves := make(chan struct{}, 1)
	report := func() {
		select {
		case saves <- struct{}{}:
		default: // one is waiting already
		}
	}
	go func() {
		settled := time.AfterFunc(quiet, report)
		settled.Stop()
		for {
			select {
			case event, open := <-watcher.Events:
				if !open {
					return
				}
				if event.Has(fsnotify.Create) {
					_ = addFolders(watcher, event.Name) // it may be a file, or gone already
				}
				if event.Op != fsnotify.Chmod && isPartOfProgram(dir, event.Name) {
					settled.Reset(quiet)
				}
			case err := <-watcher.Errors:
				if err != nil { // events were lost, and one may have been a save
					settled.Reset(quiet)
				}
			}
		}
	}()
	return saves, addFolders(watcher, dir)
}

func addFolders(watcher *fsnotify.Watcher, dir string) error {
	folders, _, err := scaffold.OwnFiles(dir)
	for _, folder := range folders {
		if err := watcher.Add(filepath.Join(dir, folder)); err != nil {
			return err
		}
	}
	return err
}

// isPartOfProgram leaves out other files, since the program itself may write those.
func isPartOfProgram(dir, file string) bool {
	name := filepath.Base(file)
	if strings.HasPrefix(name, ".") || strings.HasSuffix(name, "_test.go") {
		return false
	}
	if name == "go.mod" || filepath.Ext(name) == ".go" {
		return true
	}
	loaded, _ := scaffold.LoadedFiles(dir) // the next build reports a folder that cannot be read
	return slices.ContainsFunc(loaded, func(name string) bool { return filepath.Join(dir, name) == filepath.Clean(file) })
}
