package rerun

import (
	_ "embed"
	"html"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
)

//go:embed problem.html
var problemPage string

// Site serves the tab of the program that is running, or a page that says why none is.
// Between two runs it holds requests back, so that the tab never finds nobody there.
type Site struct {
	mutex    sync.Mutex
	handler  http.Handler  // nil between two runs
	replaced chan struct{} // closed when handler changes
}

// NewSite returns a site that waits for its first run.
func NewSite() *Site { return &Site{replaced: make(chan struct{})} }

// ServeHTTP answers a request as soon as there is something to show.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for {
		s.mutex.Lock()
		handler, replaced := s.handler, s.replaced
		s.mutex.Unlock()
		if handler != nil {
			handler.ServeHTTP(w, r)
			return
		}
		select {
		case <-replaced:
		case <-r.Context().Done():
			return
		}
	}
}

func (s *Site) show(handler http.Handler) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	close(s.replaced)
	s.handler, s.replaced = handler, make(chan struct{})
}

func (s *Site) hold() { s.show(nil) }

func (s *Site) showProgram(address *url.URL) {
	proxy := httputil.NewSingleHostReverseProxy(address)
	// Hanging up tells the tab to try again, where an answer would make it reload.
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	s.show(proxy)
}

// showProblem serves one page at every path. A program's tab takes any answer as the sign to reload.
func (s *Site) showProblem(title, details string) {
	page := strings.NewReplacer("TITLE", html.EscapeString(title), "DETAILS", html.EscapeString(details)).Replace(problemPage)
	s.show(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Security-Policy", "default-src 'self' 'unsafe-inline'; frame-ancestors 'none'")
		_, _ = w.Write([]byte(page)) // a tab that has gone needs no answer
	}))
}
