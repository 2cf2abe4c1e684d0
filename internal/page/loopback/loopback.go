// Package loopback serves pages to this computer's own browser, and to nobody else.
package loopback

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"syscall"
	"time"

	"github.com/pkg/browser"
)

// ErrTaken is the error of Listen when another program has the port.
var ErrTaken = errors.New("the port is taken")

// windowsAddressInUse is WSAEADDRINUSE, which Windows reports in place of EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

// Listen listens on HOST:PORT, where the host must be this computer. An empty host is 127.0.0.1.
func Listen(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("the address %q is not HOST:PORT, like 127.0.0.1:8080", address)
	}
	if host == "" || host == "localhost" {
		host = "127.0.0.1"
	}
	if !isLocal(host) {
		return nil, fmt.Errorf("%s is not a loopback address: Kindling serves this computer only, so use 127.0.0.1", host)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("cannot listen on %s: %w", address, ErrTaken)
	}
	return listener, err
}

func isLocal(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// Serve answers requests until the listener closes. It refuses any that another
// site could have made: one for another host name, or from another origin.
func Serve(listener net.Listener, handler http.Handler) error {
	server := http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		if !isLocal((&url.URL{Host: r.Host}).Hostname()) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "Kindling answers its own page only.", http.StatusForbidden)
			return
		}
		handler.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}

// Open shows an address in the user's browser, or asks them to. It may not
// return until the browser closes.
func Open(address string, messages io.Writer) {
	browser.Stdout, browser.Stderr = nil, nil
	if browser.OpenURL(address) != nil {
		fmt.Fprintf(messages, "No browser could be opened. Open %s in one yourself.\n", address)
	}
}
