package main

import "example.com/kindling/picture"

// DrawWorld returns the picture of a world, Width by Height.
func DrawWorld(w World) picture.Image {
	scene := picture.Scene(Width, Height, picture.SkyBlue)
	// Step 6: place the fires on the scene.
	// Step 4: place the drops on the scene.
	// Step 2: place the plane on the scene.
	return scene
}
