package link

import (
	"encoding/json"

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

// encodeLevel packs a Crystals level with its name and note.
func encodeLevel(l level.Level) (string, error) {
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

// decodeLevel unpacks what encodeLevel made.
func decodeLevel(value string) (level.Level, error) {
	data, err := unseal(value)
	if err != nil {
		return level.Level{}, err
	}
	r := bitReader{data: data}
	last := r.point()
	l := level.Level{Start: r.point(), Name: r.text(), Note: r.text()}
	short := r.read(1) == 1
	if (last.X+1)*(last.Y+1) > 8*len(data) {
		return level.Level{}, errDamaged
	}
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

// encodeWorld packs a Fire Grid world: its name and note, all but its walls as JSON, and then a bit a cell.
func encodeWorld(world firegrid.World, name, note string) (string, error) {
	var w bitWriter
	w.text(name)
	w.text(note)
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

// decodeWorld unpacks what encodeWorld made.
func decodeWorld(value string) (world firegrid.World, name, note string, err error) {
	data, err := unseal(value)
	if err != nil {
		return world, "", "", err
	}
	r := bitReader{data: data}
	name, note = r.text(), r.text()
	err = json.Unmarshal([]byte(r.text()), &world)
	world.Walls = grid.New(world.Walls.Width(), world.Walls.Height(), func(grid.Point) bool { return r.read(1) == 1 })
	if err != nil || r.overran() {
		return world, "", "", errDamaged
	}
	return world, name, note, world.Check()
}
