package main

import "example.com/kindling/picture"

var (
	planeImage = picture.Ellipse(50, 14, picture.Solid, picture.DarkGray)
	dropImage  = picture.Circle(4, picture.Solid, picture.Blue)
)

// A line marked with a step is left out of the game as it was before that step.

func DrawWorld(w World) picture.Image {
	scene := picture.Scene(Width, Height, picture.SkyBlue)
	scene = drawFires(w.Fires, scene)                                   // step 6
	scene = drawDrops(w.Drops, scene)                                   // step 4
	scene = picture.PlaceImage(planeImage, w.Plane.X, w.Plane.Y, scene) // step 2
	return scene
}

func drawDrops(drops []Drop, scene picture.Image) picture.Image {
	for _, d := range drops {
		scene = picture.PlaceImage(dropImage, d.X, d.Y, scene)
	}
	return scene
}

func drawFires(fires []Fire, scene picture.Image) picture.Image {
	for _, f := range fires {
		scene = picture.PlaceImage(fireImage(f), f.X, f.Y, scene)
	}
	return scene
}

func fireImage(f Fire) picture.Image {
	switch {
	case f.Intensity < 2:
		return picture.Triangle(16, picture.Solid, picture.Gold)
	case f.Intensity < 5:
		return picture.Triangle(30, picture.Solid, picture.Orange)
	default:
		return picture.Triangle(46, picture.Solid, picture.Red)
	}
}
