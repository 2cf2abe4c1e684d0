package art

import (
	"example.com/kindling/grid"
	"example.com/kindling/picture"
)

// Water is the colour of the object that the robot can carry.
var Water = picture.Hex(0x1f7bff)

// Robot faces north, with its arrow in its middle. It turns blue and holds the object up when carrying.
func Robot(carrying bool) picture.Image {
	ink := picture.Hex(0x232a3d)
	body, arrow := picture.Hex(0xffc233), ink
	strokes := []Stroke{Path(picture.Hex(0x7d879e), 3, 15, 12, 14, 6, 17, 3), Path(picture.Hex(0x7d879e), 3, 33, 12, 34, 6, 31, 3)}
	if carrying {
		body, arrow = picture.Hex(0x1558c0), picture.White
	}
	strokes = append(strokes, Box(picture.Hex(0x566078), 4, 13, 40, 27, 4))
	for y := 17.0; y < 38; y += 5 {
		strokes = append(strokes, Box(ink, 4, y, 40, 1.6, 0))
	}
	strokes = append(strokes,
		Box(ink, 9, 9, 30, 32, 8), Box(body, 10.5, 10.5, 27, 29, 6.5),
		Shape(arrow, 24, 14, 33, 25, 27.5, 25, 27.5, 34, 20.5, 34, 20.5, 25, 15, 25),
	)
	image := Sketch(strokes...)
	if carrying {
		held := picture.Overlay(picture.Circle(8, picture.Solid, Water), picture.Circle(10, picture.Solid, picture.White))
		return picture.PlaceImage(held, 32, 11, picture.Overlay(image, picture.Scene(64, 64, picture.Transparent)))
	}
	return image
}

// Turning returns the quarter turns from north of something that is part of the way from one facing to the next.
func Turning(from, to grid.Direction, progress float64) float64 {
	switch to {
	case from.Left():
		return float64(to) + 1 - progress
	case from.Right():
		return float64(to) - 1 + progress
	}
	return float64(to)
}
