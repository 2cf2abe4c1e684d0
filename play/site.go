//go:build !js

package play

import (
	"context"
	"embed"
	"net/http"

	"github.com/coder/websocket"

	"example.com/kindling/internal/draw/font"
	"example.com/kindling/internal/driver"
)

//go:embed index.html *.css tab.js input.js painter.js sound.js status.js live.js watch.js
var files embed.FS

// site serves the tab's files and its socket.
type site struct {
	messages chan<- message
}

func newSite(messages chan<- message) *site { return &site{messages: messages} }

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	switch r.URL.Path {
	case "/socket":
		s.socket(w, r)
	case "/font.ttf":
		_, _ = w.Write(font.File()) // a tab that has gone needs no answer
	default:
		http.FileServerFS(files).ServeHTTP(w, r)
	}
}

func (s *site) socket(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel() // which also closes conn
	views := make(chan []byte, 1)
	from := driver.NewTab(func(view []byte) {
		select {
		case views <- view:
		default:
			cancel() // it claimed to have painted a view that it has not read
		}
	})
	go func() {
		defer conn.CloseNow() //nolint:errcheck // there is nobody left to tell
		for {
			select {
			case view := <-views:
				if conn.Write(ctx, websocket.MessageBinary, view) != nil {
					return
				}
			case <-ctx.Done():
				return
			}
		}
	}()
	s.messages <- message{from, "open"}
	for {
		_, line, err := conn.Read(ctx)
		if err != nil {
			s.messages <- message{from, "close"}
			return
		}
		s.messages <- message{from, string(line)}
	}
}
