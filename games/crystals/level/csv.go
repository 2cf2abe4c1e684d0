package level

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/kindling/grid"
)

// maxColumns is the width of the widest spreadsheets.
const maxColumns = 16384

// findSeparator returns the comma, semicolon or tab that sets the most tiles
// apart. If none does and no line opens with a quote, the text is not CSV.
func findSeparator(text string) (separator rune, isCSV bool) {
	separator = ','
	best := 0
	for _, candidate := range []string{",", ";", "\t"} {
		tiles := 0
		for line := range strings.Lines(text) {
			line, quoted := strings.CutPrefix(line, `"`)
			isCSV = isCSV || quoted
			if _, _, isLabel := cutLabel(line); isLabel || !strings.Contains(line, candidate) || strings.Contains(line, "//") {
				continue
			}
			for field := range strings.SplitSeq(line, candidate) {
				if _, _, ok := readCell(strings.Trim(field, "\" \n")); ok {
					tiles++
				}
				if tiles > maxColumns {
					return rune(candidate[0]), true
				}
			}
		}
		if tiles > best {
			separator, best, isCSV = rune(candidate[0]), tiles, true
		}
	}
	return separator, isCSV
}

// readCell reads a filled cell: a tile's number or symbol, or the start and what it holds.
func readCell(cell string) (tile Tile, start, ok bool) {
	cell = strings.TrimPrefix(cell, "'") // how a spreadsheet is told that @2 is no formula
	if cell == string(startSymbol) {
		return Floor, true, true
	}
	cell, start = strings.CutPrefix(cell, string(startSymbol))
	if len(cell) > 1 {
		n, whole := wholeNumber(strings.Replace(cell, ",", ".", 1))
		if !whole || n < 0 || n > 9 || !strings.ContainsAny(cell, ".,eE") {
			return 0, false, false
		}
		cell = strconv.Itoa(n)
	}
	symbol, _ := utf8.DecodeRuneInString(cell)
	tile, ok = tileOf(symbol)
	return tile, start || symbol == startDigit, ok || symbol == startDigit
}

// sheetRow is a row of the grid, with its number in the spreadsheet.
type sheetRow struct {
	number int
	cells  []string
}

func (row sheetRow) cell(column int) string {
	if column >= len(row.cells) {
		return ""
	}
	return row.cells[column]
}

// errorAt makes an error about a cell, named as a spreadsheet names it.
func (row sheetRow) errorAt(column int, err error) error {
	letters := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	return fmt.Errorf("cell %s%d: %w", letters, row.number, err)
}

func isFilled(cell string) bool { return cell != "" }

type csvReader struct {
	builder
	sheet []sheetRow // from the first filled row of the grid to the last
	blank []sheetRow // the empty rows since then
}

// readCSV reads one level as a spreadsheet saves it.
func readCSV(text string, separator rune) (Pack, error) {
	if isTooWide(text, separator) {
		return Pack{}, errTooLarge
	}
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord, records.LazyQuotes = separator, -1, true
	records.TrimLeadingSpace = separator != '\t'
	var r csvReader
	breaksInCells := 0
	for {
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return Pack{}, err
		}
		line, _ := records.FieldPos(0)
		row := sheetRow{line - breaksInCells, cells}
		for _, cell := range cells {
			breaksInCells += strings.Count(cell, "\n")
		}
		if err := r.record(row, separator); err != nil {
			return Pack{}, err
		}
	}
	if len(r.sheet) == 0 {
		return Pack{}, errors.New("line 1, column 1: this is not JSON, and it has no rows of tiles")
	}
	err := r.grid()
	return r.pack, err
}

// isTooWide finds a row of countless cells before the CSV reader spends memory on each.
func isTooWide(text string, separator rune) bool {
	cells, quoted := 0, false
	for _, c := range text {
		switch {
		case c == '"':
			quoted = !quoted
		case c == '\n':
			cells, quoted = 0, false
		case c == separator && !quoted:
			if cells++; cells > maxColumns {
				return true
			}
		}
	}
	return false
}

func (r *csvReader) record(row sheetRow, separator rune) error {
	var filled []string
	for i, cell := range row.cells {
		if row.cells[i] = strings.TrimSpace(cell); row.cells[i] != "" {
			filled = append(filled, row.cells[i])
		}
	}
	switch {
	case len(filled) == 0:
		// A line without a separator is no row of empty cells.
		if len(row.cells) > 1 && len(r.sheet) > 0 && len(r.blank) < grid.MaxSide {
			r.blank = append(r.blank, row)
		}
	case len(r.sheet) == 0 && isHeading(filled):
		if err := r.heading(strings.Join(filled, string(separator)+" ")); err != nil {
			return row.errorAt(slices.IndexFunc(row.cells, isFilled), err)
		}
	case len(r.blank) > 0 && isHeading(filled):
		return row.errorAt(slices.IndexFunc(row.cells, isFilled), errors.New("text below the grid; a sheet holds one level, with its name and note above it"))
	default:
		r.sheet, r.blank = append(append(r.sheet, r.blank...), row), nil
		if len(r.sheet) > grid.MaxSide || len(filled) > grid.MaxSide {
			return row.errorAt(0, errTooLarge)
		}
	}
	return nil
}

// isHeading tells a title from a first row with a slip in it: a title opens
// with more than one character, and at most half of its cells are tiles.
func isHeading(filled []string) bool {
	tiles := 0
	for i, cell := range filled {
		_, _, isTile := readCell(cell)
		if i == 0 && (isTile || len(cell) == 1 || cell[0] == startSymbol) {
			return false
		}
		if isTile {
			tiles++
		}
	}
	return tiles*2 <= len(filled)
}

// heading takes in a row above the grid: a label, or else the name and then the note.
func (r *csvReader) heading(text string) error {
	label, value, _ := cutLabel(text)
	switch {
	case slices.Contains([]string{"title", "name", "note", "start", "world", "exercise"}, label):
		return r.label(label, value)
	case strings.HasPrefix(text, "sep="): // Excel's line that names the separator
	case r.level.Name == "":
		r.level.Name = text
	case len(r.notes) > grid.MaxSide:
		return errors.New("expected the grid, but found only more text")
	default:
		r.notes = append(r.notes, text)
	}
	return nil
}

func (r *csvReader) grid() error {
	left, right, typesFloor := r.columns()
	for _, row := range r.sheet {
		if typesFloor && len(row.cells) < right {
			return row.errorAt(len(row.cells), fmt.Errorf("rows must be of equal length, but this one has %d cells and another has %d", len(row.cells), right))
		}
		for column := left; column < right; column++ {
			if err := r.cell(row.cell(column)); err != nil {
				return row.errorAt(column, err)
			}
		}
		if err := r.rows.endRow(); err != nil {
			return row.errorAt(left, err)
		}
	}
	start := r.level.Start
	if err := r.endLevel(); err != nil {
		return r.sheet[min(max(start.Y, 0), len(r.sheet)-1)].errorAt(left+max(start.X, 0), err)
	}
	return nil
}

func (r *csvReader) cell(cell string) error {
	tile, start, ok := readCell(cell)
	if !ok && cell != "" {
		return fmt.Errorf("unknown tile %.24q; a cell holds a number from 0 to 7, or 8 or @ for the start", cell)
	}
	if start {
		if err := r.start(r.rows.next()); err != nil {
			return err
		}
	}
	r.rows.cells = append(r.rows.cells, tile)
	return nil
}

// columns returns the grid's first column and the one after its last. Empty
// columns at its sides are a margin if the author types 0 for floor or has
// walled that side. Otherwise they are floor, like any other empty cell.
func (r *csvReader) columns() (left, right int, typesFloor bool) {
	left, width := maxColumns, 0
	for _, row := range r.sheet {
		width = max(width, len(row.cells))
		for column, cell := range row.cells {
			if tile, start, ok := readCell(cell); cell != "" {
				left, right = min(left, column), max(right, column+1)
				typesFloor = typesFloor || ok && tile == Floor && !start
			}
		}
	}
	if !typesFloor && !r.isWalled(left) {
		left = 0
	}
	if !typesFloor && !r.isWalled(right-1) {
		right = width
	}
	return left, right, typesFloor
}

// isWalled reports whether a column has nothing that the player could walk through.
func (r *csvReader) isWalled(column int) bool {
	return !slices.ContainsFunc(r.sheet, func(row sheetRow) bool {
		tile, _, _ := readCell(row.cell(column))
		return tile != Wall && tile != Exit
	})
}
