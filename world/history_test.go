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

func TestAWorldMayStateItsSize(t *testing.T) {
	h := world.NewHistory(world.State[sized]{})
	for range 100 {
		h.Add(world.Event{}, world.State[sized]{World: 1 << 20})
	}
	if h.Len() > 41 {
		t.Errorf("%d worlds of a megabyte are kept", h.Len())
	}
}
