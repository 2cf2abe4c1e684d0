package level

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"example.com/kindling/grid"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/pack/scan"
)

type csvReader struct {
	builder
	joint   string   // what stands between the cells of a heading, once it is text
	sheet   sheet    // so far
	blank   sheet    // the empty rows since then
	lastRow int      // the number of the last line with cells
	above   sheetRow // the last row above the grid, if it has no label
	guessed bool     // the name had no label
}

// readCSV reads one level as a spreadsheet saves it.
func readCSV(text string, separator rune) (pack.Pack, error) {
	if isTooWide(text, separator) {
		return pack.Pack{}, errTooLarge
	}
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord, records.LazyQuotes = separator, -1, true
	records.TrimLeadingSpace = separator != '\t'
	r := csvReader{joint: strings.TrimPrefix(string(separator)+" ", "\t")}
	breaksInCells := 0
	for {
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return pack.Pack{}, err
		}
		line, _ := records.FieldPos(0)
		row := sheetRow{number: line - breaksInCells, cells: cells}
		for _, cell := range cells {
			breaksInCells += strings.Count(cell, "\n")
		}
		if err := r.record(row); err != nil {
			return pack.Pack{}, err
		}
	}
	if last := len(r.above.cells) - 1; len(r.sheet) == 0 && last >= 0 && strings.Contains(r.above.cells[last], "\n") {
		return pack.Pack{}, r.above.errorAt(last, errors.New(`the quote that opens this cell takes in the rows below; remove it, or write "name:" before it`))
	}
	if len(r.sheet) == 0 {
		return pack.Pack{}, errors.New("line 1, column 1: this is not JSON, and it has no rows of tiles")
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
			cells++
			if cells > maxColumns {
				return true
			}
		}
	}
	return false
}

func (r *csvReader) record(row sheetRow) error {
	var filled []string
	for i, cell := range row.cells {
		row.cells[i] = strings.TrimFunc(cell, scan.IsBlank)
		if row.cells[i] != "" {
			filled = append(filled, row.cells[i])
		}
	}
	if len(filled) == 0 && len(row.cells) == 1 {
		return nil // a line without a separator is no row of empty cells
	}
	row.afterGap, r.lastRow = row.number > r.lastRow+1, row.number
	switch {
	case len(filled) == 0:
		if len(r.sheet) > 0 && len(r.blank) < grid.MaxSide {
			r.blank = append(r.blank, row)
		}
	case strings.HasPrefix(filled[0], "//"):
	case len(r.sheet) == 0 && r.isHeading(filled):
		if err := r.heading(row, filled); err != nil {
			return row.errorAt(row.firstFilled(), err)
		}
	case len(r.blank) > 0 && r.isHeading(filled):
		return row.errorAt(row.firstFilled(), errors.New("text below the grid; a sheet holds one level, with its name and note above it"))
	default:
		r.sheet, r.blank = append(append(r.sheet, r.blank...), row), nil
		if len(r.sheet) > grid.MaxSide || len(filled) > grid.MaxSide {
			return row.errorAt(0, errTooLarge)
		}
	}
	return nil
}

// isHeading tells a title from a first row with a slip in it: a title has a label,
// or else opens with more than one character and has tiles in at most half of its cells.
func (r *csvReader) isHeading(filled []string) bool {
	if label, _ := r.labelOf(filled); label != "" {
		return true
	}
	first := filled[0]
	_, _, isTile := readCell(first)
	// One Chinese character alone in its row is a fair name.
	isShort := len(first) == 1 || len(filled) > 1 && utf8.RuneCountInString(first) == 1
	if isTile || isShort || first[0] == startSymbol || countsUp(filled[1:]) {
		return false
	}
	tiles := 0
	for _, cell := range filled {
		if _, _, isTile := readCell(cell); isTile {
			tiles++
		}
	}
	return tiles*2 <= len(filled)
}

// labelOf returns the label that opens a row, if any, and its value. In a cell of its own it needs no colon.
func (r *csvReader) labelOf(filled []string) (label, value string) {
	label, value, hasColon := strings.Cut(filled[0], ":")
	label = strings.ToLower(strings.TrimSpace(label))
	parts := filled[1:]
	value = strings.TrimSpace(value)
	if value != "" {
		parts = append([]string{value}, parts...)
	}
	switch label {
	case "title", "name", "note", "start", "pack id":
		if hasColon || len(parts) > 0 {
			return label, strings.Join(parts, r.joint)
		}
	case "world", "unit", "exercise":
		if strings.HasPrefix(value, "{") {
			return label, strings.Join(parts, r.joint)
		}
	}
	return "", ""
}

// heading takes in a row above the grid: a label, or else the name and then the note.
func (r *csvReader) heading(row sheetRow, filled []string) error {
	label, value := r.labelOf(filled)
	if label == "name" && r.guessed {
		r.notes, r.level.Name, r.guessed = append([]string{r.level.Name}, r.notes...), "", false
	}
	r.above = sheetRow{}
	if label != "" {
		return r.label(label, value)
	}
	r.above = row
	switch text := strings.Join(filled, r.joint); {
	case strings.HasPrefix(text, "sep="): // Excel's line that names the separator
	case r.level.Name == "":
		r.level.Name, r.guessed = text, true
	case len(r.notes) > grid.MaxSide:
		return errors.New("expected the grid, but found only more text")
	default:
		r.notes = append(r.notes, text)
	}
	return nil
}

// checkAbove refuses a heading that spells a row of the grid's width, such as
// one typed with the wrong separator, unless the grid has its top wall.
func (r *csvReader) checkAbove(a area) error {
	text, tiles := strings.Join(r.above.cells, ""), 0
	for _, symbol := range text {
		if _, ok := tileOf(symbol); ok || isStart(symbol) {
			tiles++
		} else if !strings.ContainsRune(",;\t ", symbol) {
			return nil
		}
	}
	if tiles != a.right-a.left || a.opensWithWall(a.left, a.right) {
		return nil
	}
	return r.above.errorAt(r.above.firstFilled(), fmt.Errorf(`%.24q could be a name or a row; write "name:" before it, or put each tile in its own cell`, text))
}

func (r *csvReader) grid() error {
	a, numbered := r.sheet.filled(0).withoutNumbering()
	if !numbered {
		a = a.withOpenSides()
	}
	if err := cmp.Or(r.checkAbove(a), a.checkTop(), a.checkGaps()); err != nil {
		return err
	}
	for _, row := range a.sheet {
		if a.typesFloor && len(row.cells) < a.right {
			return row.errorAt(len(row.cells), fmt.Errorf("rows must be of equal length, but this one has %d cells and another has %d", len(row.cells), a.right))
		}
		for column := a.left; column < a.right; column++ {
			if err := r.cell(row.cell(column)); err != nil {
				return row.errorAt(column, err)
			}
		}
		if err := r.rows.endRow(); err != nil {
			return row.errorAt(a.left, err)
		}
	}
	start := r.level.Start
	if err := r.endLevel(); err != nil {
		return a.sheet[min(max(start.Y, 0), len(a.sheet)-1)].errorAt(a.left+max(start.X, 0), err)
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
