// Planets go round a sun. The world is one number: the ticks so far.
// Add a planet or give one a ring, then "go run ." again.
package main

import (
	"math"

	"example.com/kindling/picture"
	"example.com/kindling/play"
	"example.com/kindling/world"
)

func main() {
	play.Run(world.Program[float64]{Start: 0, OnTick: tick, Draw: draw, Title: "Orbits"})
}

// tick returns the next world. It is called 28 times a second.
func tick(time float64) float64 { return time + 1 }

// draw returns the picture of a world.
func draw(time float64) picture.Image {
	glow := picture.Circle(44+4*math.Sin(time/8), picture.Solid, picture.Orange.Alpha(0.35))
	sun := picture.Overlay(picture.Circle(32, picture.Solid, picture.Gold), glow)
	earth := orbit(ball(4, picture.Silver), 24, time/5, ball(12, picture.DodgerBlue))

	system := orbit(ball(7, picture.Khaki), 75, time/14, sun)
	system = orbit(earth, 135, 2+time/36, system)
	system = orbit(ball(10, picture.Tomato), 200, 4+time/70, system)
	return picture.PlaceImage(system, 300, 230, stars(time))
}

func ball(radius float64, color picture.Color) picture.Image {
	return picture.Circle(radius, picture.Solid, color)
}

// orbit shows a planet on a circle round a center. An angle of 2π is once round.
func orbit(planet picture.Image, radius, angle float64, center picture.Image) picture.Image {
	path := picture.Circle(radius, picture.Outline, picture.White.Alpha(0.2))
	size := 2*radius + planet.Width()
	space := picture.Overlay(center, path, picture.Scene(size, size, picture.Transparent))
	return picture.PlaceImage(planet, size/2+radius*math.Cos(angle), size/2-radius*math.Sin(angle), space)
}

// stars twinkle, and stay in their places: the same seed always gives the same numbers.
func stars(time float64) picture.Image {
	sky := picture.Scene(600, 460, picture.Hex(0x0b1030))
	random := world.NewRand(1)
	for range 90 {
		star := ball(1+0.6*math.Sin(time/9+6*random.Float()), picture.White)
		sky = picture.PlaceImage(star, 600*random.Float(), 460*random.Float(), sky)
	}
	return sky
}
