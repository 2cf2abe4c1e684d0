package app

import (
	"slices"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/picture"
)

// room is where a picture will go.
type room struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Dark   bool    `json:"dark"`
}

func (r room) view() game.View { return game.View{Width: r.Width, Height: r.Height, Dark: r.Dark} }

// label is a game's tab or an entry of its legend.
type label struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Help string `json:"help,omitempty"`
}

// addScreen adds the functions that say what to show.
func (a *App) addScreen() {
	s := a.session
	a.Add(bridge.Table{
		"games": a.tabs,
		"frame": func(milliseconds float64) session.Screen {
			return s.Frame(time.Duration(milliseconds * float64(time.Millisecond)))
		},
		"picture":       func(r room) picture.Image { return s.Picture(r.view()) },
		"origin":        s.Origin,
		"boardText":     s.Text,
		"help":          s.Help,
		"legend":        a.legendLabels,
		"legendPicture": func(id string, index int, dark bool) picture.Image { return a.legend(id, dark)[index].Picture },
		"levels":        s.Levels,
		"levelPicture":  a.levelPicture,
		"question":      s.Question,
		"solve":         s.Solve,
		"noWorkers":     s.DoWithoutWorkers,
		"answer":        s.Hear,
	})
}

func (a *App) tabs() (tabs []label) {
	for _, g := range a.session.Games() {
		tabs = append(tabs, label{ID: g.ID, Name: g.Title})
	}
	return tabs
}

func (a *App) levelPicture(number int, r room) picture.Image {
	view := r.view()
	view.Thumbnail = true
	return a.session.LevelPicture(number, view)
}

func (a *App) legendLabels(id string) []label {
	labels := []label{}
	for _, entry := range a.legend(id, false) {
		labels = append(labels, label{Name: entry.Name, Help: entry.Help})
	}
	return labels
}

func (a *App) legend(id string, dark bool) []game.LegendEntry {
	games := a.session.Games()
	if g := games[slices.IndexFunc(games, func(g game.Game) bool { return g.ID == id })]; g.Legend != nil {
		return g.Legend(dark)
	}
	return nil
}
