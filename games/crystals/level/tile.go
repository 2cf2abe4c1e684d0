package level

import "strconv"

// Tile is what one cell of a level holds. In JSON it is its number.
type Tile uint8

// The tiles, with the numbers that level files use.
const (
	Floor Tile = iota
	Wall
	Crystal
	Door
	Key
	Lava
	Boots
	Exit
)

var tileNames = [...]string{"floor", "wall", "crystal", "door", "key", "lava", "boots", "exit"}

const tileSymbols = ".#*Dk~bE"

// String returns the tile's name, such as "crystal".
func (t Tile) String() string { return tileNames[t] }

// Symbol returns the character that stands for t in a text grid.
func (t Tile) Symbol() byte { return tileSymbols[t] }

// IsItem reports whether the player collects t by stepping on it.
func (t Tile) IsItem() bool { return t == Crystal || t == Key || t == Boots }

// MarshalJSON writes the number. Without it, a row of tiles would be written as base64.
func (t Tile) MarshalJSON() ([]byte, error) { return strconv.AppendInt(nil, int64(t), 10), nil }
