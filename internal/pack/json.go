package pack

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2/js"

	"example.com/kindling/game"
	"example.com/kindling/internal/pack/scan"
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
	Reader
	*scan.Tokens
	pack Pack
}

// readJSON reads levels, packs and arrays of levels, one after another.
func (r Reader) readJSON(text []byte) (Pack, error) {
	in := jsonReader{Reader: r, Tokens: scan.New(text)}
	for !in.AtEnd() {
		read := in.entry
		if in.Kind == js.OpenBracketToken {
			read = in.levels
		}
		if err := read(); err != nil {
			return Pack{}, err
		}
		if in.Kind == js.CommaToken || in.Kind == js.SemicolonToken { // copied out of a pack or a program
			in.Advance()
		}
	}
	return in.pack, nil
}

func (r *jsonReader) levels() error { return r.List("a list of levels", r.entry) }

// entry is what is known of an object, which may turn out to be a level, a pack, a world or an exercise.
type entry struct {
	level                       LevelReader
	refused                     error // why it is no level; the world of another game may use the same keys
	id, title, name, note, game string
	isPack                      bool
	// A lone exercise has a game and worlds, or else fields that nothing else has.
	hasWorlds, hasTask, hasPlayer, hasLevels bool
}

func (r *jsonReader) entry() error {
	e := entry{level: r.Notation.NewLevel(r.Tokens)}
	offset, before := r.Offset, r.pack
	err := r.Object(`a level such as {"grid": [[0, 2, 7]], "start": [0, 0]}`, func(key string) error {
		return r.member(&e, strings.ToLower(strings.TrimSpace(key)))
	})
	isLevel := e.level.Found()
	isWorld := slices.ContainsFunc(r.otherGames(), func(g game.Game) bool { return strings.EqualFold(g.ID, e.game) })
	switch {
	case err != nil && isWorld:
		return err
	case err != nil:
		return cmp.Or(e.refused, err)
	case e.refused != nil && isWorld && !e.isPack:
		return r.again(offset, &r.pack.Worlds)
	case e.refused != nil:
		return cmp.Or(r.misnamedWorld(offset), e.refused)
	case !isLevel && !e.hasPlayer && !e.hasLevels && (e.hasTask || e.hasWorlds && e.game != ""):
		r.pack.Worlds = before.Worlds
		return r.again(offset, &r.pack.Exercises)
	case e.isPack && !isLevel:
		r.pack.ID = cmp.Or(before.ID, e.id, r.pack.ID) // the last is that of a pack inside this one
		r.pack.Title = cmp.Or(before.Title, e.title, e.name, r.pack.Title)
		return nil
	case isWorld:
		return r.again(offset, &r.pack.Worlds)
	}
	level, err := e.level.Level(offset)
	if err != nil {
		return err
	}
	r.pack.Levels = append(r.pack.Levels, level.WithLabels(cmp.Or(e.name, e.title), e.note))
	return r.checkLen(offset)
}

// otherGames lists those whose worlds are not written as levels.
func (r Reader) otherGames() []game.Game {
	return slices.DeleteFunc(slices.Clone(r.Games), func(g game.Game) bool { return g.ID == r.Notation.Game() })
}

// misnamedWorld is an error if the object that began at an offset lacks only the name of its game.
func (r *jsonReader) misnamedWorld(offset int) error {
	object, _ := r.Since(offset) // No game loads what cannot be read.
	for _, g := range r.otherGames() {
		if _, err := g.Load(object); err == nil {
			return r.ErrorAt(offset, `this is a world of %s, so it needs "game": %q`, g.Title, g.ID)
		}
	}
	return nil
}

// again takes the object that began at an offset as it stands, now that its kind is known.
func (r *jsonReader) again(offset int, into *[]json.RawMessage) error {
	object, err := r.Since(offset)
	if err != nil {
		return err
	}
	*into = append(*into, object)
	return r.checkLen(offset)
}

func (r *jsonReader) checkLen(offset int) error {
	if err := r.pack.CheckLen(); err != nil {
		return r.ErrorAt(offset, "%w", err)
	}
	return nil
}

func (r *jsonReader) member(e *entry, key string) (err error) {
	if r.Kind == js.NullToken {
		r.Advance()
		return nil
	}
	switch key {
	case "name":
		e.name, err = r.Words()
	case "note":
		e.note, err = r.Words()
	case "title":
		e.title, err = r.Words()
	case "id":
		e.id, err = r.anyWords()
	case "game":
		e.game, err = r.anyWords()
	case "levels":
		e.isPack, e.hasLevels = true, true
		err = r.levels()
	case "worlds":
		e.isPack, e.hasWorlds = true, true
		err = r.objects("a list of worlds", &r.pack.Worlds)
	case "units":
		err = r.units()
	case "exercises":
		e.isPack = true
		err = r.objects("a list of exercises", &r.pack.Exercises)
	case "player":
		e.hasPlayer = true
		_, err = r.Value(nil)
	case "starter", "function", "generate", "seeds", "cases":
		e.hasTask = true
		_, err = r.Value(nil)
	default:
		if e.refused != nil {
			_, err = r.Value(nil)
		} else {
			e.refused, err = r.Try(func() error { return e.level.Member(key) })
		}
	}
	return err
}

// anyWords is Words for a key that other programs' files may use for something else, which is skipped.
func (r *jsonReader) anyWords() (string, error) {
	if r.Kind == js.StringToken || js.IsNumeric(r.Kind) {
		return r.Words()
	}
	_, err := r.Value(nil)
	return "", err
}

// units takes a list of objects, and likewise skips anything else.
func (r *jsonReader) units() error {
	value, err := r.Value(nil)
	var units []json.RawMessage
	_ = json.Unmarshal(value, &units) // which leaves none unless it is a list
	r.pack.Units = append(r.pack.Units, slices.DeleteFunc(units, func(unit json.RawMessage) bool { return unit[0] != '{' })...)
	return err
}

func (r *jsonReader) objects(what string, into *[]json.RawMessage) error {
	return r.List(what, func() error {
		offset := r.Offset
		object, err := r.Embedded()
		if err != nil {
			return err
		}
		*into = append(*into, object)
		return r.checkLen(offset)
	})
}
