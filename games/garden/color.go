package garden

import (
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/world"
)

// Color is the paint on a cell.
type Color uint8

// The colours, which are Karel's.
const (
	Bare Color = iota
	Red
	Orange
	Yellow
	Green
	Cyan
	Blue
	Magenta
	Pink
	White
	LightGray
	Gray
	DarkGray
	Black
)

var colorNames = [...]string{
	"none", "red", "orange", "yellow", "green", "cyan", "blue", "magenta", "pink", "white", "light gray", "gray", "dark gray", "black",
}

// colorLetters stand for the colours in maps and in saved moves, so they never change.
// None is the key of a control.
const colorLetters = "nroygqbmiwladk"

// String returns the colour's name, such as "light gray".
func (c Color) String() string { return colorNames[c] }

func (c Color) letter() string { return colorLetters[c : c+1] }

// key returns the key that stands for paint(c) among a game's moves.
func (c Color) key() world.Key { return world.Key(c.letter()) }

func colorOfLetter(letter string) (Color, bool) {
	i := strings.Index(colorLetters, letter)
	return Color(max(i, 0)), i >= 0 && len(letter) == 1
}

// parseColor reads a colour's name in any case, with "gray" or "grey". An empty name is no paint.
func parseColor(name string) (Color, error) {
	plain := strings.Join(strings.Fields(strings.ToLower(name)), " ")
	plain = strings.ReplaceAll(plain, "grey", "gray")
	if plain == "" {
		return Bare, nil
	}
	i := slices.Index(colorNames[:], plain)
	if i < 0 {
		return Bare, fmt.Errorf("%.30q is not a colour: use %s or none", name, strings.Join(colorNames[1:], ", "))
	}
	return Color(i), nil
}
