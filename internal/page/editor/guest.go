package editor

import (
	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

// Guest borrows the canvas for a world of one of the draft's exercises.
type Guest interface {
	// Board returns that world, or nil while the canvas is not wanted.
	Board() *Board
	// Redraw makes a new drawing of it part of the draft.
	Redraw(game.Drawing)
	// Mark takes two corners of what the Mark tool has been dragged over.
	Mark(from, to grid.Point)
	// Decorate draws over the board.
	Decorate(layout art.Board, scene picture.Image) picture.Image
}

// Place is where the author is among a draft's exercises. It is part of the draft, so that Undo shows what it takes back.
type Place struct {
	Writing  bool   `json:"writing"` // the exercises show, in place of the levels
	Exercise int    `json:"exercise"`
	Step     string `json:"step"`
	World    int    `json:"world"`
	Program  int    `json:"program"`
	Language string `json:"language"`
}

// GoTo turns to a place.
func (e *Editor) GoTo(place Place) {
	d := e.draft
	d.Place = place
	e.show(d)
}

// PutMarkerDown goes back from the Mark tool to the pencil.
func (e *Editor) PutMarkerDown() {
	if e.tool == Mark {
		e.Use(Pencil)
	}
}

func (e *Editor) isLent() bool { return e.Guest != nil && e.Guest.Board() != nil }

// board returns the board that is drawn on.
func (e *Editor) board() Board {
	if e.isLent() {
		return *e.Guest.Board()
	}
	return e.draft.Board()
}
