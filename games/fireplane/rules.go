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
	// The helpers change a copy of the fires, so the old world keeps its own.
	fires := make([]Fire, len(w.Fires))
	copy(fires, w.Fires)
	drops := fall(w.Drops, fires)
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

// fall returns new, lower drops. One that hits a fire weakens it and is gone,
// and so is one that is past the bottom.
func fall(drops []Drop, fires []Fire) []Drop {
	falling := make([]Drop, 0, len(drops))
	sky := safeHeight(fires)
	for _, drop := range drops {
		drop.Y += dropSpeed
		if drop.Y >= sky {
			if drop.Y > Height || douse(fires, drop) {
				continue
			}
		}
		falling = append(falling, drop)
	}
	return falling
}

// safeHeight returns a Y above which a drop can hit neither a fire nor the bottom.
// Most drops are up there.
func safeHeight(fires []Fire) float64 {
	top := float64(Height + reach)
	for _, fire := range fires {
		if fire.Y < top {
			top = fire.Y
		}
	}
	return top - reach
}

// douse weakens the first fire within reach of drop, and reports whether there was one.
func douse(fires []Fire, drop Drop) bool {
	for i, fire := range fires {
		dx, dy := drop.X-fire.X, drop.Y-fire.Y
		// float64 rounds each square, so that every processor gets the same sum.
		if float64(dx*dx)+float64(dy*dy) <= reach*reach {
			fires[i].Intensity--
			return true
		}
	}
	return false
}

// growOrDie grows each fire that is as strong as before, and removes those that are out.
// It reuses the memory of fires, which UpdateWorld has just made.
func growOrDie(fires, before []Fire) []Fire {
	burning := fires[:0]
	for i, fire := range fires {
		if fire.Intensity == before[i].Intensity {
			fire.Intensity += growth
			if fire.Intensity > maxIntensity {
				fire.Intensity = maxIntensity
			}
		}
		if fire.Intensity >= minIntensity {
			burning = append(burning, fire)
		}
	}
	return burning
}
