package level

import (
	"encoding/json"
	"fmt"

	"example.com/kindling/grid"
)

// Read reads a level or a pack. Errors start with name, unless it is empty.
func Read(name string, data []byte) (Pack, error) {
	var file struct {
		Name      string
		Grid, Map json.RawMessage
		Start     grid.Point
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return Pack{}, fmt.Errorf("%s: %w", name, err)
	}
	tiles, err := ReadTiles(append(file.Grid, file.Map...))
	if err != nil {
		return Pack{}, err
	}
	l := Level{Name: file.Name, Tiles: tiles, Start: file.Start}
	return Pack{Levels: []Level{l}}, l.Check()
}

// ReadOne reads a file that must hold exactly one level.
func ReadOne(name string, data []byte) (Level, error) {
	pack, err := Read(name, data)
	if err != nil {
		return Level{}, err
	}
	return pack.Levels[0], nil
}

// ReadTiles reads a JSON array of rows of tile numbers.
func ReadTiles(data []byte) (grid.Grid[Tile], error) {
	var rows [][]int
	if err := json.Unmarshal(data, &rows); err != nil {
		return grid.Grid[Tile]{}, err
	}
	return grid.New(len(rows[0]), len(rows), func(p grid.Point) Tile { return Tile(rows[p.Y][p.X]) }), nil
}
