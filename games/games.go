// Package games lists the games of the page.
package games

import (
	"example.com/kindling/game"
	"example.com/kindling/games/crystals/campaign"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/games/fireplane"
	"example.com/kindling/games/garden"
)

// All returns the games in the order of their tabs. The page opens on the first.
func All() []game.Game {
	return []game.Game{
		firegrid.Game,
		campaign.Game(),
		fireplane.Game,
		garden.Game,
	}
}
