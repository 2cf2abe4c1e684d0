package pack

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/internal/pack/scan"
)

// Reader reads the files of some games.
type Reader struct {
	Notation Notation
	Games    []game.Game
}

// Notation is one game's short way to write its worlds as levels, in JSON and as lines of text.
type Notation interface {
	// Game returns the ID of that game.
	Game() string
	// NewLevel begins to read a JSON object that may be a level.
	NewLevel(*scan.Tokens) LevelReader
	// ReadLines reads a file that is not JSON. It leaves a pack's own labels to ReadLabel.
	ReadLines(lines string) (Pack, error)
}

// LevelReader reads the members of one JSON object that belong to a Notation.
type LevelReader interface {
	// Member reads the value of a key, or skips it.
	Member(key string) error
	// Found reports whether the members so far make the object a level.
	Found() bool
	// Level returns the level that began at an offset, or says what it lacks.
	Level(offset int) (Level, error)
}

// Read reads a level, a world, an exercise or a pack, telling the formats apart by
// their content. Errors start with name, unless it is empty, and then give the place.
func (r Reader) Read(name string, data []byte) (Pack, error) {
	p, err := r.read(name, data)
	if err == nil && p.Len() == 0 {
		err = errors.New("there is no level in it")
	}
	if err == nil {
		return p, nil
	}
	err = cmp.Or(foreign(name, data), err)
	if name == "" {
		return Pack{}, err
	}
	return Pack{}, fmt.Errorf("%s: %w", name, err)
}

// CheckFileSize says why a file of so many bytes is refused, or returns nil.
func CheckFileSize(size int64) error {
	if size > MaxFileSize {
		return fmt.Errorf("it is larger than the limit of %d MB", MaxFileSize>>20)
	}
	return nil
}

func (r Reader) read(name string, data []byte) (Pack, error) {
	text, err := decode(data)
	if err != nil {
		return Pack{}, err
	}
	if len(bytes.TrimFunc(text, scan.IsBlank)) == 0 {
		return Pack{}, errors.New("it is empty")
	}
	text = unfenced(bytes.TrimLeft(text, "\u200b")) // Web pages put these spaces in what is copied from them.
	if isJSON(text) {
		return r.readJSON(text)
	}
	lines := unixLines(text)
	for _, g := range r.Games {
		if g.Form != nil && g.Form.Claims(name, lines) {
			world, err := g.Form.Read(name, lines)
			return Pack{Worlds: []json.RawMessage{world}}, err
		}
	}
	p, err := r.Notation.ReadLines(lines)
	if at := strayBrace(text); err != nil && at >= 0 {
		err = scan.ErrorAt(text, at, "if this is JSON, remove what stands before this bracket and after the last")
	}
	return p, err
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
	text := scan.UTF8(data)
	if err := scan.CheckUTF8(text); err != nil {
		return nil, fmt.Errorf(`%w; save the file as "UTF-8" or "CSV UTF-8"`, err)
	}
	return text, nil
}

// unfenced drops the marks round a block copied from Markdown. Its lines keep their numbers.
func unfenced(text []byte) []byte {
	const fence = "```"
	block := bytes.TrimLeftFunc(text, scan.IsBlank)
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
