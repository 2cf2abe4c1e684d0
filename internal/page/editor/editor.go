// Package editor makes levels, worlds and packs of them, for any game. It turns
// strokes into boards, keeps the undo history, and asks for verdicts. It knows nothing of the page.
package editor

import (
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/internal/pack"
)

// Editor is a draft, its history, and the tool in the author's hand.
type Editor struct {
	// Guest, if set, may borrow the canvas.
	Guest Guest

	viewport
	hand
	cursor       grid.Point
	side         grid.Direction // of the cursor's cell, for a pencil on edges
	draft        Draft
	past, future []step
	stroke       *stroke
	typing       string // the field last edited, so that a typed word is one step to undo
	revision     int

	asked       map[int]*judgement
	lastVerdict game.Verdict
}

// New starts to edit a draft.
func New(d Draft) *Editor {
	start := d.Board().drawing.Start()
	return &Editor{
		draft: d, cursor: start, side: grid.East, asked: map[int]*judgement{},
		hand: hand{tool: Pencil, options: map[string]string{}}, viewport: viewport{middle: art.Spot(start)},
	}
}

// Draft returns the draft, without any stroke in progress.
func (e *Editor) Draft() Draft { return e.draft }

// Revision is a number that changes whenever the pack does.
func (e *Editor) Revision() int { return e.revision }

// Replace makes d the draft, as one step that Undo takes back.
func (e *Editor) Replace(d Draft) {
	e.past = append(e.past[max(0, len(e.past)+1-maxUndo):], stepTo(e.draft))
	e.future = nil
	e.revision++
	e.show(d)
}

func (e *Editor) show(d Draft) {
	if d.Current != e.draft.Current || len(d.Boards) != len(e.draft.Boards) {
		e.lastVerdict = game.Verdict{}
	}
	if d.Place != e.draft.Place {
		e.PutMarkerDown()
	}
	e.draft, e.stroke, e.typing = d, nil, ""
	e.cursor = e.nearest(e.cursor)
}

func (e *Editor) nearest(p grid.Point) grid.Point {
	width, height := e.board().drawing.Size()
	return grid.Point{X: min(max(p.X, 0), width-1), Y: min(max(p.Y, 0), height-1)}
}

// redraw gives the board another drawing, with what is known of it, unless that changes nothing.
func (e *Editor) redraw(drawing game.Drawing, known *judgement) {
	switch b := e.board(); {
	case b.shows(drawing):
	case e.isLent():
		e.Guest.Redraw(drawing)
	default:
		b = b.edited(drawing, b.Name, b.Note)
		b.judgement = known
		e.Replace(e.draft.withBoard(b))
	}
}

// Resize changes the size of the board.
func (e *Editor) Resize(width, height int) error {
	if err := grid.CheckSize(width, height); err != nil {
		return err
	}
	e.redraw(e.board().drawing.Resize(width, height), nil)
	return nil
}

// Set changes the board's setting with a label, such as what the player carries.
func (e *Editor) Set(label, typed string) error {
	for _, setting := range e.editing().Settings {
		if setting.Label == label {
			drawing, err := setting.Set(e.board().drawing, typed)
			if err != nil {
				return err
			}
			e.redraw(drawing, nil)
		}
	}
	return nil
}

// SetTitle names the pack.
func (e *Editor) SetTitle(title string) {
	d := e.draft
	d.Rest.Title = title
	e.Amend("title", d)
}

// SetName names the board.
func (e *Editor) SetName(name string) {
	b := e.draft.Board()
	e.Amend("name", e.draft.withBoard(b.withLabels(name, b.Note)))
}

// SetNote sets the line that the board shows to its player.
func (e *Editor) SetNote(note string) {
	b := e.draft.Board()
	e.Amend("note", e.draft.withBoard(b.withLabels(b.Name, note)))
}

// Amend is Replace for what is typed: all changes in a row to one field are one step to undo.
func (e *Editor) Amend(field string, d Draft) {
	if e.typing != field {
		e.Replace(d)
	}
	e.draft, e.typing = d, field
	e.revision++
}

// Select turns to another board of the pack.
func (e *Editor) Select(index int) { e.show(e.draft.withBoards(e.draft.Boards, index)) }

// Add puts a board into the pack, and turns to it.
func (e *Editor) Add(b Board) error {
	if len(e.draft.Boards)+e.draft.Rest.Len() >= pack.MaxLevels {
		return fmt.Errorf("a pack holds at most %d levels", pack.MaxLevels)
	}
	e.Replace(e.draft.withAdded(b))
	return nil
}

// Delete removes the current board from the pack.
func (e *Editor) Delete() {
	d := e.draft
	e.Replace(d.withBoards(slices.Delete(slices.Clone(d.Boards), d.Current, d.Current+1), d.Current))
}

// Move swaps the current board with the one so many places on, if it can.
func (e *Editor) Move(by int) {
	if d := e.draft; d.canMove(by) {
		boards := slices.Clone(d.Boards)
		boards[d.Current], boards[d.Current+by] = boards[d.Current+by], boards[d.Current]
		e.Replace(d.withBoards(boards, d.Current+by))
	}
}
