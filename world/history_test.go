package world_test

import (
	"strings"
	"testing"

	"example.com/kindling/picture"
	"example.com/kindling/world"
)

type sized int

func (s sized) Bytes() int { return int(s) }

func TestHistoryKeepsItsLimitInAnyRhythm(t *testing.T) {
	dot := picture.Circle(3, picture.Solid, picture.Red)
	for name, remake := range map[string]func() any{
		"picture": func() any {
			scene := picture.EmptyScene(600, 400)
			for range 1000 {
				scene = picture.PlaceImage(dot, 1, 1, scene)
			}
			return scene
		},
		"slice": func() any { return make([]byte, 100_000) },
		"text":  func() any { return strings.Repeat("x", 100_000) },
	} {
		for _, every := range []int{4, 8} {
			before := heapMegabytes()
			h := world.NewHistory(world.State[any]{})
			var state world.State[any]
			for event := range 1000 * every {
				if event%every == 2 {
					state.World = remake()
				}
				h.Add(world.Event{}, state)
			}
			if used := heapMegabytes() - before; used > 50 || h.Len() < 300 {
				t.Errorf("a new %s every %d events: %.0f MB in %d moments", name, every, used, h.Len())
			}
		}
	}
}

func TestAWorldThatIsChangedInPlaceKeepsTheLimitToo(t *testing.T) {
	type page struct{ text string }
	before, w := heapMegabytes(), &page{}
	h := world.NewHistory(world.State[*page]{World: w})
	for range 2000 {
		w.text = strings.Repeat("x", 100_000)
		h.Add(world.Event{}, world.State[*page]{World: w})
	}
	if used := heapMegabytes() - before; used > 50 || h.Len() < 100 {
		t.Errorf("%.0f MB in %d moments", used, h.Len())
	}
}

func TestOnlyTheNewestEventsOfALongGameAreKept(t *testing.T) {
	h := world.NewHistory(world.State[int]{})
	for x := range 150_000 {
		h.Add(world.Event{Kind: world.Point, Mouse: world.Mouse{Action: world.MouseMove, X: float64(x)}}, world.State[int]{})
	}
	script := string(h.Script(h.Len() - 1))
	if len(script) > 1100_000 || !strings.HasPrefix(script, "… mouse move ") || !strings.HasSuffix(script, "mouse move 149999 0") {
		t.Errorf("the script has %d bytes: %.40s", len(script), script)
	}
	h.Rewind(0)
	h.Add(world.Event{Kind: world.Press, Key: "a"}, world.State[int]{})
	if script := h.Script(1); script != "press a" {
		t.Errorf("after going back to the start, the script is %.40s", script)
	}
}

func TestAWorldMayStateItsSize(t *testing.T) {
	h := world.NewHistory(world.State[sized]{})
	for range 100 {
		h.Add(world.Event{}, world.State[sized]{World: 1 << 20})
	}
	if h.Len() > 41 {
		t.Errorf("%d worlds of a megabyte are kept", h.Len())
	}
}
