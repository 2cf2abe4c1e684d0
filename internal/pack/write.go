package pack

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"unicode"

	"example.com/kindling/internal/pack/scan"
)

// JSON returns the pack in canonical form.
func (p Pack) JSON() []byte {
	out := []byte("{")
	if p.ID != "" {
		out = append(scan.AppendQuoted(append(out, "\n  \"id\": "...), p.ID), ',')
	}
	out = scan.AppendQuoted(append(out, "\n  \"title\": "...), p.Title)
	if len(p.Levels) == 0 {
		out = append(out, ",\n  \"levels\": []"...)
	}
	out = appendList(out, "levels", p.Levels)
	out = appendList(out, "worlds", p.Worlds)
	out = appendList(out, "units", p.Units)
	out = appendList(out, "exercises", p.Exercises)
	return append(out, "\n}\n"...)
}

// MarshalJSON writes the pack as a file holds it.
func (p Pack) MarshalJSON() ([]byte, error) { return p.JSON(), nil }

func appendList[T json.Marshaler](out []byte, key string, items []T) []byte {
	if len(items) == 0 {
		return out
	}
	out = append(out, ",\n  \""+key+"\": ["...)
	for _, item := range items {
		text, _ := item.MarshalJSON() // neither a level nor raw JSON can fail
		out = append(append(append(out, "\n    "...), text...), ',')
	}
	return append(out[:len(out)-1], "\n  ]"...)
}

// Text returns the pack as paragraphs, one for each level.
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
	paragraph(p.heading())
	for _, l := range p.Levels {
		paragraph(l.Lines())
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
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(p.Levels[0].Sheet(p.heading(), p.extras()))
	if bytes.ContainsFunc(out.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return append([]byte("\ufeff"), out.Bytes()...), err // without the mark, Excel garbles accents
	}
	return out.Bytes(), err
}
