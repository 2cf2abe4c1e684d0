// Package level reads and writes Crystals levels and packs of them.
package level

import (
	"encoding/json"
	"fmt"

	"example.com/kindling/grid"
)

// Level is a map and the place where the player starts on it.
type Level struct {
	Name  string
	Note  string // a line shown to the player
	Tiles grid.Grid[Tile]
	Start grid.Point
}

// Pack is levels in the order that they are played. It can also carry Fire Grid
// worlds and exercises, as JSON that their own packages read.
type Pack struct {
	Title     string
	Levels    []Level
	Worlds    []json.RawMessage
	Exercises []json.RawMessage
}

// Check says why the player cannot start at l.Start, or returns nil.
func (l Level) Check() error {
	if !l.Tiles.Contains(l.Start) {
		return fmt.Errorf("the start %v is outside the %d by %d map", l.Start, l.Tiles.Width(), l.Tiles.Height())
	}
	if tile := l.Tiles.At(l.Start); tile != Floor && !tile.IsItem() {
		article := [...]string{Wall: "a ", Door: "a ", Exit: "an "}[tile]
		return fmt.Errorf("the start %v is on %s%v; put it on floor or an item", l.Start, article, tile)
	}
	return nil
}

// Len counts the pack's levels, worlds and exercises.
func (p Pack) Len() int { return len(p.Levels) + len(p.Worlds) + len(p.Exercises) }
