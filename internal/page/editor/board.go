package editor

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
)

// fire is the tile that stands for a fire on a Fire Grid board.
const fire = level.Lava

// Board is a Crystals level or a Fire Grid world as the editor holds it: tiles
// and a start. Every Board can be played: no edit leaves its start in a wall.
type Board struct {
	level.Level
	Robot *Robot // nil in Crystals

	judgement   *judgement
	placeholder bool // stands in an otherwise empty list, until it is edited or something takes its place
}

// Robot is what a Fire Grid world has beyond tiles and a start.
type Robot struct {
	Facing grid.Direction
	Object firegrid.Object

	source json.RawMessage // the world as its file had it
	edited bool
}

// NewLevel returns a walled room with a start and nothing else.
func NewLevel() Board {
	const width, height = 11, 9
	tiles := grid.New(width, height, func(p grid.Point) level.Tile {
		if p.X == 0 || p.Y == 0 || p.X == width-1 || p.Y == height-1 {
			return level.Wall
		}
		return level.Floor
	})
	return Board{Level: level.Level{Tiles: tiles, Start: grid.Point{X: 1, Y: 1}}}
}

// NewWorld returns a Fire Grid world with a robot, the object and no fire yet.
func NewWorld() Board {
	w := firegrid.New(0)
	w.Facing, w.Object, w.Fires = grid.North, firegrid.LyingAt(grid.Point{X: 7, Y: 7}), nil
	return fromFireGrid(w)
}

// FromWorld returns a board for a world of either game.
func FromWorld(w game.World) (Board, bool) {
	switch w := w.(type) {
	case crystals.World:
		if l, ok := w.Level(); ok {
			return Board{Level: l}, true
		}
		return Board{Level: level.Level{Tiles: w.Tiles}}.withStart(w.Player), true
	case firegrid.World:
		return fromFireGrid(w), true
	}
	return Board{}, false
}

func fromFireGrid(w firegrid.World) Board {
	tiles := grid.New(w.Walls.Width(), w.Walls.Height(), func(p grid.Point) level.Tile {
		if w.Walls.At(p) {
			return level.Wall
		}
		return level.Floor
	})
	return Board{
		Level: level.Level{Tiles: withAll(tiles, w.Fires, fire), Start: w.Player},
		Robot: &Robot{Facing: w.Facing, Object: w.Object, edited: true},
	}
}

func readWorld(source json.RawMessage) (Board, error) {
	var w firegrid.World
	if err := game.Decode(source, &w); err != nil {
		return Board{}, err
	}
	var labels struct{ Name, Note string }
	err := game.Decode(source, &labels)
	b := fromFireGrid(w)
	b.Name, b.Note, b.Robot.source, b.Robot.edited = labels.Name, labels.Note, source, false
	return b, err
}

// worldJSON writes a Fire Grid board, keeping whatever else its file said about it.
func (b Board) worldJSON() json.RawMessage {
	if !b.Robot.edited {
		return b.Robot.source
	}
	// All of this is plain data that has been read or written before, so nothing can fail.
	fields, state := map[string]json.RawMessage{}, map[string]json.RawMessage{}
	_ = json.Unmarshal(b.Robot.source, &fields)
	text, _ := json.Marshal(b.World())
	_ = json.Unmarshal(text, &state)
	maps.DeleteFunc(fields, func(key string, _ json.RawMessage) bool { return isWorldKey(key) })
	maps.Copy(fields, state)
	delete(fields, "actions")
	delete(fields, "won")
	for key, label := range map[string]string{"name": b.Name, "note": b.Note} {
		if label != "" {
			fields[key], _ = json.Marshal(label)
		}
	}
	text, _ = json.Marshal(fields)
	return text
}

// isWorldKey reports whether the editor writes a key afresh. Files may have it in any letter case.
func isWorldKey(key string) bool {
	return slices.Contains(strings.Fields("game name note width height player facing object fires walls actions won"), strings.ToLower(key))
}

// Game returns the game that the board belongs to.
func (b Board) Game() *game.Game {
	if b.Robot != nil {
		return &firegrid.Game
	}
	return &crystals.Game
}

// World returns the first moment of a game on the board.
func (b Board) World() game.World {
	if b.Robot == nil {
		return crystals.Begin(b.Level)
	}
	walls := grid.New(b.Tiles.Width(), b.Tiles.Height(), func(p grid.Point) bool { return b.Tiles.At(p) == level.Wall })
	return firegrid.World{Walls: walls, Player: b.Start, Facing: b.Robot.Facing, Object: b.Robot.Object, Fires: b.Tiles.Find(fire)}
}

// Describe says what is in a cell, for example "3,4, start, key".
func (b Board) Describe(p grid.Point) string {
	line := p.String()
	switch {
	case p == b.Start && b.Robot == nil:
		line += ", start"
	case p == b.Start:
		line += ", robot facing " + b.Robot.Facing.String()
	}
	if b.Robot != nil && b.Robot.Object == firegrid.LyingAt(p) {
		line += ", object"
	}
	if b.Robot != nil && b.Tiles.At(p) == fire {
		return line + ", fire"
	}
	return line + ", " + b.Tiles.At(p).String()
}

// touched returns a copy of b that is safe to change.
func (b Board) touched() Board {
	b.placeholder, b.judgement = false, nil
	if b.Robot != nil {
		robot := *b.Robot
		robot.edited = true
		b.Robot = &robot
	}
	return b
}

// withLabels keeps the verdict, which no name can change.
func (b Board) withLabels(name, note string) Board {
	renamed := b.touched()
	renamed.Name, renamed.Note, renamed.judgement = name, note, b.judgement
	return renamed
}

func (b Board) equal(other Board) bool {
	return b.Name == other.Name && b.Note == other.Note && b.Start == other.Start && b.Tiles.Equal(other.Tiles) &&
		(b.Robot == nil || b.Robot.Facing == other.Robot.Facing && b.Robot.Object == other.Robot.Object)
}
