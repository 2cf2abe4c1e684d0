package app

import (
	"cmp"
	"encoding/json"
	"slices"

	"example.com/kindling/game"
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
	a.Add(bridge.Table{"links": a.links, "open": a.open, "checkLink": a.checkLink, "address": a.address})
}

func (a *App) links(ofDraft bool) ([]offer, error) {
	if ofDraft {
		b := a.editor().Draft().Board()
		return a.offers(link.Shared{Game: b.Game().ID, Name: b.Name, Note: b.Note, World: b.World()})
	}
	played, err := a.played()
	if err != nil {
		return nil, err
	}
	return a.offers(played)
}

// checkLink says what is damaged in the fields of a fragment, and opens nothing.
func (a *App) checkLink(fields map[string]string) error {
	_, err := link.Read(fields, a.session.Games())
	for _, name := range []string{"pack", "code", "play"} {
		if packed, ok := fields[name]; ok && err == nil {
			_, err = link.DecodeText(packed)
		}
	}
	return err
}

// open goes where the fields of a fragment lead.
func (a *App) open(fields map[string]string) error {
	shared, err := link.Read(fields, a.session.Games())
	id, level, seed := fields["game"], fields["level"], fields["seed"]
	switch {
	case err != nil:
		return err
	case shared != nil:
		return a.openLink(*shared)
	case fields[testPlay] != "":
		return a.keepTesting()
	case len(fields) == 0:
		return a.session.Open(a.firstGame, "", "")
	case id+level+seed == "": // it is for a panel
		return nil
	}
	return a.session.Open(cmp.Or(id, a.session.Game().ID), level, seed)
}

func (a *App) openLink(s link.Shared) (err error) {
	p := session.Position{Game: s.Game, Seed: s.Seed, Title: cmp.Or(s.Name, "A shared level"), Note: s.Note, Moves: s.Moves}
	p.Link, err = s.Fragment(a.session.Games())
	if err == nil && s.World != nil {
		p.Start, err = json.Marshal(s.World)
	}
	switch {
	case err != nil:
		return err
	case s.Moves == "":
		return a.session.Visit(p)
	}
	p.Title = cmp.Or(s.Name, "A replay")
	return a.session.Watch(p)
}

// played returns the game that is showing, from its first world.
func (a *App) played() (link.Shared, error) {
	p := a.session.Position()
	w, err := a.session.Game().Load(p.Start)
	s := link.Shared{Game: p.Game, World: w, Seed: p.Seed, Moves: p.Moves}
	s.Name, s.Note = a.session.LevelName()
	return s, err
}

func (a *App) offers(s link.Shared) ([]offer, error) {
	all := a.session.Games()
	hasLevels := slices.ContainsFunc(all, func(g game.Game) bool { return g.ID == s.Game && g.Levels != nil })
	var labels []string
	var shares []link.Shared
	add := func(label string, s link.Shared) { labels, shares = append(labels, label), append(shares, s) }
	// A level from the generator also goes as its map, which no later generator can change.
	if s.Seed == "" || hasLevels {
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
		fragment, err := share.Fragment(all)
		if err != nil {
			return nil, err
		}
		result[i] = offer{labels[i], fragment}
	}
	return result, nil
}
