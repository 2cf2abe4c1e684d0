package garden

import (
	"sync"

	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

var tints = [len(colorNames)]int{
	Bare: 0xdcefbe, Red: 0xe5413c, Orange: 0xf78c25, Yellow: 0xffdc3c, Green: 0x2c9e4b, Cyan: 0x46d5e6, Blue: 0x3269e0, Magenta: 0xbb36c4,
	Pink: 0xffa9c9, White: 0xffffff, LightGray: 0xcbced4, Gray: 0x8b8f98, DarkGray: 0x4c5058, Black: 0x0c0c10,
}

// emblem is a small shape for each colour, so that paint can be told apart without colour.
func emblem(color Color) picture.Image {
	line := picture.White
	switch color {
	case Bare, Orange, Yellow, Cyan, Pink, White, LightGray:
		line = ink
	}
	thin := picture.Pen(1.6)
	bar := picture.Rectangle(10, 2.6, picture.Solid, line)
	plus := picture.Overlay(bar, picture.Rotate(90, bar))
	return [len(colorNames)]picture.Image{
		Bare: picture.Rotate(45, bar), Red: picture.Circle(4.2, picture.Solid, line), Orange: picture.Triangle(9.5, picture.Solid, line),
		Yellow: picture.Star(6.2, picture.Solid, line), Green: plus, Cyan: picture.Circle(4.2, thin, line),
		Blue: picture.Square(7.5, picture.Solid, line), Magenta: picture.Rotate(45, picture.Square(7, picture.Solid, line)),
		Pink: picture.Triangle(9.5, thin, line), White: picture.Square(7.5, thin, line), LightGray: bar,
		Gray: picture.Rotate(90, bar), DarkGray: picture.Rotate(45, picture.Square(7, thin, line)), Black: picture.Rotate(45, plus),
	}[color]
}

var paints = sync.OnceValue(func() (paints [len(colorNames)]picture.Image) {
	for color := Red; color <= Black; color++ {
		paints[color] = art.Tile(
			art.Box(hex(0x808080).Alpha(0.55), 1.5, 1.5, 45, 45, 8), art.Box(hex(tints[color]), 2.5, 2.5, 43, 43, 7),
			art.Path(picture.White.Alpha(0.25), 2.4, 22, 8, 38, 8), art.At(11, 11, emblem(color)),
		)
	}
	return paints
})

// paintOutline is paint that the goal wants. For Bare it is a sign that the paint should go.
func paintOutline(color Color, faint picture.Color) picture.Image {
	var strokes []art.Stroke
	if color != Bare {
		strokes = append(strokes, art.Box(hex(tints[color]).Alpha(0.25), 5, 5, 38, 38, 3))
	}
	for _, side := range [][4]float64{{5, 5, 43, 5}, {43, 5, 43, 43}, {5, 43, 43, 43}, {5, 5, 5, 43}} {
		strokes = append(strokes, dashes(faint, side[0], side[1], side[2], side[3])...)
	}
	return art.Tile(append(strokes, art.Dot(faint, 13, 35, 9.2), art.Dot(hex(tints[color]), 13, 35, 8.2), art.At(13, 35, emblem(color)))...)
}
