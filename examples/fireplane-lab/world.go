package main

// Step 1 is all in this file. Choose the fields as you like, but keep the first
// line of each function as it is: the tests reach your types through them.

// The size of the scene, in pixels. x grows to the right, and y grows downward.
const (
	Width  = 600
	Height = 400
)

// Plane is where the plane is and which way it flies.
type Plane struct {
	// Step 1: add fields.
}

// NewPlane makes a plane. The direction is "left" or "right".
func NewPlane(x, y float64, direction string) Plane {
	return Plane{} // Step 1: fill in the fields.
}

// PlaneParts returns what NewPlane was given.
func PlaneParts(p Plane) (x, y float64, direction string) {
	return 0, 0, "" // Step 1: return the fields of p.
}

// Fire is where a fire is and how strongly it burns.
type Fire struct {
	// Step 1: add fields.
}

// NewFire makes a fire. The intensity may have a fraction, such as 2.5.
func NewFire(x, y, intensity float64) Fire {
	return Fire{} // Step 1: fill in the fields.
}

// FireParts returns what NewFire was given.
func FireParts(f Fire) (x, y, intensity float64) {
	return 0, 0, 0 // Step 1: return the fields of f.
}

// Drop is where a drop of water is.
type Drop struct {
	// Step 1: add fields.
}

// NewDrop makes a drop.
func NewDrop(x, y float64) Drop {
	return Drop{} // Step 1: fill in the fields.
}

// DropParts returns what NewDrop was given.
func DropParts(d Drop) (x, y float64) {
	return 0, 0 // Step 1: return the fields of d.
}

// World is everything that changes in the game: a plane, some fires and some drops.
type World struct {
	// Step 1: add fields.
}

// NewWorld makes a world.
func NewWorld(plane Plane, fires []Fire, drops []Drop) World {
	return World{} // Step 1: fill in the fields.
}

// WorldParts returns what NewWorld was given.
func WorldParts(w World) (Plane, []Fire, []Drop) {
	return Plane{}, nil, nil // Step 1: return the fields of w.
}

// StartWorld is the first moment of a game: the plane high in the sky, 3 to 6
// fires of intensity 2 to 5 on the ground, and no drops.
func StartWorld() World {
	return World{} // Step 1: build it with NewWorld, NewPlane and NewFire.
}

// Examples are some moments of a game, written down as data.
func Examples() []World {
	return []World{
		StartWorld(),
		// Step 1: add a world with a fire burning and a drop falling.
		// Step 1: add a world in which no fire is left.
	}
}

// TEMPLATES
//
// The shape of a function follows the shape of its data. Nearly every function
// of this lab is one of these five. Copy one, rename it, and fill in each "...".
//
// From one thing to the next, for a Plane, a Fire, a Drop or a World:
//
//	func nextThing(t Thing) Thing {
//		t.Field = ... t.Field ...  // t is a copy, so this is safe
//		return t
//	}
//
// A choice between cases:
//
//	func choose(t Thing) ... {
//		switch {
//		case ... t.Field ...:
//			return ...
//		case ... t.Field ...:
//			return ...
//		default:
//			return ...
//		}
//	}
//
// From a slice to a new slice, changing or leaving out some elements:
//
//	func nextThings(things []Thing) []Thing {
//		var result []Thing
//		for _, t := range things {
//			if ... t ... {  // with no "if", all are kept
//				result = append(result, ... t ...)
//			}
//		}
//		return result
//	}
//
// Drawing every element of a slice:
//
//	func drawThings(things []Thing, scene picture.Image) picture.Image {
//		for _, t := range things {
//			scene = picture.PlaceImage(..., ... t ..., ... t ..., scene)
//		}
//		return scene
//	}
//
// Searching a slice for the index of an element, or -1 if there is none:
//
//	func findThing(things []Thing, ...) int {
//		for i, t := range things {
//			if ... t ... {
//				return i
//			}
//		}
//		return -1
//	}
