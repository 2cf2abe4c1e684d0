package main

import (
	"math"
	"slices"

	"example.com/kindling/world"
)

// A line marked with a step is left out of the game as it was before that step.

func ProcessKeys(w World, key world.Key) World {
	switch key {
	case world.KeyLeft:
		w.Plane.Direction = "left" // step 3
	case world.KeyRight:
		w.Plane.Direction = "right" // step 3
	case world.KeyDown:
		w.Drops = append(slices.Clone(w.Drops), Drop{w.Plane.X, w.Plane.Y}) // step 4
	}
	return w
}

func UpdateWorld(w World) World {
	before := w.Fires               // step 10
	w.Plane = fly(w.Plane)          // step 3
	w.Drops = fall(w.Drops)         // step 4
	w.Drops = inTheAir(w.Drops)     // step 5
	w = hit(w)                      // step 7
	w.Fires = grow(w.Fires, before) // step 10
	w.Fires = stillBurning(w.Fires) // step 8
	return w
}

func GameOver(w World) bool {
	over := false
	over = len(w.Fires) == 0 // step 9
	return over
}

func fly(p Plane) Plane {
	if p.Direction == "left" {
		p.X -= 4
	} else {
		p.X += 4
	}
	if p.X > Width {
		p.X -= Width
	}
	if p.X < 0 {
		p.X += Width
	}
	return p
}

func fall(drops []Drop) []Drop {
	var fallen []Drop
	for _, d := range drops {
		fallen = append(fallen, Drop{d.X, d.Y + 4})
	}
	return fallen
}

func inTheAir(drops []Drop) []Drop {
	var kept []Drop
	for _, d := range drops {
		if d.Y <= Height {
			kept = append(kept, d)
		}
	}
	return kept
}

func hit(w World) World {
	fires := slices.Clone(w.Fires)
	var missed []Drop
	for _, d := range w.Drops {
		if i := firstHit(fires, d); i >= 0 {
			fires[i].Intensity--
		} else {
			missed = append(missed, d)
		}
	}
	w.Fires, w.Drops = fires, missed
	return w
}

func firstHit(fires []Fire, d Drop) int {
	for i, f := range fires {
		if math.Hypot(d.X-f.X, d.Y-f.Y) <= 15 {
			return i
		}
	}
	return -1
}

func grow(fires, before []Fire) []Fire {
	var grown []Fire
	for i, f := range fires {
		if f.Intensity == before[i].Intensity {
			f.Intensity = min(f.Intensity+0.01, 10)
		}
		grown = append(grown, f)
	}
	return grown
}

func stillBurning(fires []Fire) []Fire {
	var burning []Fire
	for _, f := range fires {
		if f.Intensity > 0 {
			burning = append(burning, f)
		}
	}
	return burning
}
