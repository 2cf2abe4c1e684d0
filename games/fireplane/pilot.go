package fireplane

import (
	"math"

	"example.com/kindling/world"
)

const (
	aim       = 12 // the pilot drops water this near to a fire
	overshoot = 20 // and turns back this far past it
	dropGap   = 3  // ticks between its drops
)

// Pilot returns the key to press before the next tick, or "" for none. It flies
// to and fro over the nearest fire until enough water is on its way down.
func Pilot(w World) world.Key {
	offset := math.Inf(1)
	for _, fire := range w.Fires {
		if to := fire.X - w.Plane.X; math.Abs(to) < math.Abs(offset) && needsWater(w, fire) {
			offset = to
		}
	}
	switch {
	case math.IsInf(offset, 1):
		return ""
	case math.Abs(offset) <= aim && w.Ticks%dropGap == 0:
		return world.KeyDown
	case offset < -overshoot && w.Plane.Direction == Right:
		return world.KeyLeft
	case offset > overshoot && w.Plane.Direction == Left:
		return world.KeyRight
	}
	return ""
}

// needsWater reports whether the fire will outlive the drops now above it.
func needsWater(w World, fire Fire) bool {
	coming, wait := 0.0, 0.0
	for _, drop := range w.Drops {
		if math.Abs(drop.X-fire.X) <= aim && drop.Y < fire.Y {
			coming++
			wait = max(wait, (fire.Y-drop.Y)/dropSpeed)
		}
	}
	return coming < fire.Intensity+float64(wait*growth)
}
