package app_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/course"
	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/page/author"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/internal/page/store"
	"example.com/kindling/internal/testkit/learntest"
)

// writer is a tab that shows the exercises of the editor.
type writer struct {
	*browserTab
	t *testing.T
}

func newWriter(t *testing.T) writer {
	w := writer{openTab(t, store.Memory{}), t}
	w.call("author.write", true)
	return w
}

// begin adds an exercise in JavaScript on an empty world of some size.
func (w writer) begin(gameID string, width, height int) {
	w.call("author.add", gameID)
	w.call("editor.resize", width, height)
}

func (w writer) screen() author.Screen { return reply[author.Screen](w.browserTab, "author.screen") }

func (w writer) key(key string) { w.call("editor.key", editor.KeyEvent{Key: key}) }

func (w writer) moveTo(x, y int) {
	for range 12 {
		w.key("ArrowLeft")
		w.key("ArrowUp")
	}
	for range x {
		w.key("ArrowRight")
	}
	for range y {
		w.key("ArrowDown")
	}
}

func (w writer) paint(brush string, x, y int) {
	w.call("editor.brush", brush)
	w.moveTo(x, y)
	w.key(" ")
}

// vary adds a rule, and marks each pair of corners for it.
func (w writer) vary(kind string, corners ...int) {
	w.call("author.addRule", kind)
	for ; len(corners) > 0; corners = corners[2:] {
		w.moveTo(corners[0], corners[1])
		w.key(" ")
	}
}

func (w writer) program(index int, source string) {
	w.call("author.chooseProgram", index)
	w.call("author.editProgram", source)
}

// runJob does what web/run does with a job.
func (w writer) runJob(id int) { learntest.RunJob(w.t, w.app.Jobs(), id) }

func (w writer) wantVerdict(parts ...string) {
	w.t.Helper()
	for w.screen().Judging {
		w.runJob(reply[int](w.browserTab, "author.nextJob"))
	}
	got := w.screen().Open.Verdict
	for _, part := range parts {
		if !strings.Contains(got.Headline+" "+got.Detail, part) {
			w.t.Errorf("the verdict lacks %q: %+v\n%s", part, got, w.source())
		}
	}
}

// finish makes a call again after each job that it asks for.
func (w writer) finish(name string, args ...any) (out struct {
	Job               int
	Name, Text, About string
}) {
	for {
		out.Job = 0
		w.get(&out, name, args...)
		if out.Job == 0 {
			return out
		}
		w.runJob(out.Job)
	}
}

func (w writer) source() string {
	exercises := w.draft().Exercises
	return string(exercises[len(exercises)-1])
}

func (w writer) wantSource(parts ...string) {
	w.t.Helper()
	source := game.JSON(json.RawMessage(w.source()))
	for _, part := range parts {
		if absent, ok := strings.CutPrefix(part, "no "); strings.Contains(source, absent) == ok {
			w.t.Errorf("want %s in %s", part, source)
		}
	}
}

func (w writer) outline() string {
	var lines []string
	for _, unit := range w.screen().Units {
		line := unit.Title + ":"
		for _, entry := range unit.Entries {
			line += entry.Title
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, " ")
}

const walk = "while (frontIsClear()) moveForward(); // secret"

func TestTheVerdictFollowsAnExerciseAsItIsWritten(t *testing.T) {
	w := newWriter(t)
	w.begin("garden", 3, 1)
	w.wantVerdict("Not finished", "it has no goal")
	w.paint("flag", 2, 0)
	w.wantVerdict("No answer yet")
	w.program(0, "moveForward();\nmoveForward();")
	w.wantVerdict("Ready", "none is unseen")
	w.vary("Columns repeat", 1, 0, 1, 0)
	w.wantVerdict("Your answer fails", "World 1")
	w.want([]any{"author.samples", 3}, "Where your answer ends", "World 2")
	w.program(0, "moveForward();\nmoveForwrd();")
	w.wantVerdict("did you mean moveForward")
	w.call("author.step", "programs")
	w.want([]any{"author.screen"}, `"mistake":{"line":2`)
	w.program(0, walk)
	w.wantVerdict("Ready", "passes 140 worlds, unseen ones among them", "No lazy program passes")
	w.call("author.toggle", "crash", "crash")
	w.wantVerdict("A lazy program passes", "blind charge")
	w.call("editor.undo")
	w.call("author.addWrong")
	w.wantVerdict("Not finished", "Wrong answer 1")
	w.call("author.editProgram", walk)
	w.call("author.advice", "Keep going.")
	w.wantVerdict("It needs a change", "Wrong answer 1, in JavaScript, passes")
	w.program(2, "moveForward(); // secret")
	w.wantVerdict("Ready")

	w.call("editor.title", "Week 3")
	page, own := w.finish("draftFile", "html"), w.finish("draftFile", "json")
	if page.Name != "week-3-for-the-class.html" || strings.Contains(page.Text, "secret") || strings.Contains(page.Text, `"grid"`) || strings.Contains(page.About, "Look again") {
		t.Errorf("the page is %+v", page)
	}
	if own.Name != "week-3-teacher-with-answers.json" || !strings.Contains(own.Text, "secret") || !strings.Contains(own.About, "to yourself") {
		t.Errorf("the teacher's file is %+v", own)
	}
}

func TestAnAuditThatAnEditOvertakesLeavesNoVerdict(t *testing.T) {
	w := newWriter(t)
	w.begin("garden", 3, 1)
	w.paint("flag", 2, 0)
	w.program(0, "turnLeft();")
	job := reply[int](w.browserTab, "author.nextJob")
	w.program(0, "moveForward(); moveForward();")
	w.screen()
	w.runJob(job)
	w.wantVerdict("Ready")
	w.call("author.text", "Words change no verdict.")
	if w.screen().Judging {
		t.Error("it is judged again")
	}
}

func TestEachGameHasGoalsToDraw(t *testing.T) {
	w := newWriter(t)
	w.begin("firegrid", 5, 1)
	w.paint("robot", 0, 0)
	w.key(" ")
	w.paint("object", 1, 0)
	w.paint("fire", 2, 0)
	w.paint("fire", 4, 0)
	w.paint("put out", 2, 0)
	w.paint("target", 2, 0)
	w.paint("flag", 1, 0)
	w.key(" ")
	w.key(" ")
	w.wantSource(`"goal":{"facing":"east","fires":[[4,0]],"object":[2,0],"player":[1,0]}`)
	w.program(0, "pick(); moveForward(); drop();")
	w.wantVerdict("Ready")
	w.paint("floor", 2, 0)
	w.paint("floor", 1, 0)
	w.wantSource(`no "goal"`, `"fires":[[2,0],[4,0]]`, `"object":[1,0]`)

	w.begin("crystals", 6, 3)
	w.paint("flag", 4, 1)
	w.call("editor.resize", 5, 3)
	w.wantSource(`"goal":{"player":[3,1]}`)
	w.program(0, `move("d"); move("d");`)
	w.wantVerdict("Ready")
	w.vary("An area is a maze")
	w.call("editor.resize", 7, 3)
	w.wantSource(`{"maze":true,"at":[[1,1],[5,1]]}`)
	w.call("author.write", false)
	if strings.Contains(w.call("editor.screen", fields{}), "flag") {
		t.Error("a level has a brush for a goal that it cannot have")
	}
}

func TestTheAnswerDecidesWhatIsNotDrawn(t *testing.T) {
	w := newWriter(t)
	w.begin("garden", 3, 1)
	w.paint("seeds", 1, 0)
	w.call("author.leaveAll", true)
	w.wantSource(`"goal":"answer"`)
	w.wantVerdict("No answer yet")
	if _, err := w.app.Call("draftFile", []byte(`["html"]`)); err == nil || !strings.Contains(err.Error(), "“Exercise 1”") {
		t.Errorf("the page was not refused by the exercise's title: %v", err)
	}
	w.paint("flag", 2, 0)
	w.call("author.toggle", "left", "facing")
	w.wantSource(`"goal":{"fences":"answer","paint":"answer","player":[2,0],"seeds":"answer"}`)
	w.program(0, "moveForward(); take(); moveForward();")
	w.wantVerdict("Ready")
	w.paint("grass", 2, 0)
	w.wantSource(`no [2,0]`, `"player":"answer"`)
	w.call("author.leaveAll", false)
	w.wantSource(`no :"answer"`)
}

func TestEveryKindOfVariationIsMarkedAndFollowsAResize(t *testing.T) {
	w := newWriter(t)
	w.begin("garden", 6, 4)
	w.paint("seeds", 1, 1)
	w.paint("flag", 0, 0)
	w.vary("Columns repeat", 4, 0, 5, 1)
	w.vary("Rows repeat", 0, 2, 0, 2)
	w.vary("Things are there by chance", 0, 0, 5, 1)
	w.call("author.setNumber", 2, false, 250)
	w.vary("Piles differ in size", 1, 1, 1, 1)
	w.call("author.setNumber", 3, false, 7)
	w.vary("Columns differ in height", 1, 0, 1, 3)
	w.call("author.setSubject", 4, "seeds")
	w.vary("The start or the goal moves", 2, 0, 2, 0, 5, 3, 5, 3)
	w.vary("The facing differs")
	w.call("author.toggleFacing", 6, grid.West)
	w.vary("An area is a maze", 2, 3, 3, 3)
	w.wantSource(`"vary":[{"repeat":[1,6],"columns":[4,5]},{"repeat":[1,4],"rows":[2]},{"chance":99,"at":[[0,0],[5,1]]},{"pile":[7,7],"at":[1,1]},` +
		`{"height":[0,4],"of":"seeds","at":[[1,0],[1,3]]},{"place":"start","among":[[2,0],[5,3]]},{"facing":["north","east","south"]},{"maze":true,"at":[[2,3],[3,3]]}]`)
	w.wantVerdict("No answer yet")
	w.call("editor.resize", 5, 2)
	w.wantSource(`"vary":[{"repeat":[1,6],"columns":[4]},{"chance":99,"at":[[0,0],[4,1]]},{"pile":[7,7],"at":[1,1]},` +
		`{"height":[0,2],"of":"seeds","at":[[1,0],[1,1]]},{"place":"start","among":[[2,0]]},{"facing":["north","east","south"]}]`)
	w.call("editor.resize", 8, 2)
	w.wantSource(`{"chance":99,"at":[[0,0],[7,1]]}`)
	w.wantVerdict("No answer yet")
	w.paint("grass", 1, 1)
	if got := w.screen().Open.World.Variations[1].Problem; !strings.Contains(got, "draw what should vary") {
		t.Errorf("the rule's card says %q", got)
	}
}

func TestExercisesAreOrderedIntoUnits(t *testing.T) {
	w := newWriter(t)
	for _, title := range []string{"a", "b", "c"} {
		w.call("author.add", "garden")
		w.call("author.title", title)
	}
	for _, step := range []struct {
		call []any
		want string
	}{
		{[]any{"author.setUnit", "", "One", "First."}, ": One:abc"},
		{[]any{"author.setUnit", "", "Two", ""}, ": One:abc Two:"},
		{[]any{"author.move", 1}, ": One:ab Two:c"},
		{[]any{"author.duplicate"}, ": One:ab Two:cc (copy)"},
		{[]any{"author.delete"}, ": One:ab Two:c"},
		{[]any{"author.moveUnit", "Two", -1}, ": Two:c One:ab"},
		{[]any{"author.setUnit", "One", "Last", "First."}, ": Two:c Last:ab"},
		{[]any{"author.move", -1}, ":c Two: Last:ab"},
		{[]any{"author.removeUnit", "Last"}, ":c Two:ab"},
		{[]any{"editor.undo"}, ":c Two: Last:ab"},
	} {
		w.call(step.call[0].(string), step.call[1:]...)
		if got := w.outline(); got != step.want {
			t.Fatalf("after %v the list is %q, want %q", step.call, got, step.want)
		}
	}
	w.reload()
	w.want([]any{"drafts"}, "Untitled (3 exercises)")
	w.want([]any{"author.screen"}, `"title":"Last","text":"First."`, `"title":"c","status":"unfinished","headline":"Not finished","current":true`)
}

func TestAnExerciseOpensInTheLanguageOfItsAnswer(t *testing.T) {
	w := newWriter(t)
	w.begin("garden", 3, 1)
	w.call("author.chooseLanguage", "python")
	w.program(0, "move_forward()")
	w.begin("garden", 3, 1)
	w.call("author.chooseLanguage", "javascript")
	w.call("author.choose", 0)
	w.call("author.step", "programs")
	w.want([]any{"author.screen"}, `"source":"move_forward()`)
}

func TestAPictureIsANameWhileItsTextIsTyped(t *testing.T) {
	const address = "data:image/png;base64,AAAA"
	w := newWriter(t)
	w.call("author.add", "garden")
	w.call("author.step", "task")
	markup := reply[string](w.browserTab, "author.embed", "A [map]", address)
	w.call("author.text", "Look:\n\n"+markup)
	w.reload()
	typed := w.screen().Open.Task.Text
	w.call("author.text", "")
	w.call("author.text", typed+" ")
	if got := w.screen().Open.Task.Text; strings.Contains(got, "base64") || got != "Look:\n\n"+markup+" " {
		t.Errorf("the field holds %q", got)
	}
	w.want([]any{"author.preview"}, "![A map]("+address+")")
}

// Drawing a world again rewrites it, and must leave it and the rest of the exercise meaning what they did.
func TestAnExerciseSurvivesAnEditThatChangesNothing(t *testing.T) {
	sources := course.Pack().Exercises
	examples, _ := filepath.Glob("../../../docs/exercises/*.json")
	for _, name := range examples {
		source, _ := os.ReadFile(name)
		sources = append(slices.Clip(sources), source)
	}
	for _, source := range sources {
		w := newWriter(t)
		before := learn.MustParseAll([]json.RawMessage{source})[0]
		w.openStored(source)
		for _, step := range []string{"task", "programs", "rules", "world"} {
			w.call("author.step", step)
			w.screen()
		}
		if w.screen().Open.World.Drawn {
			size := reply[editor.Screen](w.browserTab, "editor.screen", fields{})
			w.call("editor.resize", size.Width+1, size.Height)
			w.call("editor.resize", size.Width, size.Height)
		}
		w.call("author.step", "task")
		w.call("author.text", w.screen().Open.Task.Text)
		after, err := learn.Parse([]byte(w.source()))
		if err != nil {
			t.Fatalf("%s: %v\n%s", before.ID, err, w.source())
		}
		rest := func(e *learn.Exercise) (all map[string]any) {
			_ = json.Unmarshal(e.Source, &all)
			all["text"], all["worlds"] = e.TextIn("python"), len(e.Worlds)
			return all
		}
		if !reflect.DeepEqual(rest(before), rest(after)) {
			t.Errorf("%s became %s", source, after.Source)
		}
		for i := range min(before.Suite(0).Len(), 3*len(before.Worlds)) {
			was, is := before.Suite(0).Case(i), after.Suite(0).Case(i)
			if game.JSON(was.World) != game.JSON(is.World) || was.Args != is.Args || was.Hint != is.Hint {
				t.Errorf("%s: %s was\n%s\nand is\n%s", before.ID, was.Name, game.JSON(was.World), game.JSON(is.World))
			}
		}
	}
}

// openStored puts a teacher's exercise in the draft by way of storage, which runs none of its programs.
func (w writer) openStored(source []byte) {
	store.New(w.shared).Put("draft/1", fields{"pack": "exercise: " + game.JSON(json.RawMessage(source))})
	w.call("chooseDraft", "draft/1")
}

func TestACourseExerciseIsAStart(t *testing.T) {
	w := newWriter(t)
	w.call("author.addFromCourse", "to-the-wall")
	w.wantVerdict("No answer yet")
	w.program(0, walk)
	w.wantVerdict("Ready")
	w.call("author.addFromCourse", "to-the-wall")
	if exercises, err := learn.ParseAll(w.draft().Exercises); err != nil || len(exercises[1].Wrong) == 0 {
		t.Errorf("the second copy is %s: %v", w.source(), err)
	}
}

func TestAnUnfinishedTeachersFileOpensAgain(t *testing.T) {
	w, home := newWriter(t), newWriter(t)
	w.call("author.add", "garden")
	home.call("author.write", false)
	home.openFile(w.finish("draftFile", "json").Text)
	home.want([]any{"editor.writing"}, "true")
	if home.source() != w.source() {
		t.Errorf("got %s", home.source())
	}
}

func TestARehearsalWritesOverNothing(t *testing.T) {
	w := newWriter(t)
	w.call("code.open")
	w.write("to-the-wall", "// my own")
	w.call("code.leave")
	w.call("author.add", "garden") // which is unfinished, and so left out
	w.call("author.addFromCourse", "to-the-wall")
	w.call("author.title", "Changed")
	w.program(0, walk)
	stored := maps.Clone(w.shared.(store.Memory))
	for range 2 {
		w.finish("author.rehearse")
		w.call("code.open")
		w.want([]any{"code.view"}, `"title":"Changed"`, `"hints":[]`, "// This takes one step")
		w.call("code.edit", "// as a pupil")
		w.call("code.hint")
		w.call("code.leave")
	}
	if !maps.Equal(stored, w.shared.(store.Memory)) {
		t.Errorf("the records are now %v", w.shared)
	}
	if got := w.browserTab.program("to-the-wall"); got != "// my own" {
		t.Errorf("the author's own program is %q", got)
	}
}

func TestWritingCanBeUndoneAndOutlivesTheTab(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := writer{browserTab: openTab(t, store.Memory{})}
		w.call("author.write", true)
		w.begin(rapid.SampledFrom([]string{"garden", "firegrid", "crystals"}).Draw(t, "game"), 5, 4)
		first, small := w.source(), rapid.IntRange(1, 6)
		for range 8 {
			w.call("author.step", "world")
			switch rapid.IntRange(0, 6).Draw(t, "edit") {
			case 0:
				w.vary(rapid.SampledFrom(w.screen().Open.World.Offers).Draw(t, "rule").Label, small.Draw(t, "x"), 0, 1, small.Draw(t, "y"))
			case 1:
				w.call("editor.resize", small.Draw(t, "width"), small.Draw(t, "height"))
			case 2:
				brushes := reply[editor.Screen](w.browserTab, "editor.screen", fields{}).Brushes
				w.paint(rapid.SampledFrom(brushes).Draw(t, "brush").Name, small.Draw(t, "x"), small.Draw(t, "y"))
			case 3:
				w.call("author.addWorld")
			case 4:
				w.call("author.leaveAll", rapid.Bool().Draw(t, "all"))
			case 5:
				w.call("author.addWrong")
				w.call("author.editProgram", "turnLeft()")
			case 6:
				w.call("author.removeWorld")
			}
			w.call("author.step", "world")
			if got := w.screen().Open; !got.World.Drawn || strings.Contains(got.Verdict.Detail, "not within") || strings.Contains(got.Verdict.Detail, "there is no column") {
				t.Fatalf("%+v\n%s", got.Verdict, w.source())
			}
			w.call("editor.picture", true)
			w.call("author.samples", 3)
		}
		if other := (writer{browserTab: openTab(t, w.shared)}); other.source() != w.source() {
			t.Fatalf("another tab has %s", other.source())
		}
		for tries := 0; w.source() != first; tries++ {
			if tries == 40 {
				t.Fatalf("undo ends at %s", w.source())
			}
			w.call("editor.undo")
		}
	})
}
