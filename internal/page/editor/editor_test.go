package editor_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/games"
	"example.com/kindling/grid"
	"example.com/kindling/internal/page/editor"
)

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

func open(t testing.TB, text string) *editor.Editor {
	t.Helper()
	pack, err := games.ReadPack("", []byte(strings.ReplaceAll(text, "|", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	draft, err := editor.Open(pack)
	if err != nil {
		t.Fatal(err)
	}
	return editor.New(draft)
}

func text(e *editor.Editor) string {
	p := e.Draft().Pack()
	p.ID = ""
	return strings.ReplaceAll(strings.TrimSpace(string(p.Text())), "\n", "|")
}

func drag(e *editor.Editor, tool editor.Tool, brush string, cells ...grid.Point) {
	e.Use(tool)
	e.Choose(brush)
	e.Press(cells[0], false)
	for _, p := range cells[1:] {
		e.MoveTo(p)
	}
	e.Release()
}

func TestEdits(t *testing.T) {
	const field = "@...|....|...."
	for _, c := range []struct {
		name, before, after string
		edit                func(*editor.Editor)
	}{
		{"a quick stroke", field, "@#..|.##.|..##", func(e *editor.Editor) { drag(e, editor.Pencil, "wall", at(1, 0), at(9, 9)) }},
		{"a rectangle that shrinks", field, "@...|.~~.|....", func(e *editor.Editor) { drag(e, editor.Rectangle, "lava", at(1, 1), at(3, 2), at(2, 1)) }},
		{"a frame spares the start", field, "@###|#..#|####", func(e *editor.Editor) { drag(e, editor.Frame, "wall", at(3, 2), at(0, 0)) }},
		{"fill", "@#..|.#.#|..#.", "@#**|.#*#|..#.", func(e *editor.Editor) { drag(e, editor.Fill, "crystal", at(2, 1)) }},
		{"the start clears only its own wall", "@##", ".#@", func(e *editor.Editor) { drag(e, editor.Fill, "start", at(1, 0), at(2, 0)) }},
		{"a key under the start", "@.", "start: 0,0|k.", func(e *editor.Editor) { drag(e, editor.Pencil, "key", at(0, 0)) }},
		{"growing keeps the outer wall", "###|#@#|###", "####|#@.#|#..#|####", func(e *editor.Editor) { _ = e.Resize(4, 4) }},
		{"cropping keeps the start", "*#.|..@", "*@", func(e *editor.Editor) { _ = e.Resize(2, 1) }},
		{"a rectangle by keyboard", field, "@#..|##..|....", func(e *editor.Editor) {
			e.Use(editor.Rectangle)
			e.Tap(false)
			e.Step(grid.East, false)
			e.Step(grid.South, false)
			e.Tap(false)
		}},
		{"typing", "@", "name: ab|@", func(e *editor.Editor) { e.SetName("a"); e.SetName("ab") }},
		{"moving", "@E||E@", "E@||@E", func(e *editor.Editor) { e.Move(-1); e.Move(1) }},
		{"deleting", "@E||E@", "E@", (*editor.Editor).Delete},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := open(t, c.before)
			c.edit(e)
			after := text(e)
			e.Undo()
			undone, more := text(e), e.CanUndo()
			e.Redo()
			if after != c.after || undone != c.before || more || text(e) != c.after {
				t.Errorf("edited %s, undone %s (more to undo: %v), redone %s", after, undone, more, text(e))
			}
		})
	}
}

func TestWorldsAndExercisesLoseNothing(t *testing.T) {
	const pack = `world: {"Name":"a","mine":[1],"width":3,"height":1,"player":[0,0],"facing":"east","OBJECT":[1,0]}|exercise: {"id":"x"}`
	e := open(t, pack)
	if text(e) != pack {
		t.Errorf("opening changed it to %s", text(e))
	}
	drag(e, editor.Pencil, "fire", at(1, 0), at(2, 0))
	drag(e, editor.Pencil, "robot", at(0, 0))
	drag(e, editor.Pencil, "floor", at(1, 0))
	want := `world: {"facing":"south","fires":[[2,0]],"game":"firegrid","height":1,"mine":[1],"name":"a","player":[0,0],"walls":[],"width":3}|exercise: {"id":"x"}`
	if text(e) != want {
		t.Errorf("got %s", text(e))
	}
	e.Delete()
	if text(e) != `exercise: {"id":"x"}` {
		t.Errorf("without its boards: %s", text(e))
	}
}

func TestEveryEditLeavesADraftThatReopensAndUndoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := editor.New(editor.Blank(""))
		first := text(e)
		number := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
		t.Repeat(map[string]func(*rapid.T){
			"paint": func(t *rapid.T) {
				tool := rapid.SampledFrom([]editor.Tool{editor.Pencil, editor.Rectangle, editor.Frame, editor.Fill}).Draw(t, "tool")
				brush := rapid.SampledFrom(e.Brushes()).Draw(t, "brush").Name
				drag(e, tool, brush, at(number(-1, 6), number(-1, 6)), at(number(-1, 20), number(-1, 20)))
			},
			"resize": func(*rapid.T) { _ = e.Resize(number(0, 20), number(0, 20)) },
			"add": func(t *rapid.T) {
				if board, ok := editor.NewBoard(rapid.SampledFrom(games.All()).Draw(t, "game").ID, nil, "", ""); ok {
					_ = e.Add(board)
				}
			},
			"goal":   func(t *rapid.T) { e.PaintGoal(rapid.Bool().Draw(t, "goal")) },
			"step":   func(*rapid.T) { e.Step(grid.Direction(number(0, 3)), number(0, 1) == 1) },
			"name":   func(t *rapid.T) { e.SetName(rapid.String().Draw(t, "name")) },
			"select": func(*rapid.T) { e.Select(number(-1, 4)) },
			"move":   func(*rapid.T) { e.Move(number(-1, 1)) },
			"tap":    func(*rapid.T) { e.Tap(true); e.Release() },
			"delete": func(*rapid.T) { e.Delete() },
			"undo":   func(*rapid.T) { e.Undo() },
			"": func(t *rapid.T) {
				saved, _ := json.Marshal(e.Draft().Saved())
				var reopened editor.Draft
				if err := json.Unmarshal(saved, &reopened); err != nil {
					t.Fatalf("%v in %s", err, saved)
				}
				got, want := reopened.Boards[e.Draft().Current], e.Draft().Board()
				if got.Name != want.Name || got.World().Text() != want.World().Text() {
					t.Fatalf("saved %s\nreopened %s", want.World().Text(), got.World().Text())
				}
			},
		})
		for e.CanUndo() {
			e.Undo()
		}
		if text(e) != first {
			t.Fatalf("undoing everything left %s", text(e))
		}
	})
}
