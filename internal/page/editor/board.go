package editor

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/pack"
)

// editableGame returns the game with an ID if it can be edited, or else nil.
func editableGame(id string) *game.Game {
	if g := games.Find(id); g != nil && g.Editing != nil {
		return g
	}
	return nil
}

// Board is a level or a world as the editor holds it.
type Board struct {
	Name, Note string

	game        *game.Game
	drawing     game.Drawing
	source      json.RawMessage // a world as its file has it; nil for a level
	judgement   *judgement
	placeholder bool // stands in an otherwise empty list, until it is edited or something takes its place
}

// NewBoard returns a board that shows a world of a game, or a blank one for a nil world.
// It reports false if the game cannot be edited.
func NewBoard(gameID string, w game.World, name, note string) (Board, bool) {
	g := editableGame(gameID)
	if g == nil {
		return Board{}, false
	}
	drawing := g.Editing.Blank()
	if w != nil {
		drawing = g.Editing.Open(w)
	}
	return Board{game: g, drawing: drawing}.edited(drawing, name, note), true
}

func levelBoard(l pack.Level) *Board {
	b := Board{game: editableGame(l.Game()), drawing: games.DrawingOf(l)}
	b.Name, b.Note = l.Labels()
	return &b
}

// worldBoard returns nil for a sound world that cannot be edited: its game has no editor, or it says more than a level can.
func worldBoard(source json.RawMessage) (*Board, error) {
	g, l, err := games.LoadWorld(source, games.Shared())
	if err != nil || g.Editing == nil {
		return nil, err
	}
	b := &Board{Name: l.Name, Note: l.Note, game: g, drawing: g.Editing.Open(l.Begin()), source: source}
	if b.isLevel() && !reflect.DeepEqual(Written(g, b.World()), Written(g, l.Begin())) {
		return nil, nil
	}
	return b, nil
}

// Written returns the fields of a world that belong in its file.
func Written(g *game.Game, w game.World) map[string]json.RawMessage {
	fields := fieldsOf(w)
	for _, field := range g.Editing.Unwritten {
		delete(fields, field)
	}
	return fields
}

// Game returns the game that the board belongs to.
func (b Board) Game() *game.Game { return b.game }

// Drawing returns what is drawn on the board.
func (b Board) Drawing() game.Drawing { return b.drawing }

// World returns the first moment of a game on the board.
func (b Board) World() game.World { return b.drawing.Begin() }

// isLevel reports whether a pack holds the board among its levels, rather than its worlds.
func (b Board) isLevel() bool {
	_, ok := b.drawing.(pack.Level)
	return ok
}

func (b Board) isBlank() bool { return b.Name+b.Note == "" && b.shows(b.game.Editing.Blank()) }

func (b Board) shows(drawing game.Drawing) bool { return reflect.DeepEqual(b.drawing, drawing) }

// edited returns the board with another drawing and labels. A world keeps whatever else its file said.
func (b Board) edited(drawing game.Drawing, name, note string) Board {
	next := Board{Name: name, Note: note, game: b.game, drawing: drawing}
	if b.isLevel() {
		return next
	}
	fields, before := fieldsOf(b.source), fieldsOf(b.World())
	maps.DeleteFunc(fields, func(key string, _ json.RawMessage) bool {
		key = strings.ToLower(key) // a file may have any letter case
		return before[key] != nil || key == "name" || key == "note"
	})
	maps.Copy(fields, fieldsOf(next.World()))
	maps.DeleteFunc(fields, func(key string, _ json.RawMessage) bool {
		return slices.Contains(b.game.Editing.Unwritten, strings.ToLower(key))
	})
	for key, label := range map[string]string{"name": name, "note": note} {
		if label != "" {
			fields[key] = []byte(game.JSON(label))
		}
	}
	next.source = []byte(game.JSON(fields))
	return next
}

// withLabels keeps the verdict, which no name can change.
func (b Board) withLabels(name, note string) Board {
	renamed := b.edited(b.drawing, name, note)
	renamed.judgement = b.judgement
	return renamed
}

func fieldsOf(object any) map[string]json.RawMessage {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal([]byte(game.JSON(object)), &fields) // it has been read or written before
	if fields == nil {
		return map[string]json.RawMessage{}
	}
	return fields
}
