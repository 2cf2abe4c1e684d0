package labcheck

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// The numbers of the handout, and how far a game may stray from them.
const (
	width, height = 600, 400
	ground        = 380 // the y of a fire
	planeSpeed    = 4
	slowestFall   = 3
	fastestFall   = 4
	growth        = 0.01
	maxIntensity  = 10
)

type plane struct {
	x, y      float64
	direction string
}

type fire struct{ x, y, intensity float64 }

type drop struct{ x, y float64 }

// facts is all that the checks know of a learner's world.
type facts struct {
	plane plane
	fires []fire
	drops []drop
}

// farFire keeps a game going while a check looks at something else.
var farFire = fire{550, ground, 5}

// farFires does that too, and shows up what is done once for each fire.
var farFires = []fire{{470, ground, 3}, farFire}

// parked is a plane that is out of the way.
var parked = plane{40, 40, "right"}

// with returns a world that has a plane out of the way, these fires and these drops.
func with(fires []fire, drops ...drop) facts { return facts{parked, fires, drops} }

// flying returns a world that has this plane, one fire out of the way, and these drops.
func flying(p plane, drops ...drop) facts { return facts{p, []fire{farFire}, drops} }

// falling returns a world in which only the drops matter.
func falling(drops ...drop) facts { return with([]fire{farFire}, drops...) }

// landing returns a drop that hits f in the next tick, whether drops fall before they hit or after.
func landing(f fire) drop { return drop{f.x, f.y - 2} }

// The checks find fires and drops by their x, so that a game may keep them in any order.

func (f facts) fireAt(x float64) (fire, bool) {
	return find(f.fires, func(f fire) bool { return near(f.x, x) })
}

func (f facts) dropAt(x float64) (drop, bool) {
	return find(f.drops, func(d drop) bool { return near(d.x, x) })
}

func find[E any](items []E, wanted func(E) bool) (found E, ok bool) {
	if i := slices.IndexFunc(items, wanted); i >= 0 {
		return items[i], true
	}
	return found, false
}

func sameItems[E comparable](a, b []E) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(item E) bool { return !slices.Contains(b, item) })
}

// near allows for a game that keeps its numbers as float32.
func near(a, b float64) bool { return math.Abs(a-b) < 1e-4 }

func (p plane) String() string {
	return fmt.Sprintf("plane at %.6g,%.6g flying %s", p.x, p.y, p.direction)
}

func (f fire) String() string {
	return fmt.Sprintf("fire at %.6g,%.6g of intensity %.6g", f.x, f.y, f.intensity)
}

func (d drop) String() string { return fmt.Sprintf("drop at %.6g,%.6g", d.x, d.y) }

// String puts each thing in the world on a line of its own.
func (f facts) String() string {
	return strings.Join(slices.Concat([]string{f.plane.String()}, listed(f.fires, "fires"), listed(f.drops, "drops")), "\n")
}

func listed[E fmt.Stringer](items []E, plural string) []string {
	const most = 7
	if len(items) == 0 {
		return []string{"no " + plural}
	}
	lines := convert(items[:min(len(items), most)], E.String)
	if len(items) > most {
		lines = append(lines, fmt.Sprintf("(%d %s in all)", len(items), plural))
	}
	return lines
}
