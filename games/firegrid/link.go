package firegrid

import (
	"encoding/json"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/bits"
)

var shortLink = game.ShortLink{Field: "world", Pack: packLink, Unpack: unpackLink}

// packLink writes the name and the note, all but the walls as JSON, and then a bit a cell.
func packLink(whole game.World, name, note string) []byte {
	open := whole.(World)
	walls := open.Walls
	open.Walls = grid.New(walls.Width(), walls.Height(), func(grid.Point) bool { return false })
	rest, _ := json.Marshal(open) // a world always encodes

	var w bits.Writer
	w.Text(name)
	w.Text(note)
	w.Text(string(rest))
	for _, wall := range walls.All() {
		w.Flag(wall)
	}
	return w.Data
}

func unpackLink(data []byte) (game.World, string, string, error) {
	r := bits.Reader{Data: data}
	name, note := r.Text(), r.Text()
	var w World
	err := json.Unmarshal([]byte(r.Text()), &w)
	w.Walls = grid.New(w.Walls.Width(), w.Walls.Height(), func(grid.Point) bool { return r.Flag() })
	if err != nil || r.Overran() {
		return nil, "", "", game.ErrDamagedLink
	}
	return w, name, note, w.Check()
}
