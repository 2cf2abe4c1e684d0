package font

import (
	"iter"
	"unicode"

	"example.com/kindling/internal/draw/scene"
)

// IsAccent reports whether a character is drawn over or under the one before it.
func IsAccent(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Me) }

// Line yields each character of a text at size 1, and the place for the origin of its [Glyph].
func Line(text string) iter.Seq2[rune, scene.Point] {
	return func(yield func(rune, scene.Point) bool) {
		var pen scene.Point
		var letter scene.Bounds // the last one, with the accents that it has so far
		for _, r := range text {
			at, advance, ink := pen, scene.Advance(r), shapeOf(r).ink
			if advance == 0 {
				at = accentPlace(ink, letter)
				letter.Min.Y, letter.Max.Y = min(letter.Min.Y, at.Y+ink.Min.Y), max(letter.Max.Y, at.Y+ink.Max.Y)
			} else {
				letter = ink
				letter.Min.X, letter.Max.X = pen.X, pen.X+advance
			}
			if !yield(r, at) {
				return
			}
			pen.X += advance
		}
	}
}

// accentPlace centers an accent on a letter, and moves it up or down until it is clear of it.
func accentPlace(accent, letter scene.Bounds) scene.Point {
	const gap, middle = 0.05, -0.4
	at := scene.Point{X: (letter.Min.X + letter.Max.X - accent.Min.X - accent.Max.X) / 2}
	switch {
	case accent.Max.Y < middle:
		at.Y = min(0, letter.Min.Y-gap-accent.Max.Y)
	case accent.Min.Y > gap/2:
		at.Y = max(0, letter.Max.Y+gap-accent.Min.Y)
	}
	return at
}
