//go:build !js

package play

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/pkg/browser"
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
		report("play.Run: " + (&http.Server{Handler: site, ReadHeaderTimeout: time.Minute}).Serve(listener).Error())
		os.Exit(2)
	}()
	address := "http://" + listener.Addr().String() + "/"
	report("Playing at " + address + " (Ctrl+C stops)")
	if os.Getenv("KINDLING_NO_OPEN") != "" {
		return
	}
	go func() {
		time.Sleep(reconnectWait)
		browser.Stdout, browser.Stderr = nil, nil
		if !site.visited.Load() && browser.OpenURL(address) != nil {
			report("No browser could be opened. Go to that address in one.")
		}
	}()
}

func listen(address string) (net.Listener, error) {
	if address != "" {
		if !loopback(address) {
			return nil, fmt.Errorf("KINDLING_ADDR must be a loopback address such as 127.0.0.1:8000, but it is %q", address)
		}
		return net.Listen("tcp", address)
	}
	for port := firstPort; port < firstPort+20; port++ {
		if listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port)); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", "127.0.0.1:0")
}

func loopback(address string) bool {
	host, _, _ := net.SplitHostPort(address)
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

func sourceLine(file string, line int) string {
	source, _ := os.ReadFile(file) // without the file, the failure goes without its source
	if lines := strings.Split(string(source), "\n"); line >= 1 && line <= len(lines) {
		return strings.TrimSpace(lines[line-1])
	}
	return ""
}

func report(text string) { fmt.Fprintln(os.Stderr, text) }
