package coding_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/kindling/internal/learn"
	"example.com/kindling/internal/pack"
	"example.com/kindling/internal/page/coding"
)

func ask[T any](p *page, name string, args ...any) T {
	request, _ := json.Marshal(append([]any{}, args...))
	reply, _ := p.Calls().Call(name, request)
	return reply.(T)
}

func (p *page) courseMap(key string) coding.Map { return ask[coding.Map](p, "course.map", key) }

func (p *page) firstStars() coding.Stars { return p.courseMap("").Units[0].Stops[0].Stars }

// pass checks a program, and returns the view before the board has played it.
func (p *page) pass(t *testing.T, source string) coding.View {
	t.Helper()
	p.do("edit", source)
	p.do("check")
	view := p.finish(t)
	if view.Result == nil || view.Result.Stars == nil {
		t.Fatalf("%s did not pass: %+v", source, view.Result)
	}
	return view
}

// walks returns a pack with a short walk, which has a length and a par, in each of some units.
func walks(units ...string) pack.Pack {
	given := pack.Pack{Title: "Walks", Units: []json.RawMessage{[]byte(`{"title": "Near", "text": "Not far."}`)}}
	for i, unit := range units {
		given.Exercises = append(given.Exercises, fmt.Appendf(nil, `{"id": "walk-%d", "unit": %q, "game": "crystals", "length": 3,
			"worlds": [{"grid": [[0, 0, 0, 7]], "start": [1, 0], "par": 2}]}`, i+1, unit))
	}
	return given
}

func pageWith(t *testing.T, given pack.Pack) *page {
	t.Helper()
	p := newPage()
	if _, err := p.KeepPack(given); err != nil {
		t.Fatal(err)
	}
	return p
}

const (
	bestWalk  = `move("d"); move("d");`
	longWalk  = `let a = 1; let b = 2; move("d"); move("d");`
	worstWalk = `move("a"); move("d"); move("d"); move("d");`
)

func TestTheBestStarsAreKeptAndTheMissingOnesExplained(t *testing.T) {
	p := pageWith(t, walks("Near"))
	p.do("choose", "walk-1")
	for _, c := range []struct {
		source, says string
		earns, best  int
	}{
		{worstWalk, "do it in 2 actions. You took 4.", 1, 1},
		{longWalk, "at most 3 statements. You have 4.", 2, 2},
		{bestWalk, "", 3, 3},
		{worstWalk, "at most 3 statements", 1, 3},
	} {
		earned, best := p.pass(t, c.source).Result.Stars, p.firstStars()
		if earned.Count != c.earns || len(earned.Needs) != 3-c.earns || !strings.Contains(strings.Join(earned.Needs, " "), c.says) {
			t.Errorf("%s earns %+v", c.source, earned)
		}
		if best.Count != c.best || len(best.Needs) != 3-c.best || len(p.task.Place.Goals) != 3-c.best {
			t.Errorf("after %s the map has %+v, and the task %+v", c.source, best, p.task.Place)
		}
	}
}

func TestAnImportKeepsTheBetterStars(t *testing.T) {
	for _, sources := range [][2]string{{worstWalk, longWalk}, {longWalk, worstWalk}} {
		var pages [2]*page
		for i, source := range sources {
			pages[i] = pageWith(t, walks("Near"))
			pages[i].do("choose", "walk-1")
			pages[i].pass(t, source)
		}
		if _, err := pages[0].Store.Import(pages[1].Store.Export()); err != nil {
			t.Fatal(err)
		}
		if got := pages[0].firstStars(); got.Count != 2 {
			t.Errorf("%q, with %q imported, has %+v", sources[0], sources[1], got)
		}
	}
}

func TestATickOfTheFirstReleaseIsAStar(t *testing.T) {
	p := newPage()
	if ask[bool](p, "course.hasBegun") || ask[coding.Address](p, "course.wayOn")["exercise"] != "first-steps@" {
		t.Error("a new learner does not start at the start")
	}
	p.Store.Put("passed/first-steps@", true)
	m := p.courseMap("")
	if !ask[bool](p, "course.hasBegun") || m.Done != 1 || m.Stars != 1 || m.Next.Title != learn.Builtin()[1].Title {
		t.Errorf("%+v, going on at %+v", m.Progress, m.Next)
	}
}

func TestTheStarsWaitForTheRobotButNotLong(t *testing.T) {
	p := pageWith(t, walks("Near"))
	p.do("choose", "walk-1")
	p.pass(t, `for (let i = 0; i < 100; i++) { move("a"); move("d"); }`+bestWalk)
	view, now := p.finish(t), 1
	for ; !view.Finished && now < 60_000; now += 16 {
		view = p.do("frame", now)
	}
	if view.Playback.At != view.Playback.Steps || now < 1000 || now > 3500 {
		t.Errorf("the stars came after %d ms, at %+v", now, view.Playback)
	}
}

func TestATeachersPackHasItsOwnMap(t *testing.T) {
	given := walks("Near", "Near", "Far")
	p := pageWith(t, given)
	if p.Entrance()["panel"] != "course" {
		t.Errorf("a pack of two units opens at %v", p.Entrance())
	}
	// A link brings one exercise again, and must not move it.
	if _, err := p.KeepPack(pack.Pack{Title: given.Title, Exercises: given.Exercises[1:2]}); err != nil {
		t.Fatal(err)
	}
	p.do("choose", "walk-2")
	p.pass(t, bestWalk)

	reloaded := newPage()
	reloaded.UseStorage(p.Store)
	for _, m := range []coding.Map{p.courseMap(""), reloaded.courseMap("")} {
		var got []string
		for _, unit := range m.Units {
			for _, stop := range unit.Stops {
				got = append(got, fmt.Sprint(unit.Title, "/", unit.Story, "/", stop.Title, "/", stop.Stars.Count, stop.Next))
			}
		}
		want := []string{"Near/Not far./walk-1/0 false", "Near/Not far./walk-2/3 false", "Far//walk-3/0 true"}
		if !slices.Equal(got, want) || len(m.Courses) != 2 {
			t.Errorf("got %q, among %v", got, m.Courses)
		}
	}
	if m := p.courseMap("course"); m.Total != len(learn.Builtin()) || m.Done != 0 {
		t.Errorf("the built-in course has %+v", m.Progress)
	}
}

func TestTheLanguageIsAskedOnce(t *testing.T) {
	p := newPage()
	p.do("choose", "first-steps")
	if got := ask[[]coding.Pitch](p, "code.firstChoice"); len(got) != 3 {
		t.Errorf("a new learner is offered %v", got)
	}
	p.do("language", "blocks")
	view := p.do("choose", "move-object-to")
	if got := ask[[]coding.Pitch](p, "code.firstChoice"); len(got) != 0 || !strings.Contains(view.Result.Text, "not set in Blocks") {
		t.Errorf("offered %v, and told %+v", got, view.Result)
	}
}

func TestStoredStarsOpen(t *testing.T) {
	saves, err := os.ReadFile("../../../testdata/stored/saves-stars.json")
	if err != nil {
		t.Fatal(err)
	}
	p := newPage()
	if _, err := p.Store.Import(saves); err != nil {
		t.Fatal(err)
	}
	if m := p.courseMap(""); m.Title != "Walks" || m.Stars != 2 || m.Units[0].Story != "Not far." || m.Next.Title != "walk-2" {
		t.Errorf("got %+v", m)
	}
}
