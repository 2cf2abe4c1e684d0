package editor

import (
	"math"

	"example.com/kindling/game"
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
	scene := drawRoute(layout, v.Route, picture.Pen(width+2), picture.White, layout.Blank()) // to stand out on any ground
	scene = drawRoute(layout, v.Route, picture.Pen(width), art.HintColor, scene)
	if e.isLent() {
		scene = e.Guest.Decorate(layout, scene)
	}
	if e.stroke != nil && e.tool == Mark {
		scene = DrawArea(layout, e.stroke.anchor.Cell, e.cursor, cursorColor, 0, scene)
	}
	mark := func(sketch picture.Image, cells ...grid.Point) {
		for _, p := range cells {
			if layout.Shows(p) {
				scene = layout.Place(sketch, art.Spot(p), scene)
			}
		}
	}
	if cursor && e.drawsOnEdges() {
		scene = drawEdgeCursor(layout, e.cursor, e.aim(), scene)
	} else if cursor {
		mark(art.Sketch(outline(picture.White, 7), outline(cursorColor, 4)), e.cursor)
	}
	mark(badge(faultColor, art.Path(picture.White, 2.5, 34, 6, 42, 14), art.Path(picture.White, 2.5, 42, 6, 34, 14)), v.Faults...)
	mark(badge(needlessColor, art.Path(picture.White, 3, 33, 10, 43, 10)), v.Needless...)
	view := e.view
	view.Focus = &e.middle
	return picture.Overlay(scene, b.drawing.Picture(view))
}

// DrawArea tints and rings the cells between two corners. The ring lies so many pixels inside them.
func DrawArea(layout art.Board, a, b grid.Point, color picture.Color, inset float64, scene picture.Image) picture.Image {
	from, to := layout.Centre(art.Spot(a)), layout.Centre(art.Spot(b))
	margin := max(layout.Cell-2*inset-3, 4)
	box := func(pen float64, mode picture.Mode, color picture.Color) picture.Image {
		return picture.RoundedRectangle(math.Abs(to.X-from.X)+margin+pen, math.Abs(to.Y-from.Y)+margin+pen, 6, mode, color)
	}
	area := picture.Overlay(box(2, picture.Pen(2), color), box(4, picture.Pen(4), picture.White), box(0, picture.Solid, color.Alpha(0.07)))
	return picture.PlaceImage(area, (from.X+to.X)/2, (from.Y+to.Y)/2, scene)
}

// drawEdgeCursor rings an edge, and leaves what is on it in sight. A dot shows which cell the arrows move from.
func drawEdgeCursor(layout art.Board, cell grid.Point, edge game.Spot, scene picture.Image) picture.Image {
	width, height := 16.0, float64(art.Size)
	if edge.Side == grid.South {
		width, height = height, width
	}
	ring := func(color picture.Color, pen float64) picture.Image {
		return picture.RoundedRectangle(width+pen, height+pen, 7, picture.Pen(pen), color)
	}
	scene = layout.Place(art.Sketch(art.Dot(picture.White, 24, 24, 5), art.Dot(cursorColor, 24, 24, 3.5)), art.Spot(cell), scene)
	return layout.Place(picture.Overlay(ring(cursorColor, 3), ring(picture.White, 6)), art.Slide(edge.Cell, edge.Cell.Step(edge.Side), 0.5), scene)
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
