package link

import (
	"encoding/json"
	"errors"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
)

const (
	sideBits = 10 // enough for grid.MaxSide
	tileBits = 3
)

func (w *bitWriter) point(p grid.Point) {
	w.write(p.X, sideBits)
	w.write(p.Y, sideBits)
}

func (r *bitReader) point() grid.Point { return grid.Point{X: r.read(sideBits), Y: r.read(sideBits)} }

// EncodeLevel packs a Crystals level with its name and note.
func EncodeLevel(l level.Level) (string, error) {
	plain, short := packLevel(l, false), packLevel(l, true)
	if len(short) < len(plain) {
		return seal(short)
	}
	return seal(plain)
}

// packLevel spends 3 bits a tile or, if short, 1 on floor, 2 on a wall and 5 on the rest.
func packLevel(l level.Level, short bool) []byte {
	var w bitWriter
	w.point(grid.Point{X: l.Tiles.Width() - 1, Y: l.Tiles.Height() - 1})
	w.point(l.Start)
	w.text(l.Name)
	w.text(l.Note)
	if short {
		w.write(1, 1)
	} else {
		w.write(0, 1)
	}
	for _, tile := range l.Tiles.All() {
		switch {
		case !short:
			w.write(int(tile), tileBits)
		case tile == level.Floor:
			w.write(0b0, 1)
		case tile == level.Wall:
			w.write(0b10, 2)
		default:
			w.write(0b11<<tileBits|int(tile), 2+tileBits)
		}
	}
	return w.data
}

// DecodeLevel unpacks what EncodeLevel made.
func DecodeLevel(value string) (level.Level, error) {
	data, err := unseal(value)
	if err != nil {
		return level.Level{}, err
	}
	r := bitReader{data: data}
	last := r.point()
	l := level.Level{Start: r.point(), Name: r.text(), Note: r.text()}
	short := r.read(1) == 1
	l.Tiles = grid.New(last.X+1, last.Y+1, func(grid.Point) level.Tile {
		if short && r.read(1) == 0 {
			return level.Floor
		}
		if short && r.read(1) == 0 {
			return level.Wall
		}
		return level.Tile(r.read(tileBits))
	})
	if r.overran() {
		return level.Level{}, errDamaged
	}
	return l, l.Check()
}

// EncodeWorld packs a Fire Grid world: a bit a cell for the walls, then the rest as JSON.
func EncodeWorld(world firegrid.World) (string, error) {
	var w bitWriter
	walls := world.Walls
	world.Walls = grid.New(walls.Width(), walls.Height(), func(grid.Point) bool { return false })
	rest, err := json.Marshal(world)
	if err != nil {
		return "", err
	}
	w.text(string(rest))
	for _, wall := range walls.All() {
		if wall {
			w.write(1, 1)
		} else {
			w.write(0, 1)
		}
	}
	return seal(w.data)
}

// DecodeWorld unpacks what EncodeWorld made.
func DecodeWorld(value string) (world firegrid.World, err error) {
	data, err := unseal(value)
	if err != nil {
		return world, err
	}
	r := bitReader{data: data}
	if err := json.Unmarshal([]byte(r.text()), &world); err != nil {
		return world, errors.Join(errDamaged, err)
	}
	world.Walls = grid.New(world.Walls.Width(), world.Walls.Height(), func(grid.Point) bool { return r.read(1) == 1 })
	if r.overran() {
		return world, errDamaged
	}
	return world, world.Check()
}
