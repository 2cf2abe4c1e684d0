// Package pack is levels, worlds and exercises that are handed out together, and
// the files that hold them. It knows no game: a Reader is told of them.
package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/kindling/game"
)

// The limits of a file. Past them, a Reader refuses it.
const (
	MaxFileSize = 64 << 20 // bytes
	MaxLevels   = 100_000  // levels, worlds and exercises together
)

// Pack holds what it has of each kind in the order that it is played.
type Pack struct {
	ID    string // lasts while the title and the content change; may be empty
	Title string
	File  string // the name of the file that it came in, if it did; never written

	Levels    []Level
	Worlds    []json.RawMessage // each names its game; see GameOf
	Units     []json.RawMessage // headings that exercises name as their "unit"
	Exercises []json.RawMessage
}

// Level is a world in a Notation.
type Level interface {
	// MarshalJSON writes it as it stands in a file's "levels".
	json.Marshaler
	// Game returns the ID of its game.
	Game() string
	// Labels returns its name, and the line that it shows to its player.
	Labels() (name, note string)
	// WithLabels returns it with another name and note.
	WithLabels(name, note string) Level
	// Lines returns it as a paragraph of a text file. One string may hold several lines.
	Lines() []string
	// Sheet returns it as the rows of a spreadsheet, with these lines above and below its labels.
	Sheet(above, below []string) [][]string
}

// Len counts the pack's levels, worlds and exercises.
func (p Pack) Len() int { return len(p.Levels) + len(p.Worlds) + len(p.Exercises) }

// Identity is what pupils' work on the pack is kept under, so that it outlives corrections:
// the ID, else the title, else the file's name less its ending. With none of them, it is the content.
func (p Pack) Identity() string {
	file := p.File[strings.LastIndexAny(p.File, `/\`)+1:]
	if name := cmp.Or(p.ID, p.Title, strings.TrimSuffix(file, path.Ext(file))); name != "" {
		return name
	}
	return game.LevelID(p.JSON())
}

// Join returns p followed by other, with the first ID, title and file of the two.
func (p Pack) Join(other Pack) Pack {
	return Pack{
		ID: cmp.Or(p.ID, other.ID), Title: cmp.Or(p.Title, other.Title), File: cmp.Or(p.File, other.File),
		Levels: slices.Concat(p.Levels, other.Levels), Worlds: slices.Concat(p.Worlds, other.Worlds),
		Units: slices.Concat(p.Units, other.Units), Exercises: slices.Concat(p.Exercises, other.Exercises),
	}
}

// CheckLen says that the pack holds too much, or returns nil.
func (p Pack) CheckLen() error {
	if p.Len() > MaxLevels {
		return fmt.Errorf("a pack holds at most %d levels", MaxLevels)
	}
	return nil
}

// GameOf returns the game of one of a pack's worlds. One that names none belongs to the first of games.
func GameOf(world json.RawMessage, games []game.Game) (*game.Game, error) {
	var named struct {
		Game string `json:"game"`
	}
	if err := game.Decode(world, &named); err != nil {
		return nil, err
	}
	var ids []string
	for i, g := range games {
		if named.Game == "" || strings.EqualFold(named.Game, g.ID) {
			return &games[i], nil
		}
		ids = append(ids, g.ID)
	}
	return nil, fmt.Errorf(`"game" is %.24q, but must be one of %s`, named.Game, strings.Join(ids, ", "))
}
