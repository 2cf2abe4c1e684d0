package scene

import "slices"

//go:generate go run ../font/widths

// Ascent and LineHeight are measures of the font, as fractions of its size.
const (
	Ascent     = float64(ascent) / unitsPerEm
	LineHeight = float64(ascent+descent) / unitsPerEm
)

// Advance returns the width of a character as a fraction of the font's size.
// One that the font lacks gets a square, into which a browser fits its own.
func Advance(r rune) float64 {
	if i, found := slices.BinarySearch(characters[:], r); found {
		return float64(advances[i]) / unitsPerEm
	}
	return 1
}
