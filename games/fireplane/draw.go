package fireplane

import "example.com/kindling/picture"

// DrawWorld draws the land, then the fires, the drops and the plane on top of it.
func DrawWorld(w World) picture.Image {
	scene := drawClouds(w.Ticks, land)
	for _, fire := range w.Fires {
		scene = drawFire(fire, w.Ticks, scene)
	}
	for _, drop := range w.Drops {
		scene = picture.PlaceImage(waterDrop, drop.X, drop.Y, scene)
	}
	return drawPlane(w.Plane, w.Ticks, scene)
}

// drawClouds lets three clouds drift by, the nearer ones faster.
func drawClouds(ticks int, scene picture.Image) picture.Image {
	for i := range 3 {
		x := (130 + 230*i + ticks*(i+2)/12) % (Width + 140)
		scene = picture.PlaceImage(cloud, float64(x-70), float64(85+45*i), scene)
	}
	return scene
}

// drawFire draws flickering flames, a puff of smoke, and a bar that shows the intensity.
func drawFire(fire Fire, ticks int, scene picture.Image) picture.Image {
	beat := uint(ticks + int(fire.X)) // so that the fires do not flicker in step
	flame := picture.Scale(fireSize(fire.Intensity), flames[beat/3%4])
	foot := fire.Y + 8

	rise := float64(beat % 40)
	smoke := picture.Circle(4+rise/4, picture.Solid, picture.DarkGray.Alpha(0.4-rise/100))
	scene = picture.PlaceImage(smoke, fire.X+rise/4, foot-flame.Height()-rise, scene)
	scene = picture.PlaceImage(flame, fire.X, foot-flame.Height()/2, scene)

	bar := picture.Rectangle(4*max(fire.Intensity, 0), 4, picture.Solid, picture.Gold)
	return picture.PlaceImage(bar, fire.X, foot+5, scene)
}

// fireSize sorts a fire into one of four sizes.
func fireSize(intensity float64) float64 {
	switch {
	case intensity < 2:
		return 0.5
	case intensity < 5:
		return 0.8
	case intensity < 8:
		return 1.1
	default:
		return 1.4
	}
}

// drawPlane draws the plane with its propeller spinning.
func drawPlane(p Plane, ticks int, scene picture.Image) picture.Image {
	propeller := picture.Ellipse(3, float64(8+ticks%3*8), picture.Solid, picture.DarkGray)
	plane := picture.Beside(body, propeller)
	if p.Direction == Left {
		plane = picture.FlipHorizontal(plane)
	}
	return picture.PlaceImage(plane, p.X, p.Y, scene)
}
