package firegrid

import (
	"sync"

	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

var hex = picture.Hex

var fireSprite = sync.OnceValue(func() picture.Image {
	return art.Tile(
		art.Fill(hex(0xd92424)),
		art.Blob(hex(0xff9a1f), 26, 3, 26, 3, 29, 15, 34, 19, 37, 13, 37, 13, 43, 30, 35, 44, 13, 44, 5, 30, 12, 16, 12, 16, 16, 22, 17, 10),
		art.Blob(hex(0xffe45c), 24, 19, 24, 19, 28, 28, 34, 34, 29, 43, 19, 43, 14, 35),
	)
})

var objectSprite = sync.OnceValue(func() picture.Image {
	return art.Tile(art.Shadow(24), art.Dot(art.Water, 24, 24, 15), art.Oval(picture.White.Alpha(0.55), 19, 17.5, 8, 5.5))
})

// steam rises where a fire has just gone out.
func steam(progress float64) picture.Image {
	cloud, size := hex(0xdfe8f2).Alpha(0.9*(1-progress)), 8+8*progress
	return art.Sketch(art.Dot(cloud, 15, 28, size*0.8), art.Dot(cloud, 33, 28, size*0.8), art.Dot(cloud, 24, 18, size))
}

func targetSprite() picture.Image {
	return art.Sketch(art.Ring(picture.RoyalBlue.Alpha(0.6), 24, 24, 16, 3))
}

// putOutSprite is a drop of water in the corner of a cell.
func putOutSprite() picture.Image {
	return art.Sketch(art.Dot(picture.White, 38, 10, 9), art.Dot(picture.RoyalBlue, 38, 12, 4.5), art.Shape(picture.RoyalBlue, 38, 3, 42, 10, 34, 10))
}
