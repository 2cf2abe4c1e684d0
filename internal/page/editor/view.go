package editor

import (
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
	tiles := e.draft.Board().Tiles
	return art.NewBoard(tiles.Width(), tiles.Height(), e.middle, e.view)
}

// scrolls reports whether the board is too large to show whole.
func (e *Editor) scrolls() bool {
	layout, tiles := e.layout(), e.draft.Board().Tiles
	room := layout.Blank()
	return room.Width() < layout.Cell*float64(tiles.Width()) || room.Height() < layout.Cell*float64(tiles.Height())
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
		e.Press(p, erase)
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
	if e.MoveTo(layout.CellAt(x, y)); e.stroke != nil && !layout.Shows(e.Cursor) {
		e.reveal(e.Cursor)
	}
}
