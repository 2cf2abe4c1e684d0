package world_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// diary's world is a note of each call.
var diary = world.Program[string]{
	OnTick:    func(s string) string { return s + "." },
	OnKey:     func(s string, k world.Key) string { return s + "+" + string(k) },
	OnRelease: func(s string, k world.Key) string { return s + "-" + string(k) },
	OnMouse:   func(s string, m world.Mouse) string { return s + fmt.Sprint(m) },
}

func TestScripts(t *testing.T) {
	for script, want := range map[world.Script]string{
		"":                                  "",
		"tick, tick 3\n tick 0 tick":        ".....",
		"Key A , key ,, press 7 tick":       "+a-a+,-,+7.",
		"click 1 2.5, mouse drag -3 4":      "{down 1 2.5}{up 1 2.5}{drag -3 4}",
		"press down, tick 15":               "+down.......+down.......+down.",
		"tick 2,key a,click 1,2 ,tick":      "..+a-a{down 1 2}{up 1 2}.",
		"press space, tick 8":               "+space........",
		"press up tick 6 release up tick 2": "+up......-up..",
		"press left, press down, tick 2, press right, tick 7": "+left+down..+right.....+down..+right",
	} {
		if got := diary.Replay(script); got != want {
			t.Errorf("%q\n got %s\nwant %s", script, got, want)
		}
	}
}

func TestBadScriptsNameTheWord(t *testing.T) {
	for script, want := range map[world.Script]string{
		"tick, left":  `word 2 of the script must be tick, press, release, key, mouse or click, but it is "left"`,
		"press lefft": `word 2 of the script must be one character, or a key such as left, space or enter, but it is "lefft"`,
		"tick -1":     `word 2 of the script must be a whole number of ticks, 0 or more, but it is "-1"`,
		"click 5":     `word 3 of the script must be a number, but the script ends there`,
		"mouse a 1 2": `word 2 of the script must be down, up, move, drag, enter or leave, but it is "a"`,
	} {
		if _, err := script.Events(); fmt.Sprint(err) != want {
			t.Errorf("%q: %v", script, err)
		}
	}
}

func TestHandlersMayBeLeftOut(t *testing.T) {
	p := world.Program[int]{Start: 4}
	if got := p.Replay("press left, tick 9, release left, click 1 1"); got != 4 || p.Picture(p.Begin()).Width() != 0 {
		t.Error(got)
	}
}

func TestTheLastWorldIsDrawn(t *testing.T) {
	p := world.Program[float64]{
		Draw:     func(n float64) picture.Image { return picture.EmptyScene(n, 1) },
		StopWhen: func(n float64) bool { return n == 5 },
	}
	widths := func() [2]float64 {
		return [2]float64{p.Picture(world.State[float64]{World: 4}).Width(), p.Picture(world.State[float64]{World: 5}).Width()}
	}
	without := widths()
	p.LastPicture = func(float64) picture.Image { return picture.EmptyScene(99, 1) }
	if with := widths(); without != [2]float64{4, 5} || with != [2]float64{4, 99} {
		t.Error(without, with)
	}
}

func TestEveryMomentReplaysFromItsScript(t *testing.T) {
	keys := rapid.SampledFrom([]world.Key{world.KeyLeft, world.KeyRight, world.KeyDown, "a", ",", "5", "é"})
	rapid.Check(t, func(t *rapid.T) {
		h := world.NewHistory(diary.Begin())
		add := func(e world.Event) { h.Add(e, diary.Step(h.At(h.Len()-1).State, e)) }
		moment := func(t *rapid.T) int { return rapid.IntRange(0, h.Len()-1).Draw(t, "moment") }
		t.Repeat(map[string]func(*rapid.T){
			"tick":    func(*rapid.T) { add(world.Event{}); add(world.Event{}); add(world.Event{}) },
			"press":   func(t *rapid.T) { add(world.Event{Kind: world.Press, Key: keys.Draw(t, "key")}) },
			"release": func(t *rapid.T) { add(world.Event{Kind: world.Release, Key: keys.Draw(t, "key")}) },
			"mouse": func(t *rapid.T) {
				add(world.Event{Kind: world.Point, Mouse: world.Mouse{Action: world.MouseMove, X: rapid.Float64().Draw(t, "x")}})
			},
			"rewind": func(t *rapid.T) { h.Rewind(moment(t)) },
			"": func(t *rapid.T) {
				if i := moment(t); diary.Replay(h.Script(i)) != h.At(i).World {
					t.Fatalf("%q does not give %q", h.Script(i), h.At(i).World)
				}
			},
		})
	})
}

func heapMegabytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

func TestHistoryWeighsPictures(t *testing.T) {
	dot := func(scene picture.Image) picture.Image {
		return picture.PlaceImage(picture.Circle(3, picture.Solid, picture.Red), 1, 1, scene)
	}
	keep := func(next func(picture.Image) picture.Image) int {
		h := world.NewHistory(world.State[picture.Image]{})
		for range 2000 {
			h.Add(world.Event{}, world.State[picture.Image]{World: next(h.At(h.Len() - 1).World)})
		}
		return h.Len()
	}
	if kept := keep(dot); kept != 2001 {
		t.Errorf("of a scene that is added to, %d moments are kept", kept)
	}
	if kept := keep(func(picture.Image) (scene picture.Image) {
		for range 200 {
			scene = dot(scene)
		}
		return picture.Freeze(picture.Frame(scene))
	}); kept > 1000 {
		t.Errorf("of a scene of 60 KB that is made afresh, %d moments are kept", kept)
	}
}

func TestAnHourOfHistoryStaysSmall(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays four hours")
	}
	const hour = 3600 * world.DefaultRate
	for name, drops := range map[string]func(tick int) int{
		"20 drops":     func(int) int { return 20 },
		"1000 drops":   func(int) int { return 1000 },
		"ever more":    func(tick int) int { return tick / 20 },
		"sudden bloom": func(tick int) int { return tick / (hour - 300) * 100_000 },
	} {
		before := heapMegabytes()
		h := world.NewHistory(world.State[[]picture.Point]{})
		for tick := range hour {
			state := world.State[[]picture.Point]{World: make([]picture.Point, drops(tick))}
			h.Add(world.Event{}, state)
			h.Add(world.Event{Kind: world.Point, Mouse: world.Mouse{Action: world.MouseMove, X: 123, Y: 456}}, state)
		}
		used := heapMegabytes() - before
		t.Logf("%s: %.0f MB in %d moments", name, used, h.Len())
		ends := []int{h.At(0).Events, h.At(h.Len() - 2).Events, h.At(h.Len() - 1).Events}
		if used > 100 || !slices.Equal(ends, []int{0, 2*hour - 1, 2 * hour}) {
			t.Errorf("%s: %.0f MB, and the ends are at events %v", name, used, ends)
		}
	}
}
