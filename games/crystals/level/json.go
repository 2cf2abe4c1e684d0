package level

import (
	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/grid"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/pack/scan"
)

// jsonReader reads the grid and the start of one level.
type jsonReader struct {
	*scan.Tokens
	level       Level
	rows        rows
	hasStart    bool
	startOffset int
}

func (r *jsonReader) Member(key string) (err error) {
	switch key {
	case "grid", "map":
		if r.Found() {
			return r.ErrorAt(r.Offset, `this level has a second grid ("map" is another name for "grid")`)
		}
		r.level.Tiles, err = r.grid()
	case "start":
		if r.hasStart {
			return r.ErrorAt(r.Offset, `this level has a second "start"`)
		}
		r.hasStart, r.startOffset = true, r.Offset
		r.level.Start, err = r.point()
	default:
		_, err = r.Value(nil)
	}
	return err
}

func (r *jsonReader) Found() bool { return r.level.Tiles.Width() > 0 }

func (r *jsonReader) Level(offset int) (pack.Level, error) {
	switch {
	case !r.Found():
		return nil, r.ErrorAt(offset, `this level has no "grid"`)
	case !r.hasStart:
		return nil, r.ErrorAt(offset, `this level has no "start", such as "start": [0, 0]`)
	}
	if err := r.level.Check(); err != nil {
		return nil, r.ErrorAt(r.startOffset, "%w", err)
	}
	return r.level, nil
}

func (r *jsonReader) point() (grid.Point, error) {
	const what = "a start of two whole numbers, [x, y]"
	offset := r.Offset
	numbers := make([]int, 0, 2)
	err := r.List(what, func() error {
		n, ok := r.Whole()
		if !ok || len(numbers) == 2 {
			return r.Expected(what)
		}
		numbers = append(numbers, n)
		r.Advance()
		return nil
	})
	if err == nil && len(numbers) < 2 {
		err = r.ErrorAt(offset, "expected %s", what)
	}
	if err != nil {
		return grid.Point{}, err
	}
	return grid.Point{X: numbers[0], Y: numbers[1]}, nil
}

func (r *jsonReader) grid() (grid.Grid[Tile], error) {
	offset := r.Offset
	r.rows.cells = make([]Tile, 0, 256)
	err := r.List("a grid, which is a list of rows such as [[0, 2, 7]]", r.row)
	if err == nil && r.rows.height == 0 {
		err = r.ErrorAt(offset, "the grid is empty")
	}
	if err != nil {
		return grid.Grid[Tile]{}, err
	}
	return r.rows.take(), nil
}

func (r *jsonReader) row() error {
	offset := r.Offset
	if err := r.List("a row of tiles such as [0, 2, 7]", r.tile); err != nil {
		return err
	}
	if err := r.rows.endRow(); err != nil {
		return r.ErrorAt(offset, "%w", err)
	}
	return nil
}

func (r *jsonReader) tile() error {
	n, ok := r.Whole()
	if !ok || n < 0 || n > int(Exit) {
		if js.IsNumeric(r.Kind) || r.Kind == js.StringToken {
			return r.ErrorAt(r.Offset, "unknown tile %.24s at %v; tiles are the numbers 0 to 7, without quotes", r.Text, r.rows.next())
		}
		return r.Expected("the tile at " + r.rows.next().String() + ", a number from 0 to 7")
	}
	r.rows.cells = append(r.rows.cells, Tile(n))
	r.plainTiles()
	if r.rows.length() > grid.MaxSide {
		return r.ErrorAt(r.Offset, "%w", errTooLarge)
	}
	r.Advance()
	return nil
}

// plainTiles takes a run such as ",0, 1,2" past the lexer. Most of a file is such runs.
func (r *jsonReader) plainTiles() {
	rest := r.Rest()
	taken := 0
	for len(rest) > taken+3 && rest[taken] == ',' && taken < 4*grid.MaxSide {
		digit := taken + 1
		if rest[digit] == ' ' {
			digit++
		}
		tile := Tile(rest[digit] - '0')
		if after := rest[digit+1]; tile > Exit || after != ',' && after != ']' {
			break
		}
		r.rows.cells = append(r.rows.cells, tile)
		taken = digit + 1
	}
	r.Skip(taken)
}
