// Package labcheck has the ten checks of the Fire Plane lab. Package lab runs them for
// "go test", and the grader runs them on a learner's process that answers through Serve.
// Package labexam runs them on a program of the studio.
package labcheck

import (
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

// Check returns nil if a step is done, and otherwise a message for the learner.
func (g Game[W, P, F, D]) Check(step int) error { return g.CheckIn(&forGo, step) }

// CheckIn is Check for a learner of any language.
func (g Game[W, P, F, D]) CheckIn(wording *Wording, step int) error {
	return g.learner(wording).check(step)
}

// Mistake is what a function of a Game may panic with. The message adds the call that was being checked.
type Mistake struct{ What, Hint string }

// String says what went wrong, without the hint.
func (m Mistake) String() string { return m.What }

// learner hides g's types, so that the checks are compiled once for all learners.
func (g Game[W, P, F, D]) learner(wording *Wording) *learner {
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
		sketch:      sketch,
		Wording:     wording,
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
