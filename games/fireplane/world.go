// Package fireplane is a plane that drops water on fires.
//
// It is the model of a world program: one value, World, and four pure functions.
// Read world.go for the data, rules.go for ProcessKeys, UpdateWorld and GameOver,
// and draw.go for DrawWorld. The other files fit the game into Kindling's page.
package fireplane

import "example.com/kindling/world"

// The size of the scene, in pixels. X grows to the right, and Y downward.
const (
	Width  = 600
	Height = 400
)

// World is everything that changes in the game.
type World struct {
	Plane Plane  `json:"plane"`
	Fires []Fire `json:"fires"`
	Drops []Drop `json:"drops"`
	Ticks int    `json:"ticks"`
}

// Plane is where the plane is and which way it flies.
type Plane struct {
	X         float64   `json:"x"`
	Y         float64   `json:"y"`
	Direction Direction `json:"direction"`
}

// Direction is Left or Right.
type Direction string

// The two ways to fly.
const (
	Left  Direction = "left"
	Right Direction = "right"
)

// Fire is where a fire is and how strongly it burns.
type Fire struct {
	X         float64 `json:"x"`
	Y         float64 `json:"y"`
	Intensity float64 `json:"intensity"`
}

// Drop is where a drop of water is.
type Drop struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// New returns a new game with 3 to 6 fires. The same seed gives the same game.
func New(seed uint64) World {
	const margin = 30 // at each side of a fire's own strip, so that fires stand well apart
	random := world.NewRand(seed)
	fires := make([]Fire, random.Between(3, 6))
	strip := Width / len(fires)
	for i := range fires {
		x := i*strip + random.Between(margin, strip-margin)
		fires[i] = Fire{X: float64(x), Y: 380, Intensity: float64(random.Between(2, 5))}
	}
	return World{Plane: Plane{X: 20, Y: 40, Direction: Right}, Fires: fires}
}
