package scene

import (
	"slices"
	"strings"
	"unicode/utf8"
)

//go:generate go run ../font/widths

// Ascent and LineHeight are measures of the font, as fractions of its size.
const (
	Ascent     = float64(ascent) / unitsPerEm
	LineHeight = float64(ascent+descent) / unitsPerEm
)

// Advance returns the width of a character as a fraction of the font's size. An accent has none.
// A character that the fonts lack gets a square, into which a browser fits its own.
func Advance(r rune) float64 {
	run, found := slices.BinarySearch(runStarts[:], r)
	if !found {
		run--
	}
	if run >= 0 {
		if i := int(runOffsets[run]) + int(r-runStarts[run]); i < int(runOffsets[run+1]) {
			return float64(advances[i]) / unitsPerEm
		}
	}
	return 1
}

// Compose joins each letter and its accents into one character, where the fonts have one.
// Keyboards and files write an accented letter either way, and both must look the same.
func Compose(text string) string {
	isAccent := func(r rune) bool { return r >= firstAccent && int(r-firstAccent) < len(compositions) }
	if !strings.ContainsFunc(text, isAccent) {
		return text
	}
	var letters []rune
	for _, r := range text {
		if last := len(letters) - 1; last >= 0 && isAccent(r) {
			if _, rest, found := strings.Cut(compositions[r-firstAccent], " "+string(letters[last])); found {
				letters[last], _ = utf8.DecodeRuneInString(rest)
				continue
			}
		}
		letters = append(letters, r)
	}
	return string(letters)
}
