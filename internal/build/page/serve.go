package page

import (
	"bytes"
	"net/http"
	"time"
)

// DefaultAddress is fixed because browsers keep saves by address.
const DefaultAddress = "127.0.0.1:4747"

// Handler serves the page, and nothing else.
func Handler(html []byte) http.Handler {
	mux := http.NewServeMux()
	serve := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Frame-Options", "DENY")
		http.ServeContent(w, r, "index.html", time.Time{}, bytes.NewReader(html))
	}
	mux.HandleFunc("GET /{$}", serve)
	mux.HandleFunc("GET /index.html", serve)
	return mux
}
