package fireplane

import (
	"slices"

	"example.com/kindling/world"
)

const (
	planeSpeed   = 4    // pixels a tick
	dropSpeed    = 4    // pixels a tick
	reach        = 15   // a drop this near to a fire hits it
	growth       = 0.01 // intensity that a fire gains in a tick without a hit
	maxIntensity = 10
	minIntensity = 1e-9 // not 0, because sums of 0.01 are not exact
)

// ProcessKeys steers the plane with Left and Right, and adds a drop with Down.
func ProcessKeys(w World, key world.Key) World {
	switch key {
	case world.KeyLeft:
		w.Plane.Direction = Left
	case world.KeyRight:
		w.Plane.Direction = Right
	case world.KeyDown:
		// Concat makes a new slice, where append might write into the old world's.
		w.Drops = slices.Concat(w.Drops, []Drop{{X: w.Plane.X, Y: w.Plane.Y}})
	}
	return w
}

// UpdateWorld returns the world one tick later.
func UpdateWorld(w World) World {
	fires, drops := hit(w.Fires, fall(w.Drops))
	return World{
		Plane: fly(w.Plane),
		Fires: growOrDie(fires, w.Fires),
		Drops: drops,
		Ticks: w.Ticks + 1,
	}
}

// GameOver reports whether every fire is out.
func GameOver(w World) bool { return len(w.Fires) == 0 }

// fly moves the plane on, wrapping round at the sides.
func fly(p Plane) Plane {
	if p.Direction == Left {
		p.X -= planeSpeed
	} else {
		p.X += planeSpeed
	}
	if p.X < 0 {
		p.X += Width
	} else if p.X >= Width {
		p.X -= Width
	}
	return p
}

// fall returns new, lower drops, without those that are past the bottom.
func fall(drops []Drop) []Drop {
	fallen := make([]Drop, 0, len(drops))
	for _, drop := range drops {
		drop.Y += dropSpeed
		if drop.Y <= Height {
			fallen = append(fallen, drop)
		}
	}
	return fallen
}

// hit returns new fires, weakened by the drops that hit them, and the drops that missed.
// It reuses the memory of drops, which is safe because fall has just made that slice.
func hit(before []Fire, drops []Drop) (fires []Fire, missed []Drop) {
	fires, missed = slices.Clone(before), drops[:0]
	sky := safeHeight(fires)
	for _, drop := range drops {
		if drop.Y >= sky {
			if i := firstHit(fires, drop); i >= 0 {
				fires[i].Intensity--
				continue
			}
		}
		missed = append(missed, drop)
	}
	return fires, missed
}

// safeHeight returns a Y above which a drop can hit nothing. Most drops are up there.
func safeHeight(fires []Fire) float64 {
	top := float64(Height + reach)
	for _, fire := range fires {
		if fire.Y < top {
			top = fire.Y
		}
	}
	return top - reach
}

// firstHit returns the index of the first fire within reach of drop, or -1.
func firstHit(fires []Fire, drop Drop) int {
	for i, fire := range fires {
		dx, dy := drop.X-fire.X, drop.Y-fire.Y
		// float64 rounds each square, so that every processor gets the same sum.
		if float64(dx*dx)+float64(dy*dy) <= reach*reach {
			return i
		}
	}
	return -1
}

// growOrDie grows each fire that is as strong as before, and removes those that are out.
// It reuses the memory of fires, which hit has just made.
func growOrDie(fires, before []Fire) []Fire {
	burning := fires[:0]
	for i, fire := range fires {
		if fire.Intensity == before[i].Intensity {
			fire.Intensity = min(fire.Intensity+growth, maxIntensity)
		}
		if fire.Intensity >= minIntensity {
			burning = append(burning, fire)
		}
	}
	return burning
}
