package games

import (
	"encoding/json"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/campaign"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/firegrid"
)

// Campaigns returns what a pack has to play, by the ID of the game.
func Campaigns(pack level.Pack) (map[string]*game.Campaign, error) {
	campaigns := map[string]*game.Campaign{}
	if len(pack.Levels) > 0 {
		campaigns[crystals.Game.ID] = campaign.Of(pack)
	}
	var worlds []game.Level
	for i, state := range pack.Worlds {
		var labels struct{ Name, Note string }
		w, err := firegrid.Game.Load(state)
		if err == nil {
			err = game.Decode(state, &labels)
		}
		if err != nil {
			return nil, fmt.Errorf("world %d: %w", i+1, err)
		}
		canonical, _ := json.Marshal(w) // a world always encodes
		worlds = append(worlds, game.Level{ID: game.LevelID(canonical), Name: labels.Name, Note: labels.Note, Begin: func() game.World { return w }})
	}
	if len(worlds) > 0 {
		campaigns[firegrid.Game.ID] = &game.Campaign{Title: pack.Title, Levels: worlds}
	}
	return campaigns, nil
}
