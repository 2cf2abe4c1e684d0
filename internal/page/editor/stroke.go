package editor

import (
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
)

// Tool is a way to lay down the brush.
type Tool string

// The tools.
const (
	Pencil    Tool = "pencil"
	Rectangle Tool = "rectangle"
	Frame     Tool = "frame" // the edge of a rectangle
	Fill      Tool = "fill"
	Scroll    Tool = "scroll" // drags a large board about, and paints nothing
)

// stroke is a press that has not been released. All of it is one step to undo.
type stroke struct {
	brush  Brush
	anchor grid.Point
	board  Board
}

// Press begins a stroke at p, with floor in place of the brush if erase is set.
func (e *Editor) Press(p grid.Point, erase bool) {
	e.Release()
	b := e.draft.Board()
	if !b.Tiles.Contains(p) {
		return
	}
	e.Cursor = p
	e.stroke = &stroke{brush: e.Brush(), anchor: p, board: b}
	if erase {
		e.stroke.brush = tileBrush(level.Floor)
	}
	if e.stroke.brush == robotBrush && p == b.Start {
		e.stroke.board = b.turned()
		return
	}
	e.extend(p)
}

// MoveTo moves the cursor as near to p as the board allows, and draws any stroke along.
func (e *Editor) MoveTo(p grid.Point) {
	if p = e.nearest(p); p != e.Cursor && e.stroke != nil {
		e.extend(p)
	}
	e.Cursor = p
}

func (e *Editor) extend(p grid.Point) {
	s, before := e.stroke, e.draft.Board()
	tile, isTile := s.brush.tile()
	switch {
	case s.brush == objectBrush:
		s.board = before.withObject(p)
	case !isTile:
		s.board = before.withStart(p)
	case e.tool == Rectangle:
		s.board = before.withTiles(rectangle(s.anchor, p), tile)
	case e.tool == Frame:
		s.board = before.withTiles(frame(s.anchor, p), tile)
	case e.tool == Fill:
		s.board = before.withTiles(region(before.Tiles, s.anchor), tile)
	default:
		s.board = s.board.withTiles(line(e.Cursor, p), tile)
	}
}

// Release ends the stroke and keeps what it drew.
func (e *Editor) Release() {
	e.grip = nil
	if s := e.stroke; s != nil {
		e.stroke = nil
		e.replaceBoard(s.board)
	}
}

// Cancel ends the stroke and drops what it drew.
func (e *Editor) Cancel() { e.stroke, e.grip = nil, nil }

// Tap is a press and release at the cursor, for the keyboard. A rectangle takes two, one for each corner.
func (e *Editor) Tap(erase bool) {
	if e.stroke == nil {
		e.reveal(e.Cursor)
		e.Press(e.Cursor, erase)
		if _, isTile := e.stroke.brush.tile(); isTile && (e.tool == Rectangle || e.tool == Frame) {
			return
		}
	}
	e.Release()
}

// Step moves the cursor one cell. With paint set, it paints the cell left and the cell entered.
func (e *Editor) Step(d grid.Direction, paint bool) {
	paint = paint && e.stroke == nil
	if paint {
		e.Press(e.Cursor, false)
	}
	e.MoveTo(e.Cursor.Step(d))
	e.reveal(e.Cursor)
	if paint {
		e.Release()
	}
}
