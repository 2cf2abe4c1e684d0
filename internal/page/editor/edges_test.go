package editor_test

import (
	"strings"
	"testing"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/page/editor"
)

// pointer drags through places given as x, y, x, y, …, in cells from the top left corner of the board.
func pointer(e *editor.Editor, xy ...float64) {
	const margin, cell = 20, 64
	e.SetView(game.View{Width: 900, Height: 900})
	e.PointerDown(margin+xy[0]*cell, margin+xy[1]*cell, false)
	for i := 2; i < len(xy); i += 2 {
		e.PointerMove(margin+xy[i]*cell, margin+xy[i+1]*cell)
	}
	e.Release()
}

func TestBrushesForEdgesAndGoals(t *testing.T) {
	const garden = `world: {"game":"garden","map":["> . .",". .|.",". . ."],"vary":[]}`
	for _, c := range []struct {
		name, want string
		edit       func(*editor.Editor)
	}{
		{"a press near an edge", `"fences":[[0,0,"south"],[1,1,"east"]]`, func(e *editor.Editor) { pointer(e, 0.5, 1.1) }},
		{"a press on a fence", `"fences":[]`, func(e *editor.Editor) { pointer(e, 2.1, 1.5) }},
		{"a shaky line up from the rim", `"fences":[[0,1,"east"],[1,1,"east"],[0,2,"east"]]`, func(e *editor.Editor) {
			pointer(e, 1.2, 2.95, 1.3, 2.5, 0.8, 2.1, 0.6, 1.5, 1.1, 1.1)
		}},
		{"a line from a corner leaves no stub", `"fences":[[1,0,"south"],[2,0,"south"],[1,1,"east"]]`, func(e *editor.Editor) { pointer(e, 1.02, 1.2, 3, 1) }},
		{"a line that begins on a fence", `"fences":[]`, func(e *editor.Editor) { pointer(e, 2, 1.5, 2, 3) }},
		{"a pen", `"fences":[[0,0,"east"],[0,1,"east"],[0,1,"south"],[1,1,"east"]]`, func(e *editor.Editor) { drag(e, editor.Frame, "fence", at(0, 0), at(0, 1)) }},
		{"the keyboard", `"fences":[[1,0,"south"],[1,1,"east"]]`, func(e *editor.Editor) {
			e.Step(grid.East, false)
			e.Step(grid.North, true)
			e.Step(grid.South, true)
		}},
		{"a row of seeds by keyboard", `"seeds":[[0,0,3],[1,0,3]]`, func(e *editor.Editor) {
			e.Choose("seeds")
			e.ChooseOption("3")
			e.Step(grid.East, true)
		}},
		{"the goal", `"goal":{"seeds":[[2,2,1]]}`, func(e *editor.Editor) {
			e.PaintGoal(true)
			drag(e, editor.Pencil, "seeds", at(2, 2))
		}},
		{"a setting", `"bag":7`, func(e *editor.Editor) { _ = e.Set(e.Screen().Settings[0].Name, "7") }},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := open(t, strings.ReplaceAll(garden, "|", `\u007c`))
			before := text(e)
			c.edit(e)
			if got := text(e); !strings.Contains(got, c.want) || !strings.Contains(got, `"vary":[]`) || strings.Contains(got, `"map"`) {
				t.Errorf("got %s", got)
			}
			e.Undo()
			if text(e) != before || e.CanUndo() {
				t.Errorf("one undo left %s", text(e))
			}
		})
	}
}

func TestFillStopsAtAFence(t *testing.T) {
	e := open(t, `world: {"game":"garden","width":3,"height":1,"player":[0,0],"fences":[[1,0,"east"]]}`)
	drag(e, editor.Fill, "seeds", at(0, 0))
	if !strings.Contains(text(e), `"seeds":[[0,0,1],[1,0,1]]`) {
		t.Error(text(e))
	}
}
