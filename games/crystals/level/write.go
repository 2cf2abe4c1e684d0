package level

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"example.com/kindling/grid"
)

// JSON returns the pack in canonical form, with one row of tiles a line.
func (p Pack) JSON() []byte {
	out := appendQuoted([]byte("{\n  \"title\": "), p.Title)
	out = append(out, ",\n  \"levels\": ["...)
	for i, l := range p.Levels {
		out = l.appendJSON(append(appendComma(out, i), "\n    "...))
	}
	if len(p.Levels) > 0 {
		out = append(out, "\n  "...)
	}
	out = append(out, ']')
	out = appendObjects(out, "worlds", p.Worlds)
	out = appendObjects(out, "exercises", p.Exercises)
	return append(out, "\n}\n"...)
}

// MarshalJSON writes the pack as a file holds it.
func (p Pack) MarshalJSON() ([]byte, error) { return p.JSON(), nil }

// MarshalJSON writes the level as a file holds it.
func (l Level) MarshalJSON() ([]byte, error) { return l.appendJSON(nil), nil }

func (l Level) appendJSON(out []byte) []byte {
	out = append(out, '{')
	if l.Name != "" {
		out = append(appendQuoted(append(out, "\n      \"name\": "...), l.Name), ',')
	}
	if l.Note != "" {
		out = append(appendQuoted(append(out, "\n      \"note\": "...), l.Note), ',')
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
	return append(out, "\n      ],\n      \"start\": ["+l.Start.String()+"]\n    }"...)
}

func appendComma(out []byte, index int) []byte {
	if index == 0 {
		return out
	}
	return append(out, ',')
}

func appendObjects(out []byte, key string, objects []json.RawMessage) []byte {
	if len(objects) == 0 {
		return out
	}
	out = append(out, ",\n  \""+key+"\": ["...)
	for i, object := range objects {
		out = append(append(appendComma(out, i), "\n    "...), object...)
	}
	return append(out, "\n  ]"...)
}

// Text returns the pack as grids with one character a tile.
func (p Pack) Text() []byte {
	var out []byte
	paragraph := func(lines []string) {
		if len(out) > 0 {
			out = append(out, '\n')
		}
		for _, line := range lines {
			out = append(append(out, line...), '\n')
		}
	}
	paragraph(labelled(nil, "title", p.Title))
	for _, l := range p.Levels {
		onItem := l.Tiles.At(l.Start) != Floor
		paragraph(l.labels(onItem))
		for at, tile := range l.Tiles.All() {
			out = append(out, tile.Symbol())
			if at == l.Start && !onItem {
				out[len(out)-1] = startSymbol
			}
			if at.X == l.Tiles.Width()-1 {
				out = append(out, '\n')
			}
		}
	}
	if extras := p.extras(); len(extras) > 0 {
		paragraph(extras)
	}
	return out
}

// CSV returns a pack of one level as a spreadsheet, with a byte-order mark if it is not all ASCII.
func (p Pack) CSV() ([]byte, error) {
	if len(p.Levels) != 1 {
		return nil, fmt.Errorf("a CSV file holds one level, but this pack has %d", len(p.Levels))
	}
	l := p.Levels[0]
	under := l.Tiles.At(l.Start)
	// Alone on its line, "@2" would be read as a text row of two tiles.
	startByLabel := under != Floor && l.Tiles.Width() == 1
	var records [][]string
	// Behind its label, a name such as "=1+1" is never taken for a formula.
	for _, line := range append(append(labelled(nil, "title", p.Title), l.labels(startByLabel)...), p.extras()...) {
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
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(records)
	if bytes.ContainsFunc(out.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\ufeff"), out.Bytes()...), err // without the mark, Excel garbles accents
	}
	return out.Bytes(), err
}

func (l Level) labels(withStart bool) []string {
	lines := labelled(labelled(nil, "name", l.Name), "note", l.Note)
	if withStart {
		lines = append(lines, "start: "+l.Start.String())
	}
	return lines
}

func (p Pack) extras() []string {
	var lines []string
	add := func(label string, objects []json.RawMessage) {
		for _, object := range objects {
			lines = append(lines, label+strings.ReplaceAll(string(object), "\n", " "))
		}
	}
	add("world: ", p.Worlds)
	add("exercise: ", p.Exercises)
	return lines
}

// labelled appends a line for a value, in quotes if it would not survive without them.
func labelled(lines []string, label, value string) []string {
	if value == "" {
		return lines
	}
	if value != strings.TrimFunc(value, isBlank) || value[0] == '"' || strings.ContainsFunc(value, unicode.IsControl) {
		value = string(appendQuoted(nil, value))
	}
	return append(lines, label+": "+value)
}
