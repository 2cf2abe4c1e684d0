//go:build !js

package play

import (
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"time"

	"example.com/kindling/internal/page/loopback"
)

const (
	// firstPort is tried first, so that the tab of the last run finds this one.
	firstPort = 7428
	// reconnectWait is how long such a tab has to show itself before another is opened.
	reconnectWait = 700 * time.Millisecond
)

// connect serves the tab, and opens one unless one is open already.
func connect(messages chan<- message) {
	listener, err := listen(os.Getenv("KINDLING_ADDR"))
	if err != nil {
		report("play.Run: " + err.Error())
		os.Exit(2)
	}
	site := newSite(messages)
	go func() {
		report("play.Run: " + loopback.Serve(listener, site).Error())
		os.Exit(2)
	}()
	address := "http://" + listener.Addr().String() + "/"
	report("Playing at " + address + " (Ctrl+C stops)")
	if os.Getenv("KINDLING_NO_OPEN") != "" {
		return
	}
	go func() {
		if time.Sleep(reconnectWait); !site.visited.Load() {
			loopback.Open(address, os.Stderr)
		}
	}()
}

func listen(address string) (net.Listener, error) {
	if address != "" {
		listener, err := loopback.Listen(address)
		if err != nil {
			return nil, fmt.Errorf("KINDLING_ADDR: %w", err)
		}
		return listener, nil
	}
	for port := firstPort; port < firstPort+20; port++ {
		if listener, err := loopback.Listen(":" + strconv.Itoa(port)); err == nil {
			return listener, nil
		}
	}
	return loopback.Listen(":0")
}

func sourceLine(file string, line int) string {
	source, _ := os.ReadFile(file) // without the file, the failure goes without its source
	if lines := strings.Split(string(source), "\n"); line >= 1 && line <= len(lines) {
		return strings.TrimSpace(lines[line-1])
	}
	return ""
}

func report(text string) { fmt.Fprintln(os.Stderr, text) }
