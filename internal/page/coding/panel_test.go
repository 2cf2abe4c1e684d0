package coding_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/games"
	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/learn/runner"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/coding"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/internal/page/store"
	"example.com/kindling/internal/testkit/learntest"
	"example.com/kindling/world"
)

// page stands in for the browser: it holds what the panel has shown.
type page struct {
	*coding.Panel
	session *session.Session
	task    *coding.Task
	code    string
	jobs    runner.Jobs
}

func newPage() *page {
	s := session.New(games.All(), 1)
	p := &page{session: s}
	p.Panel = coding.New(s, &p.jobs)
	p.UseStorage(store.New(store.Memory{}))
	p.do("open")
	return p
}

func (p *page) do(verb string, args ...any) coding.View {
	request, _ := json.Marshal(args)
	if verb != "view" {
		_, _ = p.Calls().Call("code."+verb, request) // The page shows an error, and goes on.
	}
	if verb == "edit" {
		p.code = args[0].(string)
	}
	reply, _ := p.Calls().Call("code.view", []byte("[]"))
	view := reply.(coding.View)
	if view.Task != nil {
		p.task = view.Task
	}
	if view.Program != nil {
		p.code = view.Program.Source
	}
	if view.Code != nil {
		p.code = *view.Code
	}
	return view
}

func (p *page) versions() []coding.Version {
	reply, _ := p.Calls().Call("code.versions", []byte("[]"))
	return reply.([]coding.Version)
}

// finish runs the job that the panel is waiting for.
func (p *page) finish(t testing.TB) coding.View {
	learntest.RunJob(t, &p.jobs, p.do("view").Job)
	return p.do("view")
}

func TestNoOrderOfRequestsLosesAProgram(outer *testing.T) {
	requests := [][]any{
		{"choose", ""}, {"choose", "first-steps"}, {"choose", "move-player"}, {"choose", "pilot"},
		{"openFile", "other.js", "other"}, {"case", 3}, {"walkKey", "d"}, {"seek", 2}, {"frame", 1000}, {"follow", false}, {"follow", true},
	}
	for name := range strings.FieldsSeq("open leave reset run step check stop record walk play takeOffer") {
		requests = append(requests, []any{name})
	}
	rapid.Check(outer, func(t *rapid.T) {
		p := newPage()
		p.do("choose", "first-steps")
		p.do("edit", "precious")
		t.Repeat(map[string]func(*rapid.T){
			"request": func(t *rapid.T) {
				request := rapid.SampledFrom(requests).Draw(t, "request")
				p.do(request[0].(string), request[1:]...)
			},
			"key":  func(*rapid.T) { p.session.Press(world.KeyLeft, false) },
			"work": func(*rapid.T) { p.finish(outer) },
		})
		p.do("choose", "first-steps")
		kept := slices.ContainsFunc(p.versions(), func(v coding.Version) bool { return v.Source == "precious" })
		if p.code != "precious" && !kept {
			t.Fatalf("the editor has %q, and the earlier versions are %v", p.code, p.versions())
		}
	})
}

func TestAnErrandPlaysBackOneActionAtATime(t *testing.T) {
	p := newPage()
	p.do("edit", "\n\n\nmoveObjectTo(0, 0);")
	p.do("run")
	view := p.finish(t)
	steps := view.Playback.Steps
	for now, at := 1.0, 0; view.Playback.Playing; now += 16 {
		view = p.do("frame", now)
		if view.Playback.At > at+2 || view.Line != 4 && view.Playback.At < steps || view.Result != nil && view.Playback.At < steps {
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
	p.do("follow", false)
	p.do("record")
	for _, call := range [][2]string{{"tick", "5"}, {"press", `"down"`}, {"tick", "1"}} {
		if _, err := p.session.Call(call[0], []json.RawMessage{[]byte(call[1])}); err != nil {
			t.Fatal(err)
		}
	}
	p.do("stop")
	if p.code != "tick(5);\npress(\"down\");\ntick(1);\n" || p.session.World().Steps() != 0 {
		t.Errorf("the program is %q, and the game is at tick %d", p.code, p.session.World().Steps())
	}
}

func TestAnExerciseFromAFileCanBeRemoved(t *testing.T) {
	p := newPage()
	given := pack.Pack{Title: "Week 1", Exercises: []json.RawMessage{learn.Builtin()[0].Source, learn.Builtin()[1].Source}}
	key, err := p.KeepPack(given)
	if err != nil {
		t.Fatal(err)
	}
	p.do("choose", "staircase")
	if p.task.CanRemove {
		t.Error("a built-in exercise can be removed")
	}
	p.do("choose", key)
	p.do("edit", "precious")
	p.do("remove")
	reloaded := newPage()
	reloaded.Panel = coding.New(reloaded.session, &p.jobs)
	reloaded.Store = p.Store
	reloaded.do("open")
	for _, each := range []*page{p, reloaded} {
		if m := each.courseMap(""); m.Total != 1 || m.Next.Address["exercise"] == key || each.task.Key != "" {
			t.Errorf("%q is open, of %+v", each.task.Key, m)
		}
	}
	_, _ = p.KeepPack(given)
	p.do("choose", key)
	if p.code != "precious" || !p.task.CanRemove {
		t.Errorf("opened again, it has %q", p.code)
	}
}

func TestTheExerciseStaysOnTheBoardAfterARecording(t *testing.T) {
	for _, ending := range [][]any{{"stop"}, {"check"}, {"edit", ""}, {"tidy"}, {"reset"}} {
		p := newPage()
		p.do("choose", "first-fire")
		p.do("record")
		p.session.Press(world.KeyUp, false)
		p.do(ending[0].(string), ending[1:]...)
		if title := p.session.Frame(0).Title; title != "The first fire" {
			t.Errorf("after %v the board shows %q", ending, title)
		}
	}
}

func TestFreePlayNeverRunsOneGamesProgramOnAnother(t *testing.T) {
	p := newPage()
	if err := p.session.Select("crystals"); err != nil {
		t.Fatal(err)
	}
	if view := p.do("run"); view.Job != 0 || p.task.File != "crystals.js" {
		t.Errorf("it ran %s: %+v", p.task.File, view.Job)
	}
}
