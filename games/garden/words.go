package garden

import (
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// Describe says, for example, "2,1, facing east, 3 seeds here, fence ahead".
func (w World) Describe() string {
	parts := []string{w.Player.String(), "facing " + w.Facing.String()}
	here, wanted := w.Here(), w.wantedAt(w.Player)
	if here.Seeds > 0 {
		parts = append(parts, game.Count(here.Seeds, "seed")+" here")
	}
	if here.Seeds != wanted.Seeds {
		parts = append(parts, seedWords(wanted.Seeds)+" wanted")
	}
	if here.Color != Bare {
		parts = append(parts, paintWords(here.Color))
	}
	if here.Color != wanted.Color {
		parts = append(parts, paintWords(wanted.Color)+" wanted")
	}
	if w.AtGoal() {
		parts = append(parts, "on the flag")
	}
	if !w.IsClear(w.Facing) {
		parts = append(parts, w.obstacle()+" ahead")
	}
	return strings.Join(parts, ", ")
}

// obstacle names what blocks the robot's way.
func (w World) obstacle() string {
	if isFenced(w.cells, w.Player, w.Facing) {
		return "a fence"
	}
	return "the edge"
}

func seedWords(seeds int) string {
	if seeds == 0 {
		return "no seeds"
	}
	return game.Count(seeds, "seed")
}

func paintWords(color Color) string {
	if color == Bare {
		return "no paint"
	}
	return color.String() + " paint"
}

// Text writes the garden as a map under a key to it, and says what is left to do.
func (w World) Text() string {
	bag := seedWords(w.Bag)
	if w.Bag == Endless {
		bag = "endless seeds"
	}
	text := fmt.Sprintf("Robot (%c): %s. Bag: %s.\n", arrows[w.Facing], w.Describe(), bag)
	text += "A number is seeds, | a fence, _ a fence below, F the flag" + w.paintKey() + ".\n"
	text += writeMap(w.cells, func(p grid.Point) string {
		marks := ""
		if p == w.Player {
			marks += arrows[w.Facing : w.Facing+1]
		}
		if w.goal.has(playerPart) && p == w.goal.player {
			marks += "F"
		}
		return marks
	})
	var differences strings.Builder
	for _, line := range w.differences(mostListed) {
		differences.WriteString(game.Sentence(line) + "\n")
	}
	return text + differences.String()
}

// mostListed bounds the differences that the text board lists.
const mostListed = 40

// paintKey names the letters of the colours that are on the land.
func (w World) paintKey() string {
	var used [len(colorNames)]bool
	for _, cell := range w.cells.All() {
		used[cell.Color] = true
	}
	var key strings.Builder
	for color := Red; color <= Black; color++ {
		if used[color] {
			key.WriteString(", " + color.letter() + " " + paintWords(color))
		}
	}
	return key.String()
}

// differences says how w differs from its goal: first the robot, then at most so many cells.
func (w World) differences(most int) []string {
	var lines []string
	if w.misplaced() {
		lines = append(lines, fmt.Sprintf("the robot is on %s, but should be on %s", place(w.Player), place(w.goal.player)))
	}
	if w.misturned() {
		lines = append(lines, fmt.Sprintf("the robot faces %v, but should face %v", w.Facing, w.goal.facing))
	}
	cells := w.wrongCells()
	for _, p := range cells[:min(len(cells), most)] {
		lines = append(lines, cellDifferences(place(p), w.At(p), w.wantedAt(p))...)
	}
	if len(cells) > most {
		lines = append(lines, "the goal is also missed in "+game.Count(len(cells)-most, "more cell"))
	}
	return lines
}

// wrongCells lists the cells that differ from the goal, row by row.
func (w World) wrongCells() []grid.Point {
	var cells []grid.Point
	for p := range w.cells.All() {
		if w.differsAt(p) {
			cells = append(cells, p)
		}
	}
	return cells
}

func cellDifferences(place string, cell, wanted Cell) []string {
	var lines []string
	if cell.Seeds != wanted.Seeds {
		lines = append(lines, fmt.Sprintf("cell %s has %s, but should have %s", place, seedWords(cell.Seeds), seedWords(wanted.Seeds)))
	}
	if cell.Color != wanted.Color {
		lines = append(lines, fmt.Sprintf("cell %s has %s, but should have %s", place, paintWords(cell.Color), paintWords(wanted.Color)))
	}
	for _, side := range fenceSides {
		switch {
		case wanted.hasFence(side) && !cell.hasFence(side):
			lines = append(lines, fmt.Sprintf("a fence is missing on the %v side of %s", side, place))
		case cell.hasFence(side) && !wanted.hasFence(side):
			lines = append(lines, fmt.Sprintf("a fence stands on the %v side of %s, where none should", side, place))
		}
	}
	return lines
}

// place writes a cell as playerPosition() gives it.
func place(p grid.Point) string { return "[" + p.String() + "]" }
