package game

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/kindling/grid"
)

// Count writes a number and its noun: "1 key", "2 keys".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Capital starts text with a capital.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Shorten cuts text after most characters, and marks the cut.
func Shorten(text string, most int) string {
	if short := fmt.Sprintf("%.*s", most, text); short != text {
		return short + "…"
	}
	return text
}

// Sentence starts text with a capital and ends it with one full stop. Empty text stays empty.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	return Capital(strings.TrimSuffix(text, ".")) + "."
}

// Places writes the first few of some cells: "[1,0], [3,0]".
func Places(cells []grid.Point) string {
	places := make([]string, min(len(cells), 5))
	for i := range places {
		places[i] = JSON(cells[i])
	}
	if more := len(cells) - len(places); more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(places, ", "), more)
	}
	return strings.Join(places, ", ")
}
