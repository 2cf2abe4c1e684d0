package labcheck

import (
	"fmt"
	"math"
	"slices"
)

// checkData is step 1.
func checkData(l *learner) {
	checkParts(l)
	checkStart(l)
	checkExamples(l)
}

// checkParts checks what every other step relies on.
func checkParts(l *learner) {
	for _, p := range []plane{{120, 40, "right"}, {310, 75, "left"}} {
		l.latest = call{text: fmt.Sprintf("PlaneParts(NewPlane(%v, %v, %q))", p.x, p.y, p.direction)}
		got := l.planeBack(p)
		l.latest.got = fmt.Sprintf("%v, %v, %q", got.x, got.y, got.direction)
		l.want(got == p, "PlaneParts should give back what NewPlane was given.", l.PlaneData)
	}
	for _, f := range []fire{{200, ground, 3}, {450, 370, 2.5}} {
		l.latest = call{text: fmt.Sprintf("FireParts(NewFire(%v, %v, %v))", f.x, f.y, f.intensity)}
		got := l.fireBack(f)
		l.latest.got = fmt.Sprintf("%v, %v, %v", got.x, got.y, got.intensity)
		hint := l.FireData
		if got.intensity == math.Floor(f.intensity) && got.intensity != f.intensity {
			hint = "fires will grow a little at a time, so an intensity has a fraction. " + l.Fraction
		}
		l.want(got == f, "FireParts should give back what NewFire was given.", hint)
	}
	for _, d := range []drop{{120, 60}, {305, 390}} {
		l.latest = call{text: fmt.Sprintf("DropParts(NewDrop(%v, %v))", d.x, d.y)}
		got := l.dropBack(d)
		l.latest.got = fmt.Sprintf("%v, %v", got.x, got.y)
		l.want(got == d, "DropParts should give back what NewDrop was given.", l.DropData)
	}
	many := []fire{{40, ground, 1}, {110, ground, 2}, {180, ground, 3}, {250, ground, 4}, {320, ground, 5}, {390, ground, 6}, {460, ground, 7}}
	for _, f := range []facts{falling(drop{100, 200}), with(nil), with(many, drop{10, 50}, drop{20, 90})} {
		m := l.make(f)
		l.latest = call{text: "WorldParts(w), with w from NewWorld", given: f}
		got := l.read(m.world)
		l.want(got.plane == f.plane && sameItems(f.fires, got.fires) && sameItems(f.drops, got.drops),
			"WorldParts should give back what NewWorld was given.", l.WorldData)
	}
}

func checkStart(l *learner) {
	l.latest = call{text: "StartWorld()"}
	start := l.read(l.startWorld())
	p := start.plane
	l.want(p.direction == "left" || p.direction == "right", fmt.Sprintf(`The plane of StartWorld should fly "left" or "right", and its direction is %q.`, p.direction),
		"build the first world from your constructors: NewWorld takes a plane from NewPlane, a slice of fires and a slice of drops.")
	l.want(p.x >= 0 && p.x <= width && p.y >= 0 && p.y <= height/2, "The plane of StartWorld should be in the top half of the scene.",
		"x goes from 0 at the left to 600 at the right. y goes from 0 at the TOP to 400 at the bottom, so 40 is high in the sky.")
	l.want(len(start.fires) >= 3 && len(start.fires) <= 6, "StartWorld should have 3 to 6 fires.", l.FireList)
	for i, f := range start.fires {
		l.want(f.x >= 0 && f.x <= width && f.y > height/2 && f.y <= height, "Each fire of StartWorld should be in the bottom half of the scene.",
			"x goes from 0 to 600. y grows downward, from 0 to 400, so 380 is on the ground.")
		l.want(f.intensity >= 2 && f.intensity <= 5, "Each fire of StartWorld should have an intensity from 2 to 5.",
			"the intensity is the third argument of NewFire: about the number of drops that it takes to put the fire out.")
		l.want(!slices.ContainsFunc(start.fires[:i], func(other fire) bool { return other.x == f.x && other.y == f.y }),
			"The fires of StartWorld should be in different places.", "give each fire its own x.")
	}
	l.want(len(start.drops) == 0, "StartWorld should have no drops yet.", l.EmptyList)
}

func checkExamples(l *learner) {
	l.latest = call{text: "Examples()"}
	var midGame, won bool
	examples := l.examples()
	for _, w := range examples {
		f := l.worldParts(w)
		midGame = midGame || len(f.fires) > 0 && len(f.drops) > 0
		won = won || len(f.fires) == 0
	}
	l.latest.got = fmt.Sprintf("a slice of %d", len(examples))
	l.want(midGame, "Examples should include a world from the middle of a game, with a fire burning and a drop falling.",
		"sketch that moment on paper, then write it with NewWorld. If you can write down any moment of the game, your data is good enough.")
	l.want(won, "Examples should include a world in which the game is won: no fire is left.", l.EmptyList)
}
