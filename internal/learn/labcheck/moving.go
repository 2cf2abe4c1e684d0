package labcheck

import (
	"fmt"
	"math"
	"slices"

	"example.com/kindling/world"
)

func onceHint(things string) string {
	return "move the " + things + " once in each call of UpdateWorld, outside any loop or condition that is about something else."
}

// checkFlying is step 3.
func checkFlying(l *learner) {
	for _, p := range []plane{{100, 40, "right"}, {300, 60, "left"}, {560, 40, "right"}, {40, 40, "left"}} {
		want := p
		want.x += planeSpeed
		if p.direction == "left" {
			want.x = p.x - planeSpeed
		}
		got := l.tick(l.make(flying(p)))
		hint := "add 4 to x when the plane flies right, and take 4 away when it flies left. Its y and its direction stay as they are."
		if math.Abs(got.plane.x-p.x) > width/10 {
			hint = "the plane is still in the scene, so it is too early to wrap round. The sides are at x = 0 and x = 600."
		} else if got.plane == p {
			hint = l.KeepThePlane
		}
		l.want(got.plane == want, fmt.Sprintf("UpdateWorld should move the plane 4 pixels on, to %v,%v.", want.x, want.y), hint)
		l.want(len(got.fires) == 1, "UpdateWorld should keep a fire that nothing has hit.", l.KeepTheRest)
	}
	busy := l.tick(l.make(with(farFires)))
	l.want(busy.plane.x == parked.x+planeSpeed, "The plane should fly 4 pixels in a tick, however many fires there are.", onceHint("plane"))
	checkSteering(l)
	checkWrapping(l, plane{590, 40, "right"}, "when x has passed 600, take 600 away. If the plane sticks at a side, the rule for one side is undoing the rule for the other.")
	checkWrapping(l, plane{10, 40, "left"}, "when x is below 0, add 600. "+l.WrapLeft)
}

func checkSteering(l *learner) {
	for _, from := range []string{"right", "left"} {
		before := flying(plane{200, 40, from})
		for _, key := range []world.Key{world.KeyLeft, world.KeyRight} {
			got := l.press(l.make(before), key)
			l.want(got.plane.direction == string(key), fmt.Sprintf("After the %s key the plane should fly %[1]s, whichever way it flew before.", key), l.SteeringKeys)
			l.want(got.plane.x == 200 && got.plane.y == 40, "A key should turn the plane, and not move it.", "only the clock moves things. Leave x and y to UpdateWorld.")
			l.want(sameItems(before.fires, got.fires), "Steering should leave the fires as they are.", l.KeepTheRest)
		}
		got := l.press(l.make(before), "q")
		l.want(got.plane == before.plane && sameItems(before.fires, got.fires) && len(got.drops) == 0,
			"A key that means nothing in the game should change nothing.", "compare the key with each one that you use. For all others, return w as it is.")
	}
}

// checkWrapping lets a wide plane leave the scene wholly before it comes back.
func checkWrapping(l *learner, start plane, hint string) {
	const overshoot = 80
	should := fmt.Sprintf("A plane that flies off the %s side should come back at the other, flying the same way.", start.direction)
	m := l.make(flying(start))
	for range (overshoot + 20) / planeSpeed {
		m = l.tick(m)
		l.want(m.plane.direction == start.direction && m.plane.y == start.y, should, hint)
		if otherHalf := (m.plane.x < width/2) != (start.x < width/2); otherHalf {
			break
		}
	}
	x := m.plane.x
	if start.direction == "left" {
		x = width - x
	}
	l.want(x >= -overshoot && x <= overshoot, should, hint)
	next := l.tick(m).plane
	l.want(near(next.x, m.plane.x+planeSpeed) || near(next.x, m.plane.x-planeSpeed), "A plane that has come back at the other side should fly on from there.", hint)
}

// checkDrops is step 4.
func checkDrops(l *learner) {
	for _, before := range []facts{flying(plane{120, 40, "right"}), flying(plane{300, 70, "left"}, drop{100, 200}, drop{180, 90})} {
		p := before.plane
		got := l.press(l.make(before), world.KeyDown)
		l.want(len(got.drops) == len(before.drops)+1, "The down key should add one drop, and keep those that are falling.", l.DownKey)
		l.want(sameItems(append(slices.Clone(before.drops), drop{p.x, p.y}), got.drops), "A new drop should start at the plane's location.", l.DownKey)
		l.want(got.plane == p && sameItems(before.fires, got.fires), "The down key should leave the plane and the fires as they are.", l.KeepTheRest)
	}
	before := falling(drop{100, 100}, drop{200, 250}, drop{300, 60})
	for _, key := range []world.Key{world.KeyLeft, world.KeyRight} {
		l.want(sameItems(before.drops, l.press(l.make(before), key).drops), "Steering should leave the drops as they are.", l.KeepTheRest)
	}
	checkDrawDrops(l)
	got := l.tick(l.make(before))
	l.wantDrops(got, len(before.drops), "UpdateWorld should keep each drop that is in the air, once.")
	for _, d := range before.drops {
		now, found := got.dropAt(d.x)
		hint := "a drop keeps its x. y grows downward, so falling adds to y."
		if now == d {
			hint = l.KeepTheDrops
		}
		l.want(found && now.y-d.y >= slowestFall && now.y-d.y <= fastestFall, "UpdateWorld should move every drop 4 pixels down (or 3).", hint)
	}
	l.want(sameItems(got.drops, l.tick(l.make(with(farFires, before.drops...))).drops), "Drops should fall as far however many fires there are.", onceHint("drops"))
	l.want(l.tick(l.make(falling())).plane == l.tick(l.make(before)).plane, "The plane should fly as far however many drops there are.", onceHint("plane"))
	_, left := l.tick(l.press(l.make(falling()), world.KeyDown)).dropAt(parked.x)
	l.want(left, "A new drop should fall straight down while the plane flies on.",
		"a drop that shares its data with the plane goes wherever that goes. Make it with NewDrop, from the plane's x and y.")
}

// wantDrops checks the number of drops, and guesses from it what went wrong.
func (l *learner) wantDrops(got moment, count int, should string) {
	hint := "look at the condition under which you keep a drop. It must hold for every drop that is still in the air and has hit nothing. " +
		"If you have begun step 7: a difference of two places can be negative, and so less than 15 however far apart they are."
	if len(got.drops) > count {
		hint = "start the new slice empty, and append each drop at most once. An append inside a loop over the fires runs once for every fire."
	}
	l.want(len(got.drops) == count, should, hint)
}

// checkFallenDrops is step 5.
func checkFallenDrops(l *learner) {
	const overshoot = 24 // a tall drop may leave the scene wholly
	m := l.make(falling(drop{100, 100}, drop{150, 390}, drop{200, 390}, drop{250, 390}, drop{300, 200}))
	m = l.tick(m)
	l.wantDrops(m, 5, "A drop should stay until it is past the bottom, which is at y = 400.")
	for {
		before := m
		m = l.tick(m)
		low := slices.DeleteFunc(slices.Clone(m.drops), func(d drop) bool { return d.y < ground })
		l.want(len(low) == 0 || len(low) >= 3, "All the drops that pass the bottom in one tick should go in that tick.",
			"taking an element out of a slice moves the next one into its place, and the loop then skips it. Append the drops that stay to a new slice instead.")
		if len(low) == 0 {
			break
		}
		was, _ := before.dropAt(low[0].x)
		l.want(low[0].y > was.y, "A drop should keep falling until it is removed.", "step 4 moves every drop down. This step only chooses which of them to keep.")
		l.want(low[0].y <= height+overshoot, "A drop that is past the bottom, which is at y = 400, should be removed.",
			"you cannot see those drops, but they are still in the world, and it grows for ever. Append a drop to the new slice only if its y is at most 400.")
	}
	l.wantDrops(m, 2, "Removing the fallen drops should leave the others.")
}
