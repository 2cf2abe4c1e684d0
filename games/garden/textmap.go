package garden

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"example.com/kindling/grid"
)

// A map is a world as a teacher types it, one string a row:
//
//	. _ . r
//	> .|2 F
//
// Spaces or a fence stand between cells. The marks of one cell are written together, as in ">2r_".

const (
	arrows = "^>v<" // the robot, in the order of grid.Directions
	mapKey = "a cell has . for nothing, ^ > v or < for the robot, F for the flag, a number for seeds, " +
		"a letter for paint, and _ for a fence below; | is a fence between two cells"
)

// chart is what a map shows.
type chart struct {
	plot
	player, flag *grid.Point
	facing       grid.Direction
	fenced       bool
}

func readMap(rows []string) (chart, error) {
	if len(rows) == 0 {
		return chart{}, errors.New(`"map" is empty: give its rows, like ["> . F"]`)
	}
	width := len(splitRow(rows[0]))
	if err := grid.CheckSize(width, len(rows)); err != nil {
		return chart{}, err
	}
	d := chart{plot: plot{width: width, height: len(rows)}}
	for y, row := range rows {
		words := splitRow(row)
		if len(words) != width {
			return d, fmt.Errorf("rows of the map must be of equal length, but row %d is %d long and row 0 is %d long; put spaces between cells", y, len(words), width)
		}
		for x, word := range words {
			p := grid.Point{X: x, Y: y}
			d.cells = append(d.cells, Cell{})
			if err := d.readCell(p, word); err != nil {
				return d, fmt.Errorf("the map has %.20q at %v: %w", word, p, err)
			}
		}
	}
	return d, nil
}

// splitRow returns the marks of each cell. A fence between two cells ends the first.
func splitRow(row string) []string {
	var words []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(row, "|", " | ")) {
		if word != "|" {
			words = append(words, word)
		} else if len(words) > 0 {
			words[len(words)-1] = strings.TrimSuffix(words[len(words)-1], "|") + "|"
		}
	}
	return words
}

func (d *chart) readCell(p grid.Point, word string) error {
	seen := map[string]bool{}
	for word != "" {
		length := max(len(word)-len(strings.TrimLeftFunc(word, unicode.IsDigit)), 1)
		what, err := d.readMark(p, word[:length])
		if err != nil {
			return err
		}
		if seen[what] {
			return errors.New("put spaces between cells")
		}
		seen[what], word = true, word[length:]
	}
	return nil
}

// readMark adds one mark to the cell at p, and says what sort of mark it is.
func (d *chart) readMark(p grid.Point, mark string) (what string, err error) {
	color, isColor := colorOfLetter(mark)
	switch {
	case mark == ".":
	case mark == "|":
		d.fenced = true
		d.fence(p, grid.East)
	case mark == "_":
		d.fenced = true
		d.fence(p, grid.South)
	case mark == "F" && d.flag != nil:
		return "", fmt.Errorf("the flag is already at %v", *d.flag)
	case mark == "F":
		d.flag = &p
	case strings.Contains(arrows, mark) && d.player != nil:
		return "", fmt.Errorf("the robot is already at %v", *d.player)
	case strings.Contains(arrows, mark):
		d.player, d.facing = &p, grid.Direction(strings.Index(arrows, mark))
	case isColor:
		d.at(p).Color = color
		return "paint", nil
	case mark[0] >= '0' && mark[0] <= '9':
		seeds, err := strconv.Atoi(mark)
		if err != nil || seeds > MostSeeds {
			return "", errTooManySeeds
		}
		d.at(p).Seeds = seeds
		return "seeds", nil
	default:
		return "", errors.New(mapKey)
	}
	return mark, nil
}

var errTooManySeeds = fmt.Errorf("a cell holds from 0 to %d seeds", MostSeeds)

// writeMap writes cells as a map with its columns lined up. extra gives the marks that are no part of a cell.
func writeMap(cells grid.Grid[Cell], extra func(grid.Point) string) string {
	words, widths := make([]string, 0, cells.Width()*cells.Height()), make([]int, cells.Width())
	for p, cell := range cells.All() {
		word := extra(p) + cell.marks()
		if word == "" {
			word = "."
		}
		words, widths[p.X] = append(words, word), max(widths[p.X], len(word))
	}
	var text strings.Builder
	for p, cell := range cells.All() {
		word := words[p.Y*cells.Width()+p.X]
		switch {
		case p.X == cells.Width()-1:
			text.WriteString(word + "\n")
		case cell.East:
			fmt.Fprintf(&text, "%-*s|", widths[p.X], word)
		default:
			fmt.Fprintf(&text, "%-*s ", widths[p.X], word)
		}
	}
	return text.String()
}

func (c Cell) marks() string {
	marks := ""
	if c.Seeds > 0 {
		marks += strconv.Itoa(c.Seeds)
	}
	if c.Color != Bare {
		marks += c.Color.letter()
	}
	if c.South {
		marks += "_"
	}
	return marks
}
