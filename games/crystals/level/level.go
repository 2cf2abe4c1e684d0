// Package level reads and writes Crystals levels.
package level

import (
	"fmt"

	"example.com/kindling/grid"
	"example.com/kindling/internal/pack"
)

// GameID is the ID of Crystals.
const GameID = "crystals"

// Level is a map and the place where the player starts on it.
type Level struct {
	Name  string
	Note  string // a line shown to the player
	Tiles grid.Grid[Tile]
	Start grid.Point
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

// Game returns GameID.
func (Level) Game() string { return GameID }

// Labels returns the name and the note.
func (l Level) Labels() (name, note string) { return l.Name, l.Note }

// WithLabels returns the level with another name and note.
func (l Level) WithLabels(name, note string) pack.Level {
	l.Name, l.Note = name, note
	return l
}

// In returns the levels of a pack.
func In(p pack.Pack) []Level {
	levels := make([]Level, len(p.Levels))
	for i, l := range p.Levels {
		levels[i] = l.(Level)
	}
	return levels
}

// Pack returns a pack of these levels.
func Pack(levels ...Level) (p pack.Pack) {
	for _, l := range levels {
		p.Levels = append(p.Levels, l)
	}
	return p
}
