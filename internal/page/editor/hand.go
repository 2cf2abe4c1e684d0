package editor

import (
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/picture"
)

// Tool is a way to lay down the brush.
type Tool string

// The tools. With a brush for edges, the three that make shapes paint round the shape.
const (
	Pencil    Tool = "pencil"
	Rectangle Tool = "rectangle"
	Frame     Tool = "frame" // the rim of a rectangle
	Fill      Tool = "fill"
	Scroll    Tool = "scroll" // drags a large board about, and paints nothing
	Mark      Tool = "mark"   // shows a guest a cell or an area, and paints nothing
)

// hand is what the author has chosen. It outlasts a visit to a board that has no use for it.
type hand struct {
	tool    Tool
	brush   string
	options map[string]string // by brush
	goal    bool
}

func (e *Editor) editing() *game.Editing { return e.board().game.Editing }

func (e *Editor) hasGoal() bool {
	return slices.ContainsFunc(e.editing().Brushes, func(b game.Brush) bool { return b.Goal })
}

// PaintGoal chooses whether strokes go to the goal or to the start.
func (e *Editor) PaintGoal(goal bool) {
	e.goal, e.stroke = goal, nil
	e.PutMarkerDown()
}

func (e *Editor) paintsGoal() bool { return e.goal && e.hasGoal() }

// Brushes lists the brushes that can be used now.
func (e *Editor) Brushes() []game.Brush {
	brushes := slices.Clone(e.editing().Brushes)
	if e.isLent() {
		brushes = append(brushes, e.editing().GoalBrushes...)
	}
	return slices.DeleteFunc(brushes, func(b game.Brush) bool { return e.paintsGoal() && !b.Goal })
}

// brushNamed falls back on the brush that is in hand at first.
func (e *Editor) brushNamed(name string) game.Brush {
	brushes := e.Brushes()
	if i := slices.IndexFunc(brushes, func(b game.Brush) bool { return b.Name == name }); i >= 0 {
		return brushes[i]
	}
	return brushes[min(1, len(brushes)-1)]
}

func (e *Editor) chosenBrush() game.Brush { return e.brushNamed(e.brush) }

func (e *Editor) optionOf(brush game.Brush) string {
	if len(brush.Options) == 0 {
		return ""
	}
	return brush.Options[max(0, slices.Index(brush.Options, e.options[brush.Name]))]
}

// Choose takes up a brush.
func (e *Editor) Choose(brush string) {
	e.brush = brush
	if e.tool == Scroll || e.tool == Mark {
		e.tool = Pencil
	}
}

// ChooseOption takes up one kind of the chosen brush, such as a colour.
func (e *Editor) ChooseOption(option string) { e.options[e.chosenBrush().Name] = option }

// BrushPicture draws what a brush paints.
func (e *Editor) BrushPicture(name string, dark bool) picture.Image {
	brush := e.brushNamed(name)
	return brush.Picture(e.optionOf(brush), dark)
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
