package level

import (
	"fmt"

	"example.com/kindling/grid"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/pack/scan"
)

// Notation reads levels in JSON, text and CSV.
type Notation struct{}

// Game returns GameID.
func (Notation) Game() string { return GameID }

// NewLevel begins to read a JSON object that may be a level.
func (Notation) NewLevel(t *scan.Tokens) pack.LevelReader { return &jsonReader{Tokens: t} }

// ReadLines reads text or CSV, telling them apart by their content.
func (Notation) ReadLines(lines string) (pack.Pack, error) {
	if separator, ok := findSeparator(lines); ok {
		return readCSV(lines, separator)
	}
	return readText(lines)
}

// ReadAll reads the levels of a file. Errors start with name, unless it is empty, and then give the place.
func ReadAll(name string, data []byte) ([]Level, error) {
	p, err := pack.Reader{Notation: Notation{}}.Read(name, data)
	return In(p), err
}

// ReadOne reads a file that must hold exactly one level.
func ReadOne(name string, data []byte) (Level, error) {
	levels, err := ReadAll(name, data)
	if err != nil {
		return Level{}, err
	}
	if len(levels) == 1 {
		return levels[0], nil
	}
	if name != "" {
		name += ": "
	}
	return Level{}, fmt.Errorf("%sone Crystals level is needed, but this pack has %d", name, len(levels))
}

// ReadTiles reads a JSON array of rows of tile numbers.
func ReadTiles(data []byte) (grid.Grid[Tile], error) {
	r := jsonReader{Tokens: scan.New(data)}
	return r.grid()
}

// rows gathers a grid row by row, and refuses it as soon as it is ragged or too large.
type rows struct {
	cells         []Tile
	width, height int
}

// length returns the number of tiles in the row being read.
func (r *rows) length() int { return len(r.cells) - r.width*r.height }

// next returns the place of the next tile.
func (r *rows) next() grid.Point { return grid.Point{X: r.length(), Y: r.height} }

var errTooLarge = fmt.Errorf("the grid is too large: each side can be at most %d", grid.MaxSide)

func (r *rows) endRow() error {
	length := r.length()
	switch {
	case length > grid.MaxSide || r.height == grid.MaxSide:
		return errTooLarge
	case length == 0:
		return fmt.Errorf("row %d is empty", r.height)
	case r.height > 0 && length != r.width:
		return fmt.Errorf("rows must be of equal length, but row %d is %d long and row 0 is %d long", r.height, length, r.width)
	}
	r.width = length
	r.height++
	return nil
}

// take returns the grid, and leaves r empty for the next one.
func (r *rows) take() grid.Grid[Tile] {
	cells, width := r.cells, r.width
	tiles := grid.New(width, r.height, func(p grid.Point) Tile { return cells[p.Y*width+p.X] })
	*r = rows{cells: cells[:0]}
	return tiles
}
