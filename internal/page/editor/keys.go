package editor

import (
	"strings"

	"example.com/kindling/grid"
)

// KeyEvent is a key as the browser reports it.
type KeyEvent struct {
	Key     string `json:"key"`
	Code    string `json:"code"`
	Shift   bool   `json:"shift"`
	Command bool   `json:"command"`
	Repeat  bool   `json:"repeat"`
}

var (
	arrows   = map[string]grid.Direction{"arrowup": grid.North, "arrowright": grid.East, "arrowdown": grid.South, "arrowleft": grid.West}
	toolKeys = map[string]Tool{"p": Pencil, "r": Rectangle, "o": Frame, "f": Fill}
)

// Key acts on a key, and reports whether it is one of the editor's.
func (e *Editor) Key(event KeyEvent) bool {
	key := strings.ToLower(event.Key)
	direction, isArrow := arrows[key]
	switch {
	case event.Command && (key == "y" || key == "z" && event.Shift):
		e.Redo()
	case event.Command && key == "z":
		e.Undo()
	case event.Command:
		return false
	case isArrow:
		e.Step(direction, event.Shift)
	case key == " " || key == "enter" || key == "delete" || key == "backspace":
		if !event.Repeat {
			e.Tap(key == "delete" || key == "backspace")
		}
	case key == "escape":
		e.Cancel()
		e.PutMarkerDown()
	case key == "g" && e.hasGoal():
		e.PaintGoal(!e.goal)
	case toolKeys[key] != "":
		e.Use(toolKeys[key])
	default:
		return e.chooseByDigit(event.Code)
	}
	return true
}

// chooseByDigit goes by the key's place, because some layouts need Shift for digits.
func (e *Editor) chooseByDigit(code string) bool {
	digit := strings.TrimPrefix(strings.TrimPrefix(code, "Digit"), "Numpad")
	brushes := e.Brushes()
	if len(digit) != 1 || int(digit[0]-'0') >= len(brushes) {
		return false
	}
	e.Choose(brushes[digit[0]-'0'].Name)
	return true
}
