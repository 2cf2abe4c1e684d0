// Package lab checks the ten steps of the Fire Plane lab, which
// "kindling new fireplane-lab" sets out.
//
// The learner designs the types. The checks reach them only through the
// functions of a [Game], and look at pictures only to see that something is
// drawn in the right place. "go test" and "kindling grade" run the same checks.
package lab

import (
	"fmt"
	"strings"
	"time"

	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// Titles names the steps. Step 1 is Titles[0].
var Titles = [...]string{
	"data definitions and examples",
	"draw the plane",
	"move and steer the plane",
	"make, draw and move drops",
	"remove fallen drops",
	"draw fires by intensity",
	"drops hit fires",
	"remove dead fires",
	"end the game",
	"fires grow",
}

var steps = [len(Titles)]func(*learner){
	checkData, checkDrawPlane, checkFlying, checkDrops, checkFallenDrops,
	checkDrawFires, checkHits, checkDeadFires, checkEnd, checkGrowth,
}

// Game is a learner's functions, on the learner's types for a world, a plane, a fire and a drop.
type Game[W, P, F, D any] struct {
	NewPlane func(x, y float64, direction string) P
	NewFire  func(x, y, intensity float64) F
	NewDrop  func(x, y float64) D
	NewWorld func(P, []F, []D) W

	PlaneParts func(P) (x, y float64, direction string)
	FireParts  func(F) (x, y, intensity float64)
	DropParts  func(D) (x, y float64)
	WorldParts func(W) (P, []F, []D)

	StartWorld func() W
	Examples   func() []W

	DrawWorld   func(W) picture.Image
	ProcessKeys func(W, world.Key) W
	UpdateWorld func(W) W
	GameOver    func(W) bool
}

// Check returns nil if a step, from 1 to 10, is done. Otherwise the error tells
// the learner what is wrong and what to try. It has no limit of time.
func (g Game[W, P, F, D]) Check(step int) error { return g.learner().check(step) }

// T is the part of *testing.T that a [Session] uses. The grader links no package testing.
type T interface {
	Helper()
	Fatal(args ...any)
	Skip(args ...any)
}

// Session is one run of "go test". It reports the first step that fails and
// skips those after it, so that a learner has one message to read.
type Session struct {
	// Check is the Check method of a [Game].
	Check func(step int) error

	passed, failed int // the last of the steps from 1 that all passed, and the first that failed
}

// patience is thousands of times what a step takes.
const patience = 10 * time.Second

// Test fails t unless the step is done.
func (s *Session) Test(t T, step int) {
	t.Helper()
	if s.failed != 0 && s.failed < step {
		t.Skip(fmt.Sprintf("Step %d comes first.", s.failed))
		return
	}
	result := make(chan error, 1)
	go func() { result <- s.Check(step) }()
	var err error
	select {
	case err = <-result:
	case <-time.After(patience):
		err = failure("One of your functions never returned.\n\nHint: look for a loop whose condition stays true.")
	}
	if err == nil {
		if s.passed == step-1 {
			s.passed = step
		}
		return
	}
	s.failed = step
	progress := strings.Repeat("#", s.passed) + strings.Repeat(".", len(Titles)-s.passed)
	t.Fatal(fmt.Sprintf("\n\n[%s] Step %d of %d: %s\n\n%v\n", progress, step, len(Titles), Titles[step-1], err))
}

// learner hides g's types, so that the checks are compiled once for all learners.
func (g Game[W, P, F, D]) learner() *learner {
	readPlane := func(p P) (got plane) { got.x, got.y, got.direction = g.PlaneParts(p); return got }
	readFire := func(f F) (got fire) { got.x, got.y, got.intensity = g.FireParts(f); return got }
	readDrop := func(d D) (got drop) { got.x, got.y = g.DropParts(d); return got }
	newPlane := func(p plane) P { return g.NewPlane(p.x, p.y, p.direction) }
	newFire := func(f fire) F { return g.NewFire(f.x, f.y, f.intensity) }
	newDrop := func(d drop) D { return g.NewDrop(d.x, d.y) }
	return &learner{
		planeBack: func(p plane) plane { return readPlane(newPlane(p)) },
		fireBack:  func(f fire) fire { return readFire(newFire(f)) },
		dropBack:  func(d drop) drop { return readDrop(newDrop(d)) },
		newWorld: func(f facts) any {
			return g.NewWorld(newPlane(f.plane), convert(f.fires, newFire), convert(f.drops, newDrop))
		},
		worldParts: func(w any) facts {
			p, fires, drops := g.WorldParts(w.(W))
			return facts{readPlane(p), convert(fires, readFire), convert(drops, readDrop)}
		},
		startWorld:  func() any { return g.StartWorld() },
		examples:    func() []any { return convert(g.Examples(), func(w W) any { return w }) },
		drawWorld:   func(w any) picture.Image { return g.DrawWorld(w.(W)) },
		processKeys: func(w any, key world.Key) any { return g.ProcessKeys(w.(W), key) },
		updateWorld: func(w any) any { return g.UpdateWorld(w.(W)) },
		gameOver:    func(w any) bool { return g.GameOver(w.(W)) },
		render:      render,
	}
}

// convert leaves spare room in its result, as append does in a real game, so
// that a handler which appends to the old world's slice is caught every time.
func convert[A, B any](items []A, one func(A) B) []B {
	converted := make([]B, len(items), len(items)+1)
	for i, item := range items {
		converted[i] = one(item)
	}
	return converted
}
