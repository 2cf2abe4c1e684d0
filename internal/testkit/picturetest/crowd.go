package picturetest

import (
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// Crowd returns 10,000 moving shapes, each made afresh, as a beginner would write it.
func Crowd(ticks int) picture.Image {
	scene := picture.EmptyScene(600, 400)
	for i := range 10_000 {
		drop := picture.Circle(3, picture.Solid, picture.Blue)
		scene = picture.PlaceImage(drop, float64(i*37%600), float64((i*53+4*ticks)%397), scene)
	}
	return scene
}

// CrowdProgram shows the Crowd at 60 ticks a second.
var CrowdProgram = world.Program[int]{Rate: 60, Draw: Crowd, OnTick: func(ticks int) int { return ticks + 1 }}
