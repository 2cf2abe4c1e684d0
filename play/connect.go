//go:build !js

package play

import (
	"fmt"
	"os"
	"strings"

	"example.com/kindling/internal/page/loopback"
)

// connect serves the tab, and opens one unless one is open already.
func connect(messages chan<- message) {
	listener, err := loopback.ListenForTab(os.Getenv("KINDLING_ADDR"))
	if err != nil {
		report("play.Run: KINDLING_ADDR: " + err.Error())
		os.Exit(2)
	}
	go func() {
		err := loopback.ServeTab(listener, newSite(messages), os.Getenv("KINDLING_NO_OPEN") == "", os.Stderr)
		report("play.Run: " + err.Error())
		os.Exit(2)
	}()
	report("Playing at http://" + listener.Addr().String() + "/ (Ctrl+C stops)") // "kindling run" reads this
}

func sourceLine(file string, line int) string {
	source, _ := os.ReadFile(file) // without the file, the failure goes without its source
	if lines := strings.Split(string(source), "\n"); line >= 1 && line <= len(lines) {
		return strings.TrimSpace(lines[line-1])
	}
	return ""
}

func report(text string) { fmt.Fprintln(os.Stderr, text) }
