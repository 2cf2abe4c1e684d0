package app

import (
	"bytes"
	"encoding/json"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/link"
	"example.com/kindling/internal/page/session"
)

// offer is a link that the player can copy.
type offer struct {
	Label    string `json:"label"`
	Fragment string `json:"fragment"`
}

// addLinks adds the functions that make and open links.
func (a *App) addLinks() {
	a.Add(bridge.Table{"links": a.links, "openLink": a.followLink})
}

func (a *App) links(ofDraft bool) ([]offer, error) {
	if ofDraft {
		b := a.editor().Draft().Board()
		return offers(link.Shared{Game: b.Game().ID, Name: b.Name, Note: b.Note, World: b.World()})
	}
	played, err := a.played()
	if err != nil {
		return nil, err
	}
	return offers(played)
}

// followLink reports whether the fields of a fragment hold a world or a replay, and opens that.
func (a *App) followLink(fields map[string]string, resume bool) (bool, error) {
	shared, err := link.Read(fields, a.session.Games())
	if shared == nil {
		return false, err
	}
	return true, a.openLink(*shared, resume)
}

// played returns the game that is showing, from its first world.
func (a *App) played() (link.Shared, error) {
	p := a.session.Position()
	w, err := a.session.Game().Load(p.Start)
	s := link.Shared{Game: p.Game, World: w, Seed: p.Seed, Moves: p.Moves}
	s.Name, s.Note = a.session.LevelName()
	return s, err
}

func offers(s link.Shared) ([]offer, error) {
	var labels []string
	var shares []link.Shared
	add := func(label string, s link.Shared) { labels, shares = append(labels, label), append(shares, s) }
	// A level from the generator also goes as its map, which no later generator can change.
	if s.Seed == "" || s.Game == crystals.Game.ID {
		add("This level", link.Shared{Game: s.Game, Name: s.Name, Note: s.Note, World: s.World})
	} else {
		s.World = nil
	}
	if s.Seed != "" {
		add("This game, by its seed", link.Shared{Game: s.Game, Seed: s.Seed})
	}
	if s.Moves != "" {
		add("A replay of my moves", s)
	}
	result := make([]offer, len(shares))
	for i, share := range shares {
		fragment, err := share.Fragment()
		if err != nil {
			return nil, err
		}
		result[i] = offer{labels[i], fragment}
	}
	return result, nil
}

// openLink plays what a link holds. With resume, play that has begun there goes on.
func (a *App) openLink(s link.Shared, resume bool) (err error) {
	p := session.Position{Game: s.Game, Seed: s.Seed, Title: s.Name, Note: s.Note, Moves: s.Moves}
	if s.World != nil {
		if p.Start, err = json.Marshal(s.World); err != nil {
			return err
		}
		if p.Title == "" {
			p.Title = "A shared level"
		}
	}
	a.endTrial()
	if now := a.session.Position(); resume && s.Moves == "" && bytes.Equal(now.Start, p.Start) {
		return nil
	}
	if err := a.session.Watch(p); err != nil {
		return err
	}
	a.tab.Put("link/"+p.Game, startID(a.session.Position()))
	return nil
}

// isFromLink reports whether a link began a position. It then stays in this tab, and the player's own place waits.
func (a *App) isFromLink(p session.Position) bool {
	var id string
	return a.tab.Get("link/"+p.Game, &id) && id == startID(p)
}

func startID(p session.Position) string { return game.LevelID(append([]byte(p.Title), p.Start...)) }
