package crystals

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/kindling/grid"
)

// letters holds the move for each direction, clockwise from north.
const letters = "wdsa"

// Letter returns the move that goes in direction d: 'w', 'a', 's' or 'd'.
func Letter(d grid.Direction) byte { return letters[d] }

// ParseMove reads one move: w, a, s or d, in either case.
func ParseMove(move string) (grid.Direction, error) {
	i := strings.Index(letters, strings.ToLower(move))
	if len(move) != 1 || i < 0 {
		return 0, fmt.Errorf(`unknown move %.20q: use "w" (up), "a" (left), "s" (down) or "d" (right)`, move)
	}
	return grid.Direction(i), nil
}

// ParseMoves reads a string of moves such as "ddws". Spaces and commas between them are skipped.
func ParseMoves(moves string) ([]grid.Direction, error) {
	directions := make([]grid.Direction, 0, len(moves))
	for _, letter := range moves {
		if unicode.IsSpace(letter) || letter == ',' {
			continue
		}
		d, err := ParseMove(string(letter))
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", len(directions)+1, err)
		}
		directions = append(directions, d)
	}
	return directions, nil
}

// Replay returns the world after a string of moves. A blocked move changes nothing.
func Replay(w World, moves string) (World, error) {
	directions, err := ParseMoves(moves)
	for _, d := range directions {
		w, _ = Move(w, d)
	}
	return w, err
}
