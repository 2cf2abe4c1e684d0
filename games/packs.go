package games

import (
	"encoding/json"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/campaign"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/pack"
)

// ReadPack reads a level, a world, an exercise or a pack, in any format of any game.
// Errors start with name, unless it is empty. Whoever read a real file sets the pack's File.
func ReadPack(name string, data []byte) (pack.Pack, error) {
	return pack.Reader{Notation: level.Notation{}, Games: All()}.Read(name, data)
}

// Campaigns returns what a pack has to play, by the ID of the game.
func Campaigns(p pack.Pack) (map[string]*game.Campaign, error) {
	campaigns := map[string]*game.Campaign{}
	if len(p.Levels) > 0 {
		campaigns[level.GameID] = campaign.Of(p.Title, level.In(p))
	}
	all := All()
	for i, world := range p.Worlds {
		id, l, err := levelOf(world, all)
		if err != nil {
			return nil, fmt.Errorf("world %d: %w", i+1, err)
		}
		if campaigns[id] == nil {
			campaigns[id] = &game.Campaign{Title: p.Title}
		}
		campaigns[id].Levels = append(campaigns[id].Levels, l)
	}
	return campaigns, nil
}

func levelOf(world json.RawMessage, all []game.Game) (gameID string, l game.Level, err error) {
	g, err := pack.GameOf(world, all)
	if err != nil {
		return "", l, err
	}
	w, err := g.Load(world)
	if err != nil {
		return "", l, err
	}
	var labels struct{ Name, Note string }
	err = game.Decode(world, &labels)
	canonical, _ := json.Marshal(w) // a world always encodes
	return g.ID, game.Level{ID: game.LevelID(canonical), Name: labels.Name, Note: labels.Note, Begin: func() game.World { return w }}, err
}
