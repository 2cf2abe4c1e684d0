package game

import (
	"strings"
	"unicode"

	"example.com/kindling/grid"
)

// Kind is the sort of value that a command returns.
type Kind string

// The kinds. A command of the zero Kind may return anything.
const (
	Truth  Kind = "truth"
	Number Kind = "number"
	Word   Kind = "word"
	Cell   Kind = "cell"  // [x, y], or null where Help says so
	Cells  Kind = "cells" // a list of [x, y]
)

func kindOf[V any]() Kind {
	switch any(new(V)).(type) {
	case *bool:
		return Truth
	case *int:
		return Number
	case *string:
		return Word
	case *grid.Point:
		return Cell
	case *[]grid.Point:
		return Cells
	}
	return ""
}

// Choice is one of the few values that an argument or a result can have.
type Choice struct {
	Value any
	Label string
}

// Words makes choices that are their own labels.
func Words(words ...string) []Choice {
	choices := make([]Choice, len(words))
	for i, word := range words {
		choices[i] = Choice{Value: word, Label: word}
	}
	return choices
}

// Giving returns c with the few values that it can return.
func (c Command) Giving(values []Choice) Command {
	c.Values = values
	return c
}

// Label returns c's name in plain words, such as "move forward".
func (c Command) Label() string {
	var label strings.Builder
	for _, letter := range c.Name {
		if unicode.IsUpper(letter) {
			label.WriteByte(' ')
		}
		label.WriteRune(unicode.ToLower(letter))
	}
	return label.String()
}
