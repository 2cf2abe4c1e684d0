package level

import (
	"slices"

	"example.com/kindling/grid"
	"example.com/kindling/internal/pack/scan"
)

// MarshalJSON writes the level as a file holds it, with one row of tiles a line.
func (l Level) MarshalJSON() ([]byte, error) {
	out := append(make([]byte, 0, (2*l.Tiles.Width()+12)*l.Tiles.Height()+128), '{')
	if l.Name != "" {
		out = append(scan.AppendQuoted(append(out, "\n      \"name\": "...), l.Name), ',')
	}
	if l.Note != "" {
		out = append(scan.AppendQuoted(append(out, "\n      \"note\": "...), l.Note), ',')
	}
	out = append(out, "\n      \"grid\": ["...)
	for p, tile := range l.Tiles.All() {
		if p.X == 0 {
			out = append(appendComma(out, p.Y), "\n        ["...)
		}
		out = append(appendComma(out, p.X), '0'+byte(tile))
		if p.X == l.Tiles.Width()-1 {
			out = append(out, ']')
		}
	}
	return append(out, "\n      ],\n      \"start\": ["+l.Start.String()+"]\n    }"...), nil
}

func appendComma(out []byte, index int) []byte {
	if index == 0 {
		return out
	}
	return append(out, ',')
}

// Lines returns the level's labels, and then its grid with one character a tile.
func (l Level) Lines() []string {
	onItem := l.Tiles.At(l.Start) != Floor
	text := make([]byte, 0, (l.Tiles.Width()+1)*l.Tiles.Height())
	for at, tile := range l.Tiles.All() {
		if at.X == 0 && at.Y > 0 {
			text = append(text, '\n')
		}
		text = append(text, tile.Symbol())
		if at == l.Start && !onItem {
			text[len(text)-1] = startSymbol
		}
	}
	return append(l.labels(onItem), string(text))
}

// Sheet returns the level as the rows of a spreadsheet, with these lines above and below its labels.
func (l Level) Sheet(above, below []string) [][]string {
	under := l.Tiles.At(l.Start)
	// Alone on its line, "@2" would be read as a text row of two tiles.
	startByLabel := under != Floor && l.Tiles.Width() == 1
	var records [][]string
	// Behind its label, a name such as "=1+1" is never taken for a formula.
	for _, line := range slices.Concat(above, l.labels(startByLabel), below) {
		records = append(records, append([]string{line}, make([]string, l.Tiles.Width()-1)...))
	}
	rows := make(sheet, l.Tiles.Height())
	for at, tile := range l.Tiles.All() {
		cell := string(rune('0' + tile))
		if at == l.Start && under == Floor {
			cell = string(startDigit)
		} else if at == l.Start && !startByLabel {
			cell = string(startSymbol) + cell
		}
		rows[at.Y].cells = append(rows[at.Y].cells, cell)
	}
	// Tiles that happen to count up would be taken for numbering, but not after a symbol.
	if _, numbered := rows.filled(0).withoutNumbering(); numbered {
		rows[0].cells[0] = string(l.Tiles.At(grid.Point{}).Symbol())
	}
	for _, row := range rows {
		records = append(records, row.cells)
	}
	return records
}

func (l Level) labels(withStart bool) []string {
	lines := scan.Labelled(scan.Labelled(nil, "name", l.Name), "note", l.Note)
	if withStart {
		lines = append(lines, "start: "+l.Start.String())
	}
	return lines
}
