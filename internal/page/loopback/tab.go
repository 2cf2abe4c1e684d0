package loopback

import (
	"io"
	"net"
	"net/http"
	"strconv"
	"time"
)

const (
	// firstTabPort is tried first, so that the tab of a program's last run finds this one.
	firstTabPort = 7428
	// reconnectWait is how long such a tab has to show itself before another is opened.
	reconnectWait = 700 * time.Millisecond
)

// ListenForTab listens at an address or, given "", where learners' programs usually do.
func ListenForTab(address string) (net.Listener, error) {
	if address != "" {
		return Listen(address)
	}
	for port := firstTabPort; port < firstTabPort+20; port++ {
		if listener, err := Listen(":" + strconv.Itoa(port)); err == nil {
			return listener, nil
		}
	}
	return Listen(":0")
}

// ServeTab is like [Serve]. If asked to, it also opens a tab, unless one is open already.
func ServeTab(listener net.Listener, handler http.Handler, open bool, messages io.Writer) error {
	if !open {
		return Serve(listener, handler)
	}
	opening := time.AfterFunc(reconnectWait, func() { Open("http://"+listener.Addr().String()+"/", messages) })
	return Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		opening.Stop()
		handler.ServeHTTP(w, r)
	}))
}
