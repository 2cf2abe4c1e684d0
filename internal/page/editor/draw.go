package editor

import (
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/games/firegrid"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

var (
	faultColor    = picture.Hex(0xe0201b)
	needlessColor = picture.Hex(0xa86400)
	cursorColor   = picture.Hex(0x1769e0)
)

// Picture draws the board with its verdict over it, and the cursor if asked.
func (e *Editor) Picture(cursor bool) picture.Image {
	b, v, layout := e.showing(), e.verdict(), e.layout()
	width := max(2, layout.Cell/15)
	scene := drawRoute(layout, v.Route, picture.Pen(width+2), picture.White, b.scene(layout, e.view)) // to stand out on lava
	scene = drawRoute(layout, v.Route, picture.Pen(width), art.HintColor, scene)
	if under := b.Tiles.At(b.Start); b.Robot == nil && under != level.Floor { // the player would hide it
		corner := picture.Point{X: float64(b.Start.X) + 0.28, Y: float64(b.Start.Y) + 0.28}
		scene = layout.Place(picture.Scale(0.5, crystals.TilePicture(under, e.view.Dark)), corner, scene)
	}
	mark := func(sketch picture.Image, cells ...grid.Point) {
		for _, p := range cells {
			if layout.Shows(p) {
				scene = layout.Place(sketch, art.Spot(p), scene)
			}
		}
	}
	if cursor {
		mark(art.Sketch(outline(picture.White, 7), outline(cursorColor, 4)), e.Cursor)
	}
	mark(badge(faultColor, art.Path(picture.White, 2.5, 34, 6, 42, 14), art.Path(picture.White, 2.5, 42, 6, 34, 14)), v.Faults...)
	mark(badge(needlessColor, art.Path(picture.White, 3, 33, 10, 43, 10)), v.Needless...)
	return layout.Finish(scene)
}

func (b Board) scene(layout art.Board, view game.View) picture.Image {
	if b.Robot != nil {
		return b.World().(firegrid.World).Scene(layout, view)
	}
	// With a crystal left, the exit is drawn shut, as on its brush.
	return crystals.World{Tiles: b.Tiles, Progress: crystals.Progress{Player: b.Start, CrystalsLeft: 1}}.Scene(layout, view)
}

func outline(color picture.Color, pen float64) art.Stroke {
	return art.At(art.Size/2, art.Size/2, picture.RoundedRectangle(art.Size-7+pen, art.Size-7+pen, 7, picture.Pen(pen), color))
}

// badge rings a cell, and puts a sign in its corner so that the marks differ by more than colour.
func badge(color picture.Color, sign ...art.Stroke) picture.Image {
	return art.Sketch(append([]art.Stroke{outline(picture.White, 6), outline(color, 4), art.Dot(picture.White, 38, 10, 10), art.Dot(color, 38, 10, 8.5)}, sign...)...)
}

// drawRoute draws a line through the route, with an arrowhead on every other step.
func drawRoute(layout art.Board, route []grid.Point, pen picture.Mode, color picture.Color, scene picture.Image) picture.Image {
	for i := 1; i < len(route); i++ {
		if !layout.Shows(route[i-1]) && !layout.Shows(route[i]) {
			continue
		}
		from, to := layout.Centre(art.Spot(route[i-1])), layout.Centre(art.Spot(route[i]))
		// along returns a point part of the way through the step, and aside from it.
		along := func(part, aside float64) (x, y float64) {
			dx, dy := to.X-from.X, to.Y-from.Y
			return from.X + dx*part - dy*aside, from.Y + dy*part + dx*aside
		}
		x, y := from.X, from.Y
		if i == 1 {
			x, y = along(0.4, 0) // clear of the player's face
		}
		scene = picture.SceneLine(scene, x, y, to.X, to.Y, pen, color)
		if i%2 == 1 {
			tipX, tipY := along(0.62, 0)
			for _, aside := range []float64{-0.13, 0.13} {
				x, y = along(0.46, aside)
				scene = picture.SceneLine(scene, x, y, tipX, tipY, pen, color)
			}
		}
	}
	return scene
}

// Picture draws what a brush paints on a board.
func (brush Brush) Picture(b Board, dark bool) picture.Image {
	name := string(brush)
	if brush == startBrush {
		name = "you"
	}
	for _, entry := range b.Game().Legend(dark) {
		if strings.EqualFold(entry.Name, name) {
			return entry.Picture
		}
	}
	tile, _ := brush.tile()
	return crystals.TilePicture(tile, dark)
}
