package grid

import (
	"fmt"
	"slices"
)

// Direction is one of the four ways to face. In JSON it is a word such as "north".
type Direction uint8

// The directions, clockwise. North is up.
const (
	North Direction = iota
	East
	South
	West
)

// Directions lists the four directions, clockwise from north.
var Directions = [4]Direction{North, East, South, West}

var (
	steps = [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	words = [4]string{"north", "east", "south", "west"}
)

// Left returns d turned a quarter to the left.
func (d Direction) Left() Direction { return (d + 3) % 4 }

// Right returns d turned a quarter to the right.
func (d Direction) Right() Direction { return (d + 1) % 4 }

// Back returns the opposite of d.
func (d Direction) Back() Direction { return (d + 2) % 4 }

// String returns "north", "east", "south" or "west".
func (d Direction) String() string { return words[d] }

// MarshalText writes d as its word.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads one of the four words.
func (d *Direction) UnmarshalText(text []byte) error {
	i := slices.Index(words[:], string(text))
	if i < 0 {
		return fmt.Errorf(`a direction is "north", "east", "south" or "west", not %.40q`, text)
	}
	*d = Direction(i)
	return nil
}
