package labcheck

import (
	"fmt"
	"math"
	"sort"
)

// wantLoss checks how many drops a fire took in one tick. Growth is left to step 10.
func (l *learner) wantLoss(before fire, got moment, hits float64, should, hint string) {
	now, found := got.fireAt(before.x)
	l.want(found, fmt.Sprintf("The fire at %v,%v is still burning, so it should stay in the world.", before.x, before.y),
		"append every fire to the new slice, whether or not it was hit. A fire goes only when its intensity is 0 or less.")
	l.want(math.Abs(before.intensity-hits-now.intensity) < 0.5, should, hint)
}

// checkHits is step 7.
func checkHits(l *learner) {
	const reachHint = "a drop hits a fire if the distance between them is at most 15. math.Hypot(dx, dy) gives that distance from the differences in x and in y."
	target := fire{300, ground, 5}
	fires := []fire{{100, ground, 4}, target, farFire}

	got := l.tick(l.make(with(fires, drop{200, 100}, landing(target), drop{400, 150})))
	l.wantLoss(target, got, 1, "A drop that hits a fire should lower its intensity by 1.",
		reachHint+" Look at every fire before you decide that a drop has missed. "+l.KeepTheHit)
	_, stays := got.dropAt(target.x)
	l.want(!stays, "A drop that hits a fire should be removed.",
		"keep only the drops that hit no fire. A drop that missed one fire may still hit another, so decide after you have looked at them all.")
	l.wantDrops(got, 2, "The drops that hit nothing should stay, once each.")
	l.want(got.plane.y == parked.y && got.plane.direction == parked.direction, "A hit should leave the plane as it is.", l.KeepTheRest)
	l.want(len(got.fires) == len(fires), "Each fire should stay in the world, once.", "an append inside a loop over the drops runs once for every drop. Make one copy of the fires, and change that.")
	for _, other := range []fire{fires[0], fires[2]} {
		l.wantLoss(other, got, 0, "A drop should weaken only the fire that it hits.", reachHint)
	}

	for _, end := range []fire{fires[0], fires[2]} {
		l.wantLoss(end, l.tick(l.make(with(fires, landing(end)))), 1, "A drop should be able to hit any of the fires.",
			"search them all, from index 0 to the last. Say that there is no hit only after the loop.")
	}

	for _, miss := range []drop{{target.x - 50, ground - 2}, {target.x + 50, ground - 2}, {target.x, ground - 50}, {target.x - 50, ground - 54}, {target.x + 50, ground - 54}} {
		got = l.tick(l.make(with(fires, miss)))
		const should = "A drop that is more than 40 pixels from a fire should not hit it."
		l.wantLoss(target, got, 0, should, reachHint+" A difference alone can be negative, and so less than 15 however far apart they are.")
		l.wantDrops(got, 1, should)
	}
	// From 60 pixels up, a drop comes level with the fire whether it falls by 3 or by 4.
	for _, aside := range []float64{-4, 4} {
		checkFallOnto(l, target, drop{target.x + aside, ground - 60}, reachHint+" dx*dx + dy*dy is its square. A drop moves in jumps, so it is seldom exactly on a fire.")
	}

	checkRoundReach(l, target, reachHint)

	got = l.tick(l.make(with(fires, landing(target), landing(target), landing(fires[0]))))
	const manyHint = "take the drops one at a time, and let each lower the fire as the drop before it left it."
	l.wantLoss(target, got, 2, "Two drops that hit a fire in one tick should lower its intensity by 2.", manyHint)
	l.wantLoss(fires[0], got, 1, "Drops should be able to hit different fires in one tick.", manyHint)
	l.wantDrops(got, 0, "Every drop that hits a fire should be removed.")

	got = l.tick(l.make(with([]fire{{299, ground, 5}, {301, ground, 5}}, landing(target))))
	l.want(len(got.fires) == 2 && math.Abs(got.fires[0].intensity+got.fires[1].intensity-9) < 0.5,
		"A drop that is near two fires should hit only one of them.", "once a drop has hit a fire, leave the loop over the fires, with break or return.")
}

// checkRoundReach measures how far a fire reaches in four directions, and wants the circle through
// those points, whatever its size. Its middle is up to a fall above the fire, where the drops start.
func checkRoundReach(l *learner, target fire, hint string) {
	const farthest, slack = 45, 3
	target.y = height - farthest - 10 // so that a drop below it is still in the scene
	hits := func(dx, dy int) bool {
		now, _ := l.tick(l.make(with([]fire{target}, drop{target.x + float64(dx), target.y + float64(dy)}))).fireAt(target.x)
		return now.intensity < target.intensity-0.5
	}
	reach := func(middle, dx, dy int) int {
		return sort.Search(farthest, func(n int) bool { return !hits((n+1)*dx, middle+(n+1)*dy) })
	}
	up, down := reach(-2, 0, -1), reach(-2, 0, 1)
	middle := -2 + (down-up)/2
	left, right := reach(middle, -1, 0), reach(middle, 1, 0)
	const same = "A drop should hit a fire from as far on one side as on any other."
	l.want(max(left-right, right-left) <= 1 && middle >= -fastestFall-1 && middle <= 1, same, hint)
	l.want(max(left+right-up-down, up+down-left-right) <= 2*slack, same, hint)

	inside, outside := int(float64(left-2)/math.Sqrt2), int(math.Ceil(float64(left+slack)/math.Sqrt2))
	for _, corner := range [][2]int{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		l.want(hits(inside*corner[0], middle+inside*corner[1]), "A drop should hit a fire from as far diagonally as from the side.",
			hint+" The sum of the two differences is more than that.")
		l.want(!hits(outside*corner[0], middle+outside*corner[1]), "A drop should not hit a fire from farther diagonally than from the side.",
			hint+" Comparing each difference by itself gives a square, whose corners are too far away.")
	}
}

// checkFallOnto follows a drop down until it is gone.
func checkFallOnto(l *learner, target fire, d drop, hint string) {
	m, before := l.make(with([]fire{target}, d)), target
	for ticks := 0; len(m.drops) > 0 && m.drops[0].y <= target.y && ticks < height; ticks++ {
		before, _ = m.fireAt(target.x)
		m = l.tick(m)
	}
	l.wantLoss(before, m, 1, "A drop that falls within a few pixels of a fire should hit it.", hint)
}

// checkDeadFires is step 8.
func checkDeadFires(l *learner) {
	for _, intensity := range []float64{1, 0.4} {
		dying := fire{300, ground, intensity}
		got := l.tick(l.make(with([]fire{{100, ground, 4}, dying, farFire}, landing(dying))))
		left, stays := got.fireAt(dying.x)
		hint := "after the hits, keep only the fires whose intensity is above 0."
		switch {
		case left.intensity >= intensity:
			hint = "the drop has not hit the fire. That is step 7."
		case left.intensity > 0:
			hint = "this fire was hit and then grew, which saved it. Grow only the fires whose intensity is the same as it was before the hits."
		case left.intensity < 0:
			hint = "an intensity has a fraction, so a hit can take it past 0 without its ever being 0. Keep only the fires above 0."
		}
		l.want(!stays, "A fire whose intensity reaches 0 or less should be removed in that tick.", hint)
		l.want(len(got.fires) == 2, "Removing a dead fire should leave the others.", "append each fire whose intensity is above 0 to a new slice, once.")
	}

	weak := fire{300, ground, 1.5}
	l.wantLoss(weak, l.tick(l.make(with([]fire{weak, farFire}, landing(weak)))), 1,
		"A drop that hits a fire should lower its intensity by 1.", "that is step 7.")

	a, b := fire{100, ground, 1}, fire{300, ground, 1}
	got := l.tick(l.make(with([]fire{a, b, farFire}, landing(a), landing(b))))
	l.want(len(got.fires) == 1, "Two fires that go out in one tick should both be removed.",
		"taking an element out of a slice moves the next one into its place, and the loop then skips it. Append the fires that stay to a new slice instead.")
}

// checkEnd is step 9.
func checkEnd(l *learner) {
	const hint = "the game is over exactly when the world has no fires, whatever the drops are doing. len(s) is the number of elements in a slice s."
	for _, won := range []facts{with(nil), with(nil, drop{100, 100})} {
		l.want(l.over(l.make(won)), "GameOver should be true when no fire is left.", hint)
		l.draw(l.make(won)) // the last picture is shown, so drawing it must work
	}
	for _, going := range []facts{falling(), falling(drop{100, 100}), with([]fire{{100, ground, 0.2}}), with([]fire{{100, ground, 3}, farFire})} {
		l.want(!l.over(l.make(going)), "GameOver should be false while any fire burns.", hint)
	}
	last := fire{300, ground, 0.5}
	end := l.tick(l.make(with([]fire{last}, landing(last))))
	l.want(len(end.fires) == 0, "A drop on the last, weak fire should put it out.", "that is steps 7 and 8.")
	l.want(l.over(end), "GameOver should be true once the last fire has been put out.", hint)
}

// checkGrowth is step 10.
func checkGrowth(l *learner) {
	wantIntensity := func(got moment, x, intensity float64, should, hint string) {
		f, found := got.fireAt(x)
		l.want(found && near(f.intensity, intensity), should, hint)
	}
	fires := []fire{{100, ground, 2}, {300, ground, 4.5}}
	for _, drops := range [][]drop{nil, {{200, 100}, {400, 150}}} {
		got := l.tick(l.make(with(fires, drops...)))
		for _, f := range fires {
			wantIntensity(got, f.x, f.intensity+growth, "A fire that no drop hits should grow by 0.01 in each tick.",
				"grow each fire once, and put the grown fires in the world that you return. Do it in a loop over the fires. Inside a loop over the drops it would grow once for every drop, and not at all when there are none.")
		}
	}

	got := l.tick(l.make(with(fires, landing(fires[0]))))
	hint := "for each fire you need to know whether it was hit in this tick. " + l.WasHit
	wantIntensity(got, fires[0].x, fires[0].intensity-1, "A fire that is hit should lose exactly 1, and not grow in that tick.", hint)
	wantIntensity(got, fires[1].x, fires[1].intensity+growth, "A fire should grow even while another one is hit.", hint)
	wantIntensity(l.tick(got), fires[0].x, fires[0].intensity-1+growth, "A fire should grow again in the tick after a hit.", hint)

	dying := fire{200, ground, 0.5}
	for _, order := range [][]fire{{dying, fires[0], fires[1]}, {fires[0], fires[1], dying}} {
		got = l.tick(l.make(with(order, landing(dying))))
		for _, f := range fires {
			wantIntensity(got, f.x, f.intensity+growth, "A fire should grow in the tick in which another one goes out.",
				"removing a fire moves the later ones to other indexes. Grow the fires first, and remove the dead ones after that.")
		}
	}

	got = l.tick(l.make(with([]fire{{100, ground, maxIntensity - growth/2}, {300, ground, maxIntensity}})))
	for _, x := range []float64{100, 300} {
		wantIntensity(got, x, maxIntensity, "A fire should grow up to an intensity of 10, and no further.", "add first, and then limit the result. min(a, b) is the smaller of two numbers.")
	}
}
