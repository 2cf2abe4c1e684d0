package level

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/kindling/internal/pack/scan"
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
		n, whole := scan.WholeNumber(strings.Replace(cell, ",", ".", 1))
		if !whole || n < 0 || n > 9 || !strings.ContainsAny(cell, ".,eE") {
			return 0, false, false
		}
		cell = strconv.Itoa(n)
	}
	symbol, _ := utf8.DecodeRuneInString(cell)
	tile, ok = tileOf(symbol)
	return tile, start || symbol == startDigit, ok || symbol == startDigit
}
