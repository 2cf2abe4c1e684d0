package level

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/kindling/grid"
)

// The limits of a file. Past them, Read refuses it.
const (
	MaxFileSize = 64 << 20 // bytes
	MaxLevels   = 100_000  // levels, worlds and exercises together
	maxDepth    = 64       // brackets inside one another
)

// Read reads a level or a pack in JSON, text or CSV, telling them apart by their
// content. Errors start with name, unless it is empty, and then give the place.
func Read(name string, data []byte) (Pack, error) {
	pack, err := read(data)
	if err == nil && pack.Len() == 0 {
		err = errors.New("there is no level in it")
	}
	if err != nil {
		return Pack{}, inFile(name, err)
	}
	return pack, nil
}

// ReadOne reads a file that must hold exactly one level.
func ReadOne(name string, data []byte) (Level, error) {
	pack, err := Read(name, data)
	if err != nil {
		return Level{}, err
	}
	if len(pack.Levels) != 1 {
		return Level{}, inFile(name, fmt.Errorf("one Crystals level is needed, but this pack has %d", len(pack.Levels)))
	}
	return pack.Levels[0], nil
}

// ReadTiles reads a JSON array of rows of tile numbers.
func ReadTiles(data []byte) (grid.Grid[Tile], error) {
	r := jsonReader{tokens: newTokens(data)}
	return r.grid()
}

// CheckFileSize says why a file of so many bytes is refused, or returns nil.
func CheckFileSize(size int64) error {
	if size > MaxFileSize {
		return fmt.Errorf("it is larger than the limit of %d MB", MaxFileSize>>20)
	}
	return nil
}

func read(data []byte) (Pack, error) {
	text, err := decode(data)
	if err != nil {
		return Pack{}, err
	}
	if text = unfenced(text); isJSON(text) {
		return readJSON(text)
	}
	pack, err := readLines(unixLines(text))
	if at := strayBrace(text); err != nil && at >= 0 {
		err = errorAt(text, at, "if this is JSON, remove what stands before this bracket and after the last")
	}
	return pack, err
}

// strayBrace finds the { in a first line such as `const level = {`, or returns -1.
func strayBrace(text []byte) int {
	at := bytes.IndexAny(text, "{:\r\n")
	before := bytes.TrimSpace(text[:max(at, 0)])
	if len(before) == 0 || text[at] != '{' || !bytes.ContainsAny(before[len(before)-1:], "=('\"`") {
		return -1
	}
	return at
}

func readLines(lines string) (Pack, error) {
	if separator, ok := findSeparator(lines); ok {
		return readCSV(lines, separator)
	}
	return readText(lines)
}

// decode returns a file as UTF-8 without a byte-order mark.
func decode(data []byte) ([]byte, error) {
	if err := CheckFileSize(int64(len(data))); err != nil {
		return nil, err
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return nil, errors.New("it is a workbook or a zip archive; save the sheet as CSV")
	}
	if bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return nil, errors.New("it is rich text; save it as plain text")
	}
	text, err := data, error(nil)
	if len(data) > 0 && data[0] >= utf8.RuneSelf { // only then can there be a mark, and a reason to copy
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil || utf8.Valid(text) && bytes.IndexByte(text, 0) < 0 {
		return text, err
	}
	bad := bytes.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
	return nil, errorAt(text, bad, `this byte is not UTF-8 text; save the file as "UTF-8" or "CSV UTF-8"`)
}

// unfenced drops the marks round a block copied from Markdown. Its lines keep their numbers.
func unfenced(text []byte) []byte {
	const fence = "```"
	block := bytes.TrimLeftFunc(text, isBlank)
	if !bytes.HasPrefix(block, []byte(fence)) {
		return text
	}
	return append(bytes.Clone(text[:len(text)-len(block)]), bytes.TrimRight(fromLineEnd(block), fence+" \r\n")...)
}

func fromLineEnd(text []byte) []byte {
	return bytes.TrimLeftFunc(text, func(r rune) bool { return r != '\n' && r != '\r' })
}

func unixLines(text []byte) string {
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return string(bytes.ReplaceAll(text, []byte("\r"), []byte("\n")))
}

func inFile(name string, err error) error {
	if name == "" {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// errorAt makes an error about the character at an offset in text.
func errorAt(text []byte, offset int, format string, args ...any) error {
	before := text[:offset]
	breaks := bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte("\r")) - bytes.Count(before, []byte("\r\n"))
	column := utf8.RuneCount(before[bytes.LastIndexAny(before, "\r\n")+1:])
	return fmt.Errorf("line %d, column %d: %w", breaks+1, column+1, fmt.Errorf(format, args...))
}

var errTooMany = fmt.Errorf("a pack holds at most %d levels", MaxLevels)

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
