package level

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/grid"
)

// isJSON reports whether text opens with a bracket, after any comments. A title such as "[Draft] Maze" does not count.
func isJSON(text []byte) bool {
	for {
		text = bytes.TrimSpace(text)
		if !bytes.HasPrefix(text, []byte("//")) {
			inside, isList := bytes.CutPrefix(text, []byte("["))
			first, _ := utf8.DecodeRune(inside)
			return isList && !unicode.IsLetter(first) || bytes.HasPrefix(text, []byte("{")) || bytes.HasPrefix(text, []byte("/*"))
		}
		text = fromLineEnd(text)
	}
}

type jsonReader struct {
	tokens
	pack Pack
	rows rows
}

// readJSON reads levels, packs and arrays of levels, one after another.
func readJSON(text []byte) (Pack, error) {
	r := jsonReader{tokens: newTokens(text)}
	for !r.atEnd() {
		read := r.entry
		if r.kind == js.OpenBracketToken {
			read = r.levels
		}
		if err := read(); err != nil {
			return Pack{}, err
		}
		if r.kind == js.CommaToken || r.kind == js.SemicolonToken { // copied out of a pack or a program
			r.advance()
		}
	}
	return r.pack, nil
}

func (r *jsonReader) levels() error { return r.list("a list of levels", r.entry) }

// entry is what is known of an object, which may turn out to be a level, a pack or a Fire Grid world.
type entry struct {
	Level
	title, game      string
	hasStart, isPack bool
	startOffset      int
	// A lone exercise has a game and worlds, or else fields that nothing else has.
	hasWorlds, hasTask, hasPlayer, hasLevels bool
}

func (r *jsonReader) entry() error {
	var e entry
	offset, worlds, earlierTitle := r.offset, len(r.pack.Worlds), r.pack.Title
	err := r.object(`a level such as {"grid": [[0, 2, 7]], "start": [0, 0]}`, func(key string) error {
		return r.member(&e, strings.ToLower(strings.TrimSpace(key)))
	})
	hasGrid := e.Tiles.Width() > 0
	switch {
	case err != nil:
		return err
	case !hasGrid && !e.hasPlayer && !e.hasLevels && (e.hasTask || e.hasWorlds && e.game != ""):
		again := newTokens(r.source[offset:r.offset])
		exercise, err := again.embedded()
		if err != nil {
			return r.errorAt(offset, "%w", errors.Unwrap(err))
		}
		r.pack.Worlds, r.pack.Exercises = r.pack.Worlds[:worlds], append(r.pack.Exercises, exercise)
		return r.checkCount(offset)
	case e.isPack && !hasGrid:
		r.pack.Title = cmp.Or(earlierTitle, e.title, e.Name, r.pack.Title) // the last is that of a pack inside this one
		return nil
	case e.game == "firegrid":
		again := newTokens(r.source[offset:r.offset])
		world, err := again.embedded()
		if err != nil {
			return r.errorAt(offset, "%w", errors.Unwrap(err))
		}
		r.pack.Worlds = append(r.pack.Worlds, world)
		return r.checkCount(offset)
	case !hasGrid:
		return r.errorAt(offset, `this level has no "grid"`)
	case !e.hasStart:
		return r.errorAt(offset, `this level has no "start", such as "start": [0, 0]`)
	}
	if err := e.Check(); err != nil {
		return r.errorAt(e.startOffset, "%w", err)
	}
	e.Name = cmp.Or(e.Name, e.title)
	r.pack.Levels = append(r.pack.Levels, e.Level)
	return r.checkCount(offset)
}

func (r *jsonReader) checkCount(offset int) error {
	if r.pack.Len() > MaxLevels {
		return r.errorAt(offset, "%w", errTooMany)
	}
	return nil
}

func (r *jsonReader) member(e *entry, key string) (err error) {
	if r.kind == js.NullToken {
		r.advance()
		return nil
	}
	switch key {
	case "grid", "map":
		if e.Tiles.Width() > 0 {
			return r.errorAt(r.offset, `this level has a second grid ("map" is another name for "grid")`)
		}
		e.Tiles, err = r.grid()
	case "start":
		if e.hasStart {
			return r.errorAt(r.offset, `this level has a second "start"`)
		}
		e.hasStart, e.startOffset = true, r.offset
		e.Start, err = r.point()
	case "name":
		e.Name, err = r.words()
	case "note":
		e.Note, err = r.words()
	case "title":
		e.title, err = r.words()
	case "game":
		var game []byte
		game, err = r.value(nil)
		e.game = strings.Trim(string(game), `"`)
	case "levels":
		e.isPack, e.hasLevels, err = true, true, r.levels()
	case "worlds":
		e.isPack, e.hasWorlds, err = true, true, r.objects("a list of worlds", &r.pack.Worlds)
	case "player":
		e.hasPlayer = true
		_, err = r.value(nil)
	case "starter", "function", "generate", "seeds", "cases":
		e.hasTask = true
		_, err = r.value(nil)
	case "exercises":
		e.isPack, err = true, r.objects("a list of exercises", &r.pack.Exercises)
	default:
		_, err = r.value(nil)
	}
	return err
}

// words reads a string, or a number that stands for one, as in "name": 3.
func (r *jsonReader) words() (string, error) {
	if js.IsNumeric(r.kind) {
		number, err := r.value(nil)
		return string(number), err
	}
	return r.string("text in quotes")
}

func (r *jsonReader) objects(what string, into *[]json.RawMessage) error {
	return r.list(what, func() error {
		offset := r.offset
		object, err := r.embedded()
		if err != nil {
			return err
		}
		*into = append(*into, object)
		return r.checkCount(offset)
	})
}

// embedded reads a world or an exercise. Its depth counts as in a pack, wherever
// it stands, so that what one format reads, the others can hold.
func (t *tokens) embedded() (json.RawMessage, error) {
	if t.kind != js.OpenBraceToken {
		return nil, t.expected("an object in { }")
	}
	t.depth = max(t.depth, 2)
	return t.value(nil)
}

func (r *jsonReader) point() (grid.Point, error) {
	const what = "a start of two whole numbers, [x, y]"
	offset := r.offset
	numbers := make([]int, 0, 2)
	err := r.list(what, func() error {
		n, ok := r.whole()
		if !ok || len(numbers) == 2 {
			return r.expected(what)
		}
		numbers = append(numbers, n)
		r.advance()
		return nil
	})
	if err == nil && len(numbers) < 2 {
		err = r.errorAt(offset, "expected %s", what)
	}
	if err != nil {
		return grid.Point{}, err
	}
	return grid.Point{X: numbers[0], Y: numbers[1]}, nil
}

func (r *jsonReader) grid() (grid.Grid[Tile], error) {
	offset := r.offset
	err := r.list("a grid, which is a list of rows such as [[0, 2, 7]]", r.row)
	if err == nil && r.rows.height == 0 {
		err = r.errorAt(offset, "the grid is empty")
	}
	if err != nil {
		return grid.Grid[Tile]{}, err
	}
	return r.rows.take(), nil
}

func (r *jsonReader) row() error {
	offset := r.offset
	if err := r.list("a row of tiles such as [0, 2, 7]", r.tile); err != nil {
		return err
	}
	if err := r.rows.endRow(); err != nil {
		return r.errorAt(offset, "%w", err)
	}
	return nil
}

func (r *jsonReader) tile() error {
	n, ok := r.whole()
	if !ok || n < 0 || n > int(Exit) {
		if js.IsNumeric(r.kind) || r.kind == js.StringToken {
			return r.errorAt(r.offset, "unknown tile %.24s at %v; tiles are the numbers 0 to 7, without quotes", r.text, r.rows.next())
		}
		return r.expected("the tile at " + r.rows.next().String() + ", a number from 0 to 7")
	}
	r.rows.cells = append(r.rows.cells, Tile(n))
	r.plainTiles()
	if r.rows.length() > grid.MaxSide {
		return r.errorAt(r.offset, "%w", errTooLarge)
	}
	r.advance()
	return nil
}

// plainTiles takes a run such as ",0, 1,2" past the lexer. Most of a file is such runs.
func (r *jsonReader) plainTiles() {
	rest := r.source[r.input.Offset():]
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
	r.input.Move(taken)
	r.input.Skip()
}
