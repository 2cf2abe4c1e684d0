package level

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"example.com/kindling/grid"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/pack/scan"
)

// startSymbol marks the start in text and CSV. So does the digit after the last tile's.
const (
	startSymbol = '@'
	startDigit  = '8'
)

// tileOf reads a tile's symbol, in either case, or its digit.
func tileOf(symbol rune) (Tile, bool) {
	if symbol >= '0' && symbol < startDigit {
		return Tile(symbol - '0'), true
	}
	for tile, known := range tileSymbols {
		if symbol == known || unicode.IsLetter(known) && symbol|' ' == known|' ' {
			return Tile(tile), true
		}
	}
	return 0, false
}

func isStart(symbol rune) bool { return symbol == startSymbol || symbol == startDigit }

// cutLabel splits a line such as "name: First steps". A mistyped row such as "k:.E" is no label.
func cutLabel(line string) (label, value string, ok bool) {
	label, value, ok = strings.Cut(line, ":")
	if !ok {
		return "", "", false
	}
	label = strings.ToLower(strings.TrimSpace(label))
	isWords := !strings.ContainsFunc(label, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != ' ' && r != '_' && r != '-'
	})
	return label, strings.TrimSpace(value), isWords && strings.Trim(label, "dkbe012345678") != ""
}

// builder makes a pack out of labels and rows of tiles, for both text and CSV.
type builder struct {
	pack     pack.Pack
	level    Level
	notes    []string
	rows     rows
	hasStart bool
}

// label takes in a scan.Labelled line.
func (b *builder) label(label, value string) error {
	switch label {
	case "name":
		if b.level.Name != "" {
			return fmt.Errorf("the level %.40q has no grid", b.level.Name)
		}
		b.level.Name = scan.Unquote(value)
	case "note":
		b.notes = append(b.notes, scan.Unquote(value))
	case "start":
		p, ok := readPoint(value)
		if !ok {
			return fmt.Errorf("a start is two whole numbers such as 3,4, not %.24q", value)
		}
		return b.start(p)
	default:
		return b.pack.ReadLabel(label, value)
	}
	return nil
}

func readPoint(text string) (p grid.Point, ok bool) {
	text, _, _ = strings.Cut(text, "//")
	numbers := strings.FieldsFunc(text, func(r rune) bool { return scan.IsBlank(r) || strings.ContainsRune("[](),;", r) })
	if len(numbers) != 2 {
		return p, false
	}
	x, okX := scan.WholeNumber(numbers[0])
	y, okY := scan.WholeNumber(numbers[1])
	return grid.Point{X: x, Y: y}, okX && okY
}

func (b *builder) start(p grid.Point) error {
	if b.hasStart && p != b.level.Start {
		return fmt.Errorf("a second start, at %v; the first is at %v", p, b.level.Start)
	}
	b.level.Start, b.hasStart = p, true
	return nil
}

const noStart = "this level has no start; mark it with @ or 8"

func (b *builder) endLevel() error {
	if !b.hasStart {
		return errors.New(noStart)
	}
	b.level.Tiles, b.level.Note = b.rows.take(), strings.Join(b.notes, " ")
	if err := b.level.Check(); err != nil {
		return err
	}
	b.pack.Levels = append(b.pack.Levels, b.level)
	b.level, b.notes, b.hasStart = Level{}, nil, false
	return b.pack.CheckLen()
}

type textReader struct {
	builder
	source     string
	gridOffset int    // where the grid being read began
	heading    string // a line such as "Level 1: caves", which names a level that has no other name
}

// readText reads grids with one character a tile. Labels stand above their grid,
// and a label or an empty line ends it.
func readText(source string) (pack.Pack, error) {
	r := textReader{source: source}
	offset := 0
	for line := range strings.Lines(source) {
		indent := len(line) - len(strings.TrimLeftFunc(line, scan.IsBlank))
		if err := r.line(strings.TrimFunc(line, scan.IsBlank), offset+indent); err != nil {
			return pack.Pack{}, err
		}
		offset += len(line)
	}
	if err := r.endGrid(); err != nil {
		return pack.Pack{}, err
	}
	if r.level.Name != "" || len(r.notes) > 0 || r.hasStart {
		return pack.Pack{}, r.at(len(strings.TrimRightFunc(source, unicode.IsSpace)), errors.New("no grid follows; a name, note or start stands above its grid"))
	}
	return r.pack, nil
}

func (r *textReader) at(offset int, err error) error {
	if err == nil {
		return nil
	}
	return scan.ErrorAt([]byte(r.source), offset, "%w", err)
}

func (r *textReader) line(line string, offset int) error {
	if strings.HasPrefix(line, "//") {
		return nil
	}
	label, value, isLabel := cutLabel(line)
	if line != "" && !isLabel {
		tiles, _, _ := strings.Cut(line, "//")
		return r.row(strings.TrimSpace(tiles), offset)
	}
	underGrid := r.rows.height > 0
	if err := r.endGrid(); err != nil {
		return err
	}
	switch {
	case underGrid && (label == "note" || label == "start"):
		return r.at(offset, fmt.Errorf("this %s could belong to the grid above it or to the next; put it above its grid, after an empty line or the name", label))
	case label == "level":
		r.heading = scan.Unquote(value)
	case strings.HasPrefix(label, "level "):
		r.heading = strings.TrimSuffix(line, ":")
	}
	return r.at(offset, r.label(label, value))
}

func (r *textReader) endGrid() error {
	if r.rows.height == 0 {
		return nil
	}
	if !r.hasStart {
		return r.at(r.gridOffset, errors.New(noStart+", and leave no empty line between its rows"))
	}
	r.level.Name, r.heading = cmp.Or(r.level.Name, r.heading), ""
	return r.at(r.gridOffset, r.endLevel())
}

func (r *textReader) row(line string, offset int) error {
	if r.rows.height == 0 {
		r.gridOffset = offset
	}
	for i, symbol := range line {
		tile, ok := tileOf(symbol)
		switch {
		case i > grid.MaxSide:
			return r.at(offset+i, errTooLarge)
		case isStart(symbol):
			if err := r.start(r.rows.next()); err != nil {
				return r.at(offset+i, err)
			}
		case symbol == '…': // what a word processor makes of three dots
			r.rows.cells = append(r.rows.cells, Floor, Floor)
		case unicode.IsSpace(symbol):
			return r.at(offset+i, errors.New("a space inside a row; write . for floor, with nothing between the tiles, and // before a comment"))
		case !ok:
			return r.at(offset+i, fmt.Errorf(`unknown tile %q; a row is made of . # * D k ~ b E and @, and a name is written "name: …"`, symbol))
		}
		r.rows.cells = append(r.rows.cells, tile)
	}
	return r.at(offset, r.rows.endRow())
}
