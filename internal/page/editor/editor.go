// Package editor makes Crystals levels, Fire Grid worlds and packs of them. It
// turns strokes into boards, keeps the undo history, and judges what was drawn.
// It knows nothing of the page.
package editor

import (
	"fmt"
	"slices"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/internal/pack"
)

const maxUndo = 500

// Editor is a draft, its history, and the tool in the author's hand.
type Editor struct {
	Cursor grid.Point

	viewport
	tool         Tool
	draft        Draft
	past, future []Draft
	brush        Brush
	stroke       *stroke
	typing       string // the field last edited, so that a typed word is one step to undo
	revision     int

	asked       map[int]*judgement
	lastVerdict Verdict
}

// New starts to edit a draft.
func New(d Draft) *Editor {
	start := d.Board().Start
	return &Editor{draft: d, tool: Pencil, Cursor: start, asked: map[int]*judgement{}, viewport: viewport{middle: art.Spot(start)}}
}

// Draft returns the draft, without any stroke in progress.
func (e *Editor) Draft() Draft { return e.draft }

// Revision is a number that changes whenever the pack does.
func (e *Editor) Revision() int { return e.revision }

// Brush returns the chosen brush, or the wall if the board has no such brush.
func (e *Editor) Brush() Brush {
	if slices.Contains(e.draft.Board().Brushes(), e.brush) {
		return e.brush
	}
	return tileBrush(level.Wall)
}

// Choose takes up a brush.
func (e *Editor) Choose(brush Brush) {
	e.brush = brush
	if e.tool == Scroll {
		e.tool = Pencil
	}
}

// Tool returns the chosen tool, or the pencil in place of Scroll when there is nothing to scroll.
func (e *Editor) Tool() Tool {
	if e.tool == Scroll && !e.scrolls() {
		return Pencil
	}
	return e.tool
}

// Use takes up a tool.
func (e *Editor) Use(tool Tool) { e.tool, e.stroke = tool, nil }

// Replace makes d the draft, as one step that Undo takes back.
func (e *Editor) Replace(d Draft) {
	e.past = append(e.past[max(0, len(e.past)+1-maxUndo):], e.draft)
	e.future = nil
	e.revision++
	e.show(d)
}

func (e *Editor) show(d Draft) {
	if d.Current != e.draft.Current || len(d.Boards) != len(e.draft.Boards) {
		e.lastVerdict = Verdict{}
	}
	e.draft, e.stroke, e.typing = d, nil, ""
	e.Cursor = e.nearest(e.Cursor)
}

func (e *Editor) nearest(p grid.Point) grid.Point {
	tiles := e.draft.Board().Tiles
	return grid.Point{X: min(max(p.X, 0), tiles.Width()-1), Y: min(max(p.Y, 0), tiles.Height()-1)}
}

func (e *Editor) replaceBoard(b Board) {
	if !b.equal(e.draft.Board()) {
		e.Replace(e.draft.withBoard(b))
	}
}

// CanUndo reports whether there is an edit to take back.
func (e *Editor) CanUndo() bool { return len(e.past) > 0 }

// canRedo reports whether there is an undone edit to make again.
func (e *Editor) canRedo() bool { return len(e.future) > 0 }

// Undo takes back the last edit.
func (e *Editor) Undo() { e.travel(&e.past, &e.future) }

// Redo makes the last undone edit again.
func (e *Editor) Redo() { e.travel(&e.future, &e.past) }

func (e *Editor) travel(from, to *[]Draft) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, e.draft)
		e.show((*from)[last])
		*from = (*from)[:last]
		e.revision++
	}
}

// Resize changes the size of the board.
func (e *Editor) Resize(width, height int) error {
	if err := grid.CheckSize(width, height); err != nil {
		return err
	}
	e.replaceBoard(e.draft.Board().resized(width, height))
	return nil
}

// SetTitle names the pack.
func (e *Editor) SetTitle(title string) {
	d := e.draft
	d.Title = title
	e.typed("title", d)
}

// SetName names the board.
func (e *Editor) SetName(name string) {
	b := e.draft.Board()
	e.typed("name", e.draft.withBoard(b.withLabels(name, b.Note)))
}

// SetNote sets the line that the board shows to its player.
func (e *Editor) SetNote(note string) {
	b := e.draft.Board()
	e.typed("note", e.draft.withBoard(b.withLabels(b.Name, note)))
}

func (e *Editor) typed(field string, d Draft) {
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
	if len(e.draft.Boards)+len(e.draft.Exercises) >= pack.MaxLevels {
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
