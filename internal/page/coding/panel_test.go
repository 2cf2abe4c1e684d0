package coding_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/games"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/page/coding"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/internal/page/store"
	"example.com/kindling/world"
)

// page stands in for the browser: it holds what the panel has shown.
type page struct {
	*coding.Panel
	session *session.Session
	task    *coding.Task
	code    string
}

func newPage() *page {
	s := session.New(games.All(), 1)
	p := &page{Panel: coding.New(s), session: s}
	p.Store = store.New(store.Memory{})
	p.do(coding.Request{Do: "open"})
	return p
}

func (p *page) do(r coding.Request) coding.View {
	view, _ := p.Handle(r) // The page shows an error, and goes on.
	if r.Do == "edit" {
		p.code = r.Text
	}
	if view.Task != nil {
		p.task = view.Task
	}
	if view.Code != nil {
		p.code = *view.Code
	}
	return view
}

func (p *page) hear(news runner.News) coding.View {
	text, _ := json.Marshal(news)
	return p.do(coding.Request{Do: "news", Text: string(text)})
}

func TestNoOrderOfRequestsLosesAProgram(t *testing.T) {
	requests := []coding.Request{
		{Do: "choose"}, {Do: "choose", Text: "first-steps"}, {Do: "choose", Text: "move-player"}, {Do: "choose", Text: "pilot"},
		{Do: "replace", Text: "other"}, {Do: "case", Number: 3}, {Do: "walkKey", Text: "d"}, {Do: "seek", Number: 2},
		{Do: "frame", Number: 1000}, {Do: "follow"}, {Do: "follow", Number: 1},
	}
	for name := range strings.FieldsSeq("open leave reset run step check stop record walk late broken play") {
		requests = append(requests, coding.Request{Do: name})
	}
	rapid.Check(t, func(t *rapid.T) {
		p := newPage()
		p.do(coding.Request{Do: "choose", Text: "first-steps"})
		p.do(coding.Request{Do: "edit", Text: "precious"})
		t.Repeat(map[string]func(*rapid.T){
			"request": func(t *rapid.T) { p.do(rapid.SampledFrom(requests).Draw(t, "request")) },
			"key":     func(*rapid.T) { p.session.Press(world.KeyLeft, false) },
			"news": func(*rapid.T) {
				p.hear(runner.News{Steps: []runner.Step{{Move: learn.Move{Name: "turnLeft"}}}, Verdict: &learn.Verdict{Status: learn.Failed, Returned: "[1,1]"}})
			},
		})
		p.do(coding.Request{Do: "choose", Text: "first-steps"})
		kept := slices.ContainsFunc(p.task.Earlier, func(c coding.Choice) bool { return c.Label == "1 line: precious" })
		if p.code != "precious" && !kept {
			t.Fatalf("the editor has %q, and the earlier versions are %v", p.code, p.task.Earlier)
		}
	})
}

func TestAnErrandPlaysBackOneActionAtATime(t *testing.T) {
	p := newPage()
	p.do(coding.Request{Do: "run"})
	errand := runner.Step{Move: learn.Move{Name: "moveObjectTo", Args: []any{0, 0}}, Line: 4}
	view := p.hear(runner.News{Steps: []runner.Step{errand}, Verdict: &learn.Verdict{Status: learn.Passed}})
	steps := view.Playback.Steps
	for now, at := 1.0, 0; view.Playback.Playing; now += 16 {
		if view = p.do(coding.Request{Do: "frame", Number: now}); view.Playback.At > at+1 || view.Line != 4 || view.Result != nil && view.Playback.At < steps {
			t.Fatalf("after step %d: %+v, %+v", at, view, view.Playback)
		}
		at = view.Playback.At
	}
	if steps < 4 || view.Playback.At != steps || view.Result == nil || p.session.World().Steps() != 0 {
		t.Errorf("%d steps, ending with %+v", steps, view)
	}
}

func TestRecordingAFlight(t *testing.T) {
	p := newPage()
	if err := p.session.Select("fireplane"); err != nil {
		t.Fatal(err)
	}
	p.do(coding.Request{Do: "follow"})
	p.do(coding.Request{Do: "record"})
	for _, call := range [][2]string{{"tick", "5"}, {"press", `"down"`}, {"tick", "1"}} {
		if _, err := p.session.Call(call[0], []json.RawMessage{[]byte(call[1])}); err != nil {
			t.Fatal(err)
		}
	}
	if p.do(coding.Request{Do: "stop"}); p.code != "tick(5);\npress(\"down\");\ntick(1);\n" || p.session.World().Steps() != 0 {
		t.Errorf("the program is %q, and the game is at tick %d", p.code, p.session.World().Steps())
	}
}

func TestAnExerciseFromAFileCanBeRemoved(t *testing.T) {
	p := newPage()
	pack := level.Pack{Title: "Week 1", Exercises: []json.RawMessage{learn.Builtin()[0].Source, learn.Builtin()[1].Source}}
	key, err := p.KeepPack(pack)
	if err != nil {
		t.Fatal(err)
	}
	if p.do(coding.Request{Do: "choose", Text: "staircase"}); p.task.CanRemove {
		t.Error("a built-in exercise can be removed")
	}
	p.do(coding.Request{Do: "choose", Text: key})
	p.do(coding.Request{Do: "edit", Text: "precious"})
	p.do(coding.Request{Do: "remove"})
	reloaded := newPage()
	reloaded.Panel = coding.New(reloaded.session)
	reloaded.Store = p.Store
	reloaded.do(coding.Request{Do: "open"})
	for _, task := range []*coding.Task{p.task, reloaded.task} {
		if len(task.Choices) != len(learn.Builtin())+1 || task.Choices[0].Key == key || task.Key != "" {
			t.Errorf("%q is open, of %v", task.Key, task.Choices)
		}
	}
	_, _ = p.KeepPack(pack)
	if p.do(coding.Request{Do: "choose", Text: key}); p.code != "precious" || !p.task.CanRemove {
		t.Errorf("opened again, it has %q", p.code)
	}
}

func TestTheExerciseStaysOnTheBoardAfterARecording(t *testing.T) {
	for _, ending := range []string{"stop", "check", "edit", "tidy", "reset"} {
		p := newPage()
		p.do(coding.Request{Do: "choose", Text: "first-fire"})
		p.do(coding.Request{Do: "record"})
		p.session.Press(world.KeyUp, false)
		p.do(coding.Request{Do: ending})
		if title := p.session.Frame(0).Title; title != "The first fire" {
			t.Errorf("after %s the board shows %q", ending, title)
		}
	}
}

func TestAFailurePointsOutASlip(t *testing.T) {
	for _, how := range []string{"run", "check"} {
		p := newPage()
		p.do(coding.Request{Do: "choose", Text: "first-steps"})
		p.do(coding.Request{Do: "edit", Text: "moveForward;"})
		p.do(coding.Request{Do: how})
		view := p.hear(runner.News{Verdict: &learn.Verdict{Status: learn.Failed, Message: "Short."}})
		if want := "On line 1, moveForward has no () after it, so it is not called."; view.Result.Tip != want {
			t.Errorf("%s says %q", how, view.Result.Tip)
		}
	}
}

func TestFreePlayNeverRunsOneGamesProgramOnAnother(t *testing.T) {
	p := newPage()
	if err := p.session.Select("crystals"); err != nil {
		t.Fatal(err)
	}
	if view := p.do(coding.Request{Do: "run"}); view.Job != nil || p.task.File != "crystals.js" {
		t.Errorf("it ran %s: %+v", p.task.File, view.Job)
	}
}
