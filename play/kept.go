//go:build !js

package play

import (
	"errors"
	"io/fs"
	"os"
	"strings"
)

// keptFile holds what a program keeps between runs, in the folder that it is run from.
const keptFile = "kindling-kept.json"

// openShelf tells the session what the last run kept, and returns the function that stores a new value.
func openShelf(messages chan<- message) (store func(kept string)) {
	file, err := os.ReadFile(keptFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		report("play.Run: what was kept cannot be read: " + err.Error())
	}
	stored := strings.TrimSpace(strings.TrimPrefix(string(file), "\ufeff"))
	messages <- message{text: "kept " + stored}
	complained := false
	return func(kept string) {
		if kept == "" || kept == stored {
			return
		}
		stored = kept
		// By way of another file, so that Ctrl+C cannot leave half a value.
		const draft = "." + keptFile
		err := os.WriteFile(draft, []byte(kept+"\n"), 0o644)
		if err == nil {
			err = os.Rename(draft, keptFile)
		}
		if err != nil && !complained {
			complained = true
			report("play.Run: nothing can be kept for the next run: " + err.Error())
		}
	}
}
