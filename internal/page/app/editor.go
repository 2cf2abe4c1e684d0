package app

import (
	"errors"
	"fmt"

	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
)

// editRequest is one thing that the author does. Each action reads only the fields that it needs.
type editRequest struct {
	Action string
	Text   string
	X, Y   float64
	On     bool
	editor.KeyEvent
}

// addEditor adds the functions of the level editor.
func (a *App) addEditor() {
	bridge.Handle(a.Table, "edit", func(r editRequest) (any, error) {
		defer a.saveDraft()
		if r.Action == "key" {
			return a.editor().Key(r.KeyEvent), nil
		}
		return nil, a.edit(a.editor(), r)
	})
	bridge.Handle(a.Table, "editorScreen", func(r room) (any, error) {
		a.editor().SetView(r.view())
		return a.editor().Screen(), nil
	})
	bridge.Handle(a.Table, "editorPicture", func(cursor bool) (any, error) { return a.editor().Picture(cursor), nil })
	bridge.Handle(a.Table, "brushPicture", func(r struct {
		Brush editor.Brush
		Dark  bool
	}) (any, error) {
		return r.Brush.Picture(a.editor().Draft().Board(), r.Dark), nil
	})

	bridge.Handle(a.Table, "editorQuestion", func(thorough bool) (any, error) { return a.editor().Question(thorough), nil })
	bridge.Handle(a.Table, "judge", func(q *editor.Question) (any, error) {
		if q == nil { // the author moved on while the worker started
			return editor.Answer{}, nil
		}
		return q.Answer()
	})
	bridge.Handle(a.Table, "editorAnswer", func(answer editor.Answer) (any, error) { a.editor().Hear(answer); return nil, nil })
}

func (a *App) edit(e *editor.Editor, r editRequest) error {
	switch r.Action {
	case "down":
		e.PointerDown(r.X, r.Y, r.On)
	case "move":
		e.PointerMove(r.X, r.Y)
	case "up":
		e.Release()
	case "cancel":
		e.Cancel()
	case "wheel":
		e.ScrollBy(r.X, r.Y)
	case "brush":
		e.Choose(editor.Brush(r.Text))
	case "tool":
		e.Use(editor.Tool(r.Text))
	case "undo":
		e.Undo()
	case "redo":
		e.Redo()
	case "resize":
		return e.Resize(int(r.X), int(r.Y))
	case "title":
		e.SetTitle(r.Text)
	case "name":
		e.SetName(r.Text)
	case "note":
		e.SetNote(r.Text)
	default:
		return a.editList(e, r)
	}
	return nil
}

func (a *App) editList(e *editor.Editor, r editRequest) error {
	switch r.Action {
	case "select":
		e.Select(int(r.X) - 1)
	case "earlier":
		e.Move(-1)
	case "later":
		e.Move(1)
	case "delete":
		e.Delete()
	case "addLevel":
		return e.Add(editor.NewLevel())
	case "addWorld":
		return e.Add(editor.NewWorld())
	case "duplicate":
		return e.Add(e.Draft().Board())
	case "addPlayed":
		played, err := a.played()
		board, ok := editor.FromWorld(played.World)
		if err != nil || !ok {
			return errors.New("only Crystals levels and Fire Grid worlds can be edited; show one of those games first")
		}
		board.Name, board.Note = played.Name, played.Note
		return e.Add(board)
	default:
		return fmt.Errorf("the editor has no action %q", r.Action)
	}
	return nil
}
