package app

import (
	"errors"

	"example.com/kindling/internal/page/bridge"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/internal/page/link"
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
		"editor.brush":  func(brush string) { e().Choose(brush) },
		"editor.option": func(option string) { e().ChooseOption(option) },
		"editor.goal":   func(goal bool) { e().PaintGoal(goal) },
		"editor.set":    func(label, typed string) error { return e().Set(label, typed) },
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
		"editor.add":       func(gameID string) error { return a.addBoard(link.Shared{Game: gameID}) },
		"editor.duplicate": func() error { return e().Add(e().Draft().Board()) },
		"editor.addPlayed": a.addPlayed,

		"editor.screen":       a.editorScreen,
		"editor.picture":      func(cursor bool) picture.Image { return e().Picture(cursor) },
		"editor.brushPicture": func(brush string, dark bool) picture.Image { return e().BrushPicture(brush, dark) },

		"editor.question": func(thorough bool) *editor.Question { return e().Question(thorough) },
		"editor.warning":  func() string { return e().Warning() },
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
	if err != nil {
		return err
	}
	return a.addBoard(played)
}

func (a *App) addBoard(s link.Shared) error {
	board, ok := editor.NewBoard(s.Game, s.World, s.Name, s.Note)
	if !ok {
		return errors.New("that game has no levels to edit; show another game first")
	}
	return a.editor().Add(board)
}
