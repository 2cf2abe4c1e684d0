package games

import (
	"sync"

	"example.com/kindling/game"
)

// Shared is All, made once. Callers must not change it.
var Shared = sync.OnceValue(All)

// Find returns the game of Shared that has an ID, or nil.
func Find(id string) *game.Game {
	all := Shared()
	for i := range all {
		if all[i].ID == id {
			return &all[i]
		}
	}
	return nil
}
