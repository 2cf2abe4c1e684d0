package app

import (
	"errors"

	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/picture"
)

// addEditor adds the functions of the level editor.
func (a *App) addEditor() {
	e := a.editor
	a.Add(bridge.Table{
		"editor.key":    func(event editor.KeyEvent) bool { return e().Key(event) },
		"editor.down":   func(x, y float64, erase bool) { e().PointerDown(x, y, erase) },
		"editor.move":   func(x, y float64) { e().PointerMove(x, y) },
		"editor.up":     func() { e().Release() },
		"editor.cancel": func() { e().Cancel() },
		"editor.wheel":  func(x, y float64) { e().ScrollBy(x, y) },
		"editor.brush":  func(brush editor.Brush) { e().Choose(brush) },
		"editor.tool":   func(tool editor.Tool) { e().Use(tool) },
		"editor.undo":   func() { e().Undo() },
		"editor.redo":   func() { e().Redo() },
		"editor.resize": func(width, height float64) error { return e().Resize(int(width), int(height)) },
		"editor.title":  func(title string) { e().SetTitle(title) },
		"editor.name":   func(name string) { e().SetName(name) },
		"editor.note":   func(note string) { e().SetNote(note) },

		"editor.select":    func(number float64) { e().Select(int(number) - 1) },
		"editor.earlier":   func() { e().Move(-1) },
		"editor.later":     func() { e().Move(1) },
		"editor.delete":    func() { e().Delete() },
		"editor.addLevel":  func() error { return e().Add(editor.NewLevel()) },
		"editor.addWorld":  func() error { return e().Add(editor.NewWorld()) },
		"editor.duplicate": func() error { return e().Add(e().Draft().Board()) },
		"editor.addPlayed": a.addPlayed,

		"editor.screen":       a.editorScreen,
		"editor.picture":      func(cursor bool) picture.Image { return e().Picture(cursor) },
		"editor.brushPicture": func(brush editor.Brush, dark bool) picture.Image { return brush.Picture(e().Draft().Board(), dark) },

		"editor.question": func(thorough bool) *editor.Question { return e().Question(thorough) },
		"editor.judge":    editor.Question.Answer,
		"editor.answer":   func(answer editor.Answer) { e().Hear(answer) },
	})
}

func (a *App) editorScreen(r room) editor.Screen {
	a.editor().SetView(r.view())
	return a.editor().Screen()
}

func (a *App) addPlayed() error {
	played, err := a.played()
	board, ok := editor.FromWorld(played.World)
	if err != nil || !ok {
		return errors.New("only Crystals levels and Fire Grid worlds can be edited; show one of those games first")
	}
	board.Name, board.Note = played.Name, played.Note
	return a.editor().Add(board)
}
