package app

import (
	"slices"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/session"
)

// room is where a picture will go.
type room struct {
	Width, Height float64
	Dark          bool
}

func (r room) view() game.View { return game.View{Width: r.Width, Height: r.Height, Dark: r.Dark} }

// label is a game's tab or an entry of its legend.
type label struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
	Help string `json:"help,omitempty"`
}

// addScreen adds the functions that say what to show.
func (a *App) addScreen() {
	s := a.session
	a.Get("games", func() any {
		var tabs []label
		for _, g := range s.Games() {
			tabs = append(tabs, label{ID: g.ID, Name: g.Title})
		}
		return tabs
	})
	bridge.Handle(a.Table, "frame", func(milliseconds float64) (any, error) {
		return s.Frame(time.Duration(milliseconds * float64(time.Millisecond))), nil
	})
	bridge.Handle(a.Table, "picture", func(r room) (any, error) { return s.Picture(r.view()), nil })
	a.Get("place", func() any { return s.Place() })
	a.Get("boardText", func() any { return s.Text() })
	bridge.Handle(a.Table, "help", func(id string) (any, error) { return s.Help(id) })
	bridge.Handle(a.Table, "legend", func(id string) (any, error) {
		labels := []label{}
		for _, entry := range a.legend(id, false) {
			labels = append(labels, label{Name: entry.Name, Help: entry.Help})
		}
		return labels, nil
	})
	bridge.Handle(a.Table, "legendPicture", func(r struct {
		Game  string
		Index int
		Dark  bool
	}) (any, error) {
		return a.legend(r.Game, r.Dark)[r.Index].Picture, nil
	})
	bridge.Handle(a.Table, "levels", func(page int) (any, error) { return s.Levels(page), nil })
	bridge.Handle(a.Table, "levelPicture", func(r struct {
		room
		Number int
	}) (any, error) {
		view := r.view()
		view.Thumbnail = true
		return s.LevelPicture(r.Number, view), nil
	})

	bridge.Handle(a.Table, "question", func(topic session.Topic) (any, error) { return s.Question(topic), nil })
	bridge.Handle(a.Table, "solve", func(q *session.Question) (any, error) {
		if q == nil { // the player moved on while the worker started
			return session.Answer{}, nil
		}
		return s.Solve(*q)
	})
	bridge.Handle(a.Table, "answer", func(answer session.Answer) (any, error) { s.Hear(answer); return nil, nil })
}

func (a *App) legend(id string, dark bool) []game.LegendEntry {
	games := a.session.Games()
	if g := games[slices.IndexFunc(games, func(g game.Game) bool { return g.ID == id })]; g.Legend != nil {
		return g.Legend(dark)
	}
	return nil
}
