package crystals

import (
	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/internal/bits"
)

var shortLink = game.ShortLink{Field: "map", Pack: packLink, Unpack: unpackLink}

const tileBits = 3

func packLink(w game.World, name, note string) []byte {
	l, isStart := w.(World).Level()
	if !isStart {
		return nil
	}
	l.Name, l.Note = name, note
	plain, sparse := packLevel(l, false), packLevel(l, true)
	if len(sparse) < len(plain) {
		return sparse
	}
	return plain
}

// packLevel spends 3 bits a tile or, if sparse, 1 on floor, 2 on a wall and 5 on the rest.
func packLevel(l level.Level, sparse bool) []byte {
	var w bits.Writer
	w.Point(grid.Point{X: l.Tiles.Width() - 1, Y: l.Tiles.Height() - 1})
	w.Point(l.Start)
	w.Text(l.Name)
	w.Text(l.Note)
	w.Flag(sparse)
	for _, tile := range l.Tiles.All() {
		switch {
		case !sparse:
			w.Number(int(tile), tileBits)
		case tile == level.Floor:
			w.Number(0b0, 1)
		case tile == level.Wall:
			w.Number(0b10, 2)
		default:
			w.Number(0b11<<tileBits|int(tile), 2+tileBits)
		}
	}
	return w.Data
}

func unpackLink(data []byte) (w game.World, name, note string, err error) {
	r := bits.Reader{Data: data}
	last := r.Point()
	l := level.Level{Start: r.Point(), Name: r.Text(), Note: r.Text()}
	sparse := r.Flag()
	if (last.X+1)*(last.Y+1) > 8*len(data) {
		return nil, "", "", game.ErrDamagedLink
	}
	l.Tiles = grid.New(last.X+1, last.Y+1, func(grid.Point) level.Tile {
		if sparse && !r.Flag() {
			return level.Floor
		}
		if sparse && !r.Flag() {
			return level.Wall
		}
		return level.Tile(r.Number(tileBits))
	})
	if r.Overran() {
		return nil, "", "", game.ErrDamagedLink
	}
	if err := l.Check(); err != nil {
		return nil, "", "", err
	}
	return Begin(l), l.Name, l.Note, nil
}
