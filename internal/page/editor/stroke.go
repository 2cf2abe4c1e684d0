package editor

import (
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// stroke is a press that has not been released. All of it is one step to undo.
type stroke struct {
	game.Stroke      // without its spots
	erasing     bool // as asked for, whatever the first edge turns out to hold
	paints      game.Paints
	anchor      game.Spot
	corner      *grid.Point        // that a pencil on edges has reached, as the cell at whose top left it is
	done        map[game.Spot]bool // by the pencil
	fromCorner  bool               // it was pressed so near a corner that the first edge is only a guess
	moved       bool
	board       Board // as the picture shows it
}

// drawsOnEdges reports whether the cursor is on an edge: shapes are made of cells, whatever the brush.
func (e *Editor) drawsOnEdges() bool {
	return e.chosenBrush().Paints == game.OnEdges && e.Tool() == Pencil
}

// aim returns the spot that the cursor is on.
func (e *Editor) aim() game.Spot {
	if e.drawsOnEdges() {
		return game.EdgeOf(e.cursor, e.side)
	}
	return game.Spot{Cell: e.cursor}
}

// Press begins a stroke at a cell, or for a pencil on edges at the cursor's side of it.
func (e *Editor) Press(p grid.Point, erase bool) {
	e.Release()
	if e.nearest(p) == p {
		e.cursor = p
		e.begin(erase)
		e.extend(p)
	}
}

func (e *Editor) begin(erase bool) {
	b, brush := e.board(), e.chosenBrush()
	s := &stroke{erasing: erase, paints: brush.Paints, anchor: e.aim(), done: map[game.Spot]bool{}, board: b}
	s.Stroke = game.Stroke{Brush: brush.Name, Option: e.optionOf(brush), Erase: erase, Goal: e.paintsGoal()}
	if erase && s.paints == game.OneCell {
		s.paints = game.OnCells
	}
	e.stroke = s
}

// MoveTo moves the cursor as near to p as the board allows, and draws any stroke along.
func (e *Editor) MoveTo(p grid.Point) {
	p = e.nearest(p)
	if p != e.cursor && e.stroke != nil && !e.stroke.anchor.Edge {
		e.stroke.moved = true
		e.extend(p)
	}
	e.cursor = p
}

func (e *Editor) extend(p grid.Point) {
	s := e.stroke
	var cells []grid.Point
	switch {
	case e.tool == Mark:
		return
	case s.anchor.Edge:
		e.paint(s.anchor)
		return
	case s.paints == game.OneCell:
		cells = []grid.Point{p}
	case e.tool == Fill:
		cells = region(e.board().drawing, s.anchor.Cell)
	case e.tool == Frame && s.paints == game.OnCells:
		cells = frame(s.anchor.Cell, p)
	case e.tool == Frame || e.tool == Rectangle:
		cells = rectangle(s.anchor.Cell, p)
	default:
		e.paint(spotsOf(line(e.cursor, p))...)
		return
	}
	if s.paints == game.OnEdges {
		e.paintAfresh(edgesRound(cells)...)
	} else {
		e.paintAfresh(spotsOf(cells)...)
	}
}

// reachCorner draws a pencil on edges along the lines of the grid, up to the top left of a cell.
func (e *Editor) reachCorner(corner grid.Point) {
	s := e.stroke
	if s.corner == nil {
		from, to := endsOf(s.anchor)
		if len(line(to, corner)) < len(line(from, corner)) {
			from = to
		}
		s.corner = &from
	}
	if corner == *s.corner {
		return
	}
	if s.fromCorner && !s.moved {
		s.board, s.Erase, s.done = e.board(), s.erasing, map[game.Spot]bool{}
	}
	s.moved = true
	e.paint(edgesAlong(line(*s.corner, corner))...)
	s.corner = &corner
}

// paint adds to the stroke the spots that it has not been on.
func (e *Editor) paint(spots ...game.Spot) {
	s := e.stroke
	spots = slices.DeleteFunc(spots, func(spot game.Spot) bool { return s.done[spot] || !e.contains(spot) })
	if s.anchor.Edge && len(s.done) == 0 && len(spots) > 0 { // a finger has no right button
		probe := s.Stroke
		probe.Spots = spots[:1]
		s.Erase = s.Erase || s.board.shows(s.board.drawing.Paint(probe))
	}
	for _, spot := range spots {
		s.done[spot] = true
	}
	e.paintOn(s.board.drawing, spots)
}

// paintAfresh makes spots the whole of the stroke.
func (e *Editor) paintAfresh(spots ...game.Spot) { e.paintOn(e.board().drawing, spots) }

func (e *Editor) paintOn(drawing game.Drawing, spots []game.Spot) {
	s := e.stroke
	use := s.Stroke
	use.Spots = slices.DeleteFunc(spots, func(spot game.Spot) bool { return !e.contains(spot) })
	use.Aimed = len(use.Spots) == 1 && !s.moved
	if len(use.Spots) > 0 {
		drawing = drawing.Paint(use)
	}
	s.board.drawing, s.board.judgement = drawing, nil
}

// contains reports whether a spot is a cell of the board, or lies between two.
func (e *Editor) contains(spot game.Spot) bool {
	beyond := spot.Cell
	if spot.Edge {
		beyond = beyond.Step(spot.Side)
	}
	return e.nearest(spot.Cell) == spot.Cell && e.nearest(beyond) == beyond
}

// Release ends the stroke and keeps what it drew.
func (e *Editor) Release() {
	s := e.stroke
	e.Cancel()
	switch {
	case s == nil:
	case e.tool == Mark:
		e.Guest.Mark(s.anchor.Cell, e.cursor)
	default:
		e.redraw(s.board.drawing, s.board.judgement)
	}
}

// Cancel ends the stroke and drops what it drew.
func (e *Editor) Cancel() { e.stroke, e.grip = nil, nil }

// Tap is a press and release at the cursor, for the keyboard. A rectangle takes two, one for each corner.
func (e *Editor) Tap(erase bool) {
	if e.stroke == nil {
		e.reveal(e.cursor)
		e.Press(e.cursor, erase)
		if e.tool == Mark || e.stroke.paints != game.OneCell && (e.tool == Rectangle || e.tool == Frame) {
			return
		}
	}
	e.Release()
}

// Step moves the cursor one cell. With paint set, it paints the cell left and the
// cell entered, or with a pencil on edges, stays and paints the edge on that side.
func (e *Editor) Step(d grid.Direction, paint bool) {
	e.side = d
	switch {
	case paint && e.drawsOnEdges():
		e.Tap(false)
	case paint && e.stroke == nil:
		e.begin(false)
		e.stroke.moved = true
		e.MoveTo(e.cursor.Step(d))
		e.Release()
	default:
		e.MoveTo(e.cursor.Step(d))
	}
	e.reveal(e.cursor)
}
