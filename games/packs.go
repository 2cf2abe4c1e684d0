package games

import (
	"encoding/json"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/campaign"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/pack"
)

// LevelGame is the ID of the game whose worlds a pack writes as its "levels".
const LevelGame = level.GameID

// DrawingOf returns one of those levels for the editor.
func DrawingOf(l pack.Level) game.Drawing {
	return crystals.Drawing{Level: l.WithLabels("", "").(level.Level)}
}

// ReadPack reads a level, a world, an exercise or a pack, in any format of any game.
// Errors start with name, unless it is empty. Whoever read a real file sets the pack's File.
func ReadPack(name string, data []byte) (pack.Pack, error) {
	return pack.Reader{Notation: level.Notation{}, Games: All()}.Read(name, data)
}

// Campaigns returns what a pack has to play, by the ID of the game.
func Campaigns(p pack.Pack) (map[string]*game.Campaign, error) {
	campaigns := map[string]*game.Campaign{}
	if len(p.Levels) > 0 {
		campaigns[LevelGame] = campaign.Of(p.Title, level.In(p))
	}
	all := All()
	for i, world := range p.Worlds {
		g, l, err := LoadWorld(world, all)
		if err != nil {
			return nil, fmt.Errorf("world %d: %w", i+1, err)
		}
		if campaigns[g.ID] == nil {
			campaigns[g.ID] = &game.Campaign{Title: p.Title}
		}
		campaigns[g.ID].Levels = append(campaigns[g.ID].Levels, l)
	}
	return campaigns, nil
}

// LoadWorld reads one of a pack's worlds, and returns its game among all.
func LoadWorld(world json.RawMessage, all []game.Game) (g *game.Game, l game.Level, err error) {
	g, err = pack.GameOf(world, all)
	if err != nil {
		return nil, l, err
	}
	w, err := g.Load(world)
	if err != nil {
		return nil, l, err
	}
	var labels struct{ Name, Note string }
	err = game.Decode(world, &labels)
	canonical, _ := json.Marshal(w) // a world always encodes
	return g, game.Level{ID: game.LevelID(canonical), Name: labels.Name, Note: labels.Note, Begin: func() game.World { return w }}, err
}
