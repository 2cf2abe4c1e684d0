// Package art has what the pictures of the board games share: a way to sketch a
// tile, a board that fits its room and scrolls, and a celebration.
package art

import "example.com/kindling/picture"

// Size is the side of the square in which a tile is sketched. A Board scales it to its cells.
const Size = 48

// Stroke adds one thing to a sketch, at the sketch's own coordinates.
type Stroke func(picture.Image) picture.Image

// Sketch draws strokes on a clear tile, the first at the back.
func Sketch(strokes ...Stroke) picture.Image {
	image := picture.Scene(Size, Size, picture.Transparent)
	for _, stroke := range strokes {
		image = stroke(image)
	}
	return image
}

// Tile is a Sketch that will be drawn many times.
func Tile(strokes ...Stroke) picture.Image { return picture.Freeze(Sketch(strokes...)) }

// At places an image by its centre.
func At(x, y float64, image picture.Image) Stroke {
	return func(under picture.Image) picture.Image { return picture.PlaceImage(image, x, y, under) }
}

// Fill covers the whole tile.
func Fill(color picture.Color) Stroke { return Box(color, 0, 0, Size, Size, 0) }

// Box is a rectangle with its top left at x, y and rounded corners.
func Box(color picture.Color, x, y, width, height, radius float64) Stroke {
	return At(x+width/2, y+height/2, picture.RoundedRectangle(width, height, radius, picture.Solid, color))
}

// Dot is a disc.
func Dot(color picture.Color, x, y, radius float64) Stroke {
	return At(x, y, picture.Circle(radius, picture.Solid, color))
}

// Oval is a solid ellipse.
func Oval(color picture.Color, x, y, width, height float64) Stroke {
	return At(x, y, picture.Ellipse(width, height, picture.Solid, color))
}

// Ring is the outline of a circle.
func Ring(color picture.Color, x, y, radius, pen float64) Stroke {
	return At(x, y, picture.Circle(radius, picture.Pen(pen), color))
}

// Shape is a solid polygon with corners x, y, x, y, …
func Shape(color picture.Color, xy ...float64) Stroke {
	return polygon(points(xy), picture.Solid, color)
}

// Edged is a Shape with a line of another colour round it.
func Edged(color, edge picture.Color, xy ...float64) Stroke {
	return func(under picture.Image) picture.Image {
		return Shape(color, xy...)(polygon(points(xy), picture.Pen(3), edge)(under))
	}
}

// Blob is a Shape with its corners worn smooth. A corner that is given twice stays sharp.
func Blob(color picture.Color, xy ...float64) Stroke {
	corners := points(xy)
	for range 3 {
		var cut []picture.Point
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			cut = append(cut, between(a, b, 0.25), between(a, b, 0.75))
		}
		corners = cut
	}
	return polygon(corners, picture.Solid, color)
}

// Path is a line of some width through x, y, x, y, …
func Path(color picture.Color, pen float64, xy ...float64) Stroke {
	return func(image picture.Image) picture.Image {
		for i := 0; i+3 < len(xy); i += 2 {
			image = picture.SceneLine(image, xy[i], xy[i+1], xy[i+2], xy[i+3], picture.Pen(pen), color)
		}
		return image
	}
}

// Shadow is what a thing casts on the floor.
func Shadow(width float64) Stroke { return Oval(picture.Black.Alpha(0.18), Size/2, 42, width, 6) }

func polygon(corners []picture.Point, mode picture.Mode, color picture.Color) Stroke {
	return func(under picture.Image) picture.Image { return picture.ScenePolygon(under, corners, mode, color) }
}

func points(xy []float64) []picture.Point {
	corners := make([]picture.Point, len(xy)/2)
	for i := range corners {
		corners[i] = picture.Point{X: xy[2*i], Y: xy[2*i+1]}
	}
	return corners
}

func between(a, b picture.Point, t float64) picture.Point {
	return picture.Point{X: a.X + (b.X-a.X)*t, Y: a.Y + (b.Y-a.Y)*t}
}
