package main

import "example.com/kindling/world"

// ProcessKeys returns the world after a key is pressed.
func ProcessKeys(w World, key world.Key) World {
	// Step 3: world.KeyLeft and world.KeyRight set the plane's direction.
	// Step 4: world.KeyDown adds a drop.
	return w
}

// UpdateWorld returns the world one tick later. There are 28 ticks in a second.
func UpdateWorld(w World) World {
	// Step 3: the plane flies on.
	// Step 4: the drops fall.
	// Step 5: drops that are past the bottom go.
	// Step 7: drops hit fires.
	// Step 10: fires that were not hit grow.
	// Step 8: fires that are out go.
	return w
}

// GameOver reports whether the game has been won.
func GameOver(w World) bool {
	return false // Step 9
}
