package editor

import (
	"math"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

// viewport is the room that the board has, and the place in the middle of it when the board scrolls.
type viewport struct {
	view   game.View
	middle picture.Point
	grip   *picture.Point // the pixel at which the Scroll tool holds the board
}

// SetView gives the room and the theme for the picture.
func (e *Editor) SetView(view game.View) { e.view = view }

func (e *Editor) layout() art.Board {
	width, height := e.board().drawing.Size()
	return art.NewBoard(width, height, e.middle, e.view)
}

// scrolls reports whether the board is too large to show whole.
func (e *Editor) scrolls() bool {
	width, height := e.board().drawing.Size()
	layout := e.layout()
	room := layout.Blank()
	return room.Width() < layout.Cell*float64(width) || room.Height() < layout.Cell*float64(height)
}

// ScrollBy moves the view by a number of pixels, as far as the board reaches.
func (e *Editor) ScrollBy(x, y float64) {
	layout := e.layout()
	room, origin := layout.Blank(), layout.Centre(picture.Point{})
	e.middle = picture.Point{X: (room.Width()/2 - origin.X + x) / layout.Cell, Y: (room.Height()/2 - origin.Y + y) / layout.Cell}
}

// reveal scrolls just far enough to show all of a cell.
func (e *Editor) reveal(p grid.Point) {
	layout := e.layout()
	room, at := layout.Blank(), layout.Centre(art.Spot(p))
	beyond := func(centre, size float64) float64 { return centre - min(max(centre, layout.Cell), size-layout.Cell) }
	e.ScrollBy(beyond(at.X, room.Width()), beyond(at.Y, room.Height()))
}

// PointerDown is Press at a pixel of the picture.
func (e *Editor) PointerDown(x, y float64, erase bool) {
	if layout := e.layout(); e.Tool() == Scroll {
		e.grip = &picture.Point{X: x, Y: y}
	} else if p := layout.CellAt(x, y); layout.Shows(p) {
		e.side = sideNear(layout.PlaceAt(x, y))
		e.Press(p, erase)
		if corner, distance := cornerNear(layout.PlaceAt(x, y)); e.stroke != nil && distance < 0.3 {
			e.stroke.corner, e.stroke.fromCorner = &corner, true
		}
	}
}

// PointerMove is MoveTo a pixel of the picture. A stroke that leaves the view scrolls it.
func (e *Editor) PointerMove(x, y float64) {
	if e.grip != nil {
		e.ScrollBy(e.grip.X-x, e.grip.Y-y)
		e.grip = &picture.Point{X: x, Y: y}
		return
	}
	layout := e.layout()
	at := layout.PlaceAt(x, y)
	e.side = sideNear(at)
	e.MoveTo(layout.CellAt(x, y))
	if e.stroke == nil {
		return
	}
	// Only a corner that the pointer comes close to counts, so a shaky hand draws a straight line.
	if corner, distance := cornerNear(at); e.stroke.anchor.Edge && distance < 0.45 {
		e.reachCorner(corner)
	}
	if !layout.Shows(e.cursor) {
		e.reveal(e.cursor)
	}
}

// cornerNear returns the corner that a place is nearest to, as the cell at whose top left it is.
func cornerNear(at picture.Point) (corner grid.Point, distance float64) {
	x, y := math.Ceil(at.X), math.Ceil(at.Y)
	return grid.Point{X: int(x), Y: int(y)}, math.Hypot(x-0.5-at.X, y-0.5-at.Y)
}

// sideNear returns the side of its cell that a place is nearest to.
func sideNear(at picture.Point) grid.Direction {
	x, y := at.X-math.Round(at.X), at.Y-math.Round(at.Y)
	switch {
	case x > math.Abs(y):
		return grid.East
	case -x > math.Abs(y):
		return grid.West
	case y < 0:
		return grid.North
	}
	return grid.South
}
