package firegrid

import (
	"sync"

	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

var (
	hex   = picture.Hex
	ink   = hex(0x232a3d)
	water = hex(0x1f7bff)
)

var fireSprite = sync.OnceValue(func() picture.Image {
	return art.Tile(
		art.Fill(hex(0xd92424)),
		art.Blob(hex(0xff9a1f), 26, 3, 26, 3, 29, 15, 34, 19, 37, 13, 37, 13, 43, 30, 35, 44, 13, 44, 5, 30, 12, 16, 12, 16, 16, 22, 17, 10),
		art.Blob(hex(0xffe45c), 24, 19, 24, 19, 28, 28, 34, 34, 29, 43, 19, 43, 14, 35),
	)
})

var objectSprite = sync.OnceValue(func() picture.Image {
	return art.Tile(art.Shadow(24), art.Dot(water, 24, 24, 15), art.Oval(picture.White.Alpha(0.55), 19, 17.5, 8, 5.5))
})

// robot faces north, with its arrow in its middle. It turns blue and holds the object up when carrying.
func robot(carrying bool) picture.Image {
	body, arrow := hex(0xffc233), ink
	strokes := []art.Stroke{art.Path(hex(0x7d879e), 3, 15, 12, 14, 6, 17, 3), art.Path(hex(0x7d879e), 3, 33, 12, 34, 6, 31, 3)}
	if carrying {
		body, arrow = hex(0x1558c0), picture.White
	}
	strokes = append(strokes, art.Box(hex(0x566078), 4, 13, 40, 27, 4))
	for y := 17.0; y < 38; y += 5 {
		strokes = append(strokes, art.Box(ink, 4, y, 40, 1.6, 0))
	}
	strokes = append(strokes,
		art.Box(ink, 9, 9, 30, 32, 8), art.Box(body, 10.5, 10.5, 27, 29, 6.5),
		art.Shape(arrow, 24, 14, 33, 25, 27.5, 25, 27.5, 34, 20.5, 34, 20.5, 25, 15, 25),
	)
	image := art.Sketch(strokes...)
	if carrying {
		held := picture.Overlay(picture.Circle(8, picture.Solid, water), picture.Circle(10, picture.Solid, picture.White))
		return picture.PlaceImage(held, 32, 11, picture.Overlay(image, picture.Scene(64, 64, picture.Transparent)))
	}
	return image
}

// steam rises where a fire has just gone out.
func steam(progress float64) picture.Image {
	cloud, size := hex(0xdfe8f2).Alpha(0.9*(1-progress)), 8+8*progress
	return art.Sketch(art.Dot(cloud, 15, 28, size*0.8), art.Dot(cloud, 33, 28, size*0.8), art.Dot(cloud, 24, 18, size))
}
