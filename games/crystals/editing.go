package crystals

import (
	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

// Editing returns what the editor needs of Crystals, but for the verdict, which takes the solver.
func Editing() *game.Editing {
	var brushes []game.Brush // each stands at its number in a CSV file
	for tile := level.Floor; tile <= level.Exit; tile++ {
		brushes = append(brushes, game.Brush{Name: tile.String(), Picture: func(_ string, dark bool) picture.Image { return TilePicture(tile, dark) }})
	}
	start := game.Brush{Name: "start", Paints: game.OneCell, Picture: func(_ string, dark bool) picture.Image { return explorerPicture(dark) }}
	flag := game.Brush{Name: flagBrush, Paints: game.OneCell, Picture: func(_ string, dark bool) picture.Image {
		return picture.Overlay(art.Flag(), TilePicture(level.Floor, dark))
	}}
	return &game.Editing{
		Blank: emptyRoom, Open: openDrawing, Brushes: append(brushes, start), GoalBrushes: []game.Brush{flag},
		Unwritten: []string{"level", "moves"},
	}
}

// flagBrush marks the cell on which an exercise's player must end.
const flagBrush = "flag"

// Drawing is a level in the editor.
type Drawing struct {
	level.Level
	goal game.Goal // of an exercise, or nil
}

func emptyRoom() game.Drawing {
	const width, height = 11, 9
	tiles := grid.New(width, height, func(p grid.Point) level.Tile {
		if p.X == 0 || p.Y == 0 || p.X == width-1 || p.Y == height-1 {
			return level.Wall
		}
		return level.Floor
	})
	return Drawing{Level: level.Level{Tiles: tiles, Start: grid.Point{X: 1, Y: 1}}}
}

func openDrawing(played game.World) game.Drawing {
	w := played.(World)
	if l, ok := w.Level(); ok {
		return Drawing{l, w.Goal}
	}
	return Drawing{level.Level{Tiles: w.Tiles}, w.Goal}.withStart(w.Player)
}

// Begin returns the first world of the level.
func (d Drawing) Begin() game.World { return aim(Begin(d.Level), d.goal) }

// Size returns the number of columns and rows.
func (d Drawing) Size() (width, height int) { return d.Tiles.Width(), d.Tiles.Height() }

// Start returns the player's cell.
func (d Drawing) Start() grid.Point { return d.Level.Start }

// At names a cell's tile, and the start if it is there.
func (d Drawing) At(spot game.Spot) (ground string, things []string) {
	if spot.Edge {
		return "", nil
	}
	if spot.Cell == d.Start() {
		things = []string{"start"}
	}
	if d.hasFlag(spot.Cell) {
		things = append(things, flagBrush)
	}
	return d.Tiles.At(spot.Cell).String(), things
}

func (d Drawing) hasFlag(cell grid.Point) bool {
	flag := d.goal.Cell("player")
	return flag != nil && *flag == cell
}

// Paint lays tiles, but none under the start that the player could not stand on.
func (d Drawing) Paint(s game.Stroke) game.Drawing {
	switch {
	case s.Brush == "start" && !s.Erase:
		return d.withStart(s.Spots[0].Cell)
	case s.Brush == flagBrush && !s.Erase:
		d.goal = d.goal.With("player", s.Spots[0].Cell)
		return d
	case (s.Erase || s.Brush == level.Floor.String()) && s.Aimed && d.hasFlag(s.Spots[0].Cell):
		d.goal = d.goal.Without("player")
		return d
	}
	tile := level.Exit
	for tile > level.Floor && (s.Erase || tile.String() != s.Brush) {
		tile--
	}
	before := d.Tiles.At(d.Start())
	d.Tiles = d.Tiles.WithAll(s.Cells(), tile)
	if d.Check() != nil {
		d.Tiles = d.Tiles.With(d.Start(), before)
	}
	return d
}

func (d Drawing) withStart(p grid.Point) Drawing {
	d.Level.Start = p
	if d.Check() != nil {
		d.Tiles = d.Tiles.With(p, level.Floor)
	}
	return d
}

// Resize grows or crops the map, and keeps the start on it.
func (d Drawing) Resize(width, height int) game.Drawing {
	tiles, inside := game.Resized(d.Tiles, width, height, level.Wall)
	d.Tiles = tiles
	if flag := d.goal.Cell("player"); flag != nil {
		d.goal = d.goal.With("player", inside(*flag))
	}
	return d.withStart(inside(d.Start()))
}

// Picture draws the level with its exit shut, as on its brush.
func (d Drawing) Picture(view game.View) picture.Image {
	w := World{Tiles: d.Tiles, Progress: Progress{Player: d.Start(), CrystalsLeft: 1}, Goal: d.goal}
	board := w.Board(view)
	scene := w.Scene(board, view)
	if under := d.Tiles.At(w.Player); under != level.Floor { // the player would hide it
		corner := picture.Point{X: art.Spot(w.Player).X + 0.28, Y: art.Spot(w.Player).Y + 0.28}
		scene = board.Place(picture.Scale(0.5, TilePicture(under, view.Dark)), corner, scene)
	}
	return board.Finish(scene)
}
