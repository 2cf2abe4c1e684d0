package picture

import (
	"math"

	"example.com/kindling/internal/draw/scene"
)

// Circle returns a circle. Its width and height are twice its radius.
func Circle(radius float64, mode Mode, color Color) Image {
	call("Circle").size("radius", radius)
	return boxShape(scene.Ellipse, 2*radius, 2*radius, 0, mode, color)
}

// Ellipse returns an oval.
func Ellipse(width, height float64, mode Mode, color Color) Image {
	call("Ellipse").box(width, height)
	return boxShape(scene.Ellipse, width, height, 0, mode, color)
}

// Square returns a square.
func Square(side float64, mode Mode, color Color) Image {
	call("Square").size("side", side)
	return boxShape(scene.Rectangle, side, side, 0, mode, color)
}

// Rectangle returns a rectangle.
func Rectangle(width, height float64, mode Mode, color Color) Image {
	call("Rectangle").box(width, height)
	return boxShape(scene.Rectangle, width, height, 0, mode, color)
}

// RoundedRectangle returns a rectangle whose corners are quarters of a circle.
func RoundedRectangle(width, height, radius float64, mode Mode, color Color) Image {
	const c call = "RoundedRectangle"
	c.box(width, height)
	c.size("radius", radius)
	return boxShape(scene.Rectangle, width, height, min(max(radius, mode.pen/2), width/2, height/2), mode, color)
}

// Triangle returns a triangle with three equal sides, pointing up.
func Triangle(side float64, mode Mode, color Color) Image {
	call("Triangle").size("side", side)
	height := side * math.Sqrt(3) / 2
	return polygon([]scene.Point{{X: side / 2}, {X: side, Y: height}, {Y: height}}, mode, color)
}

// RightTriangle returns a triangle with a right angle at its bottom left.
func RightTriangle(width, height float64, mode Mode, color Color) Image {
	call("RightTriangle").box(width, height)
	return polygon([]scene.Point{{}, {X: width, Y: height}, {Y: height}}, mode, color)
}

// RegularPolygon returns a shape with count equal sides, standing on one of them.
func RegularPolygon(side float64, count int, mode Mode, color Color) Image {
	const c call = "RegularPolygon"
	c.size("side", side)
	c.between("count", float64(count), 3, 10_000)
	half := math.Pi / float64(count)
	return polygon(ring(count, math.Pi+half, side/2/math.Sin(half)), mode, color)
}

// Star returns a star with five points. Neighbouring points are side apart.
func Star(side float64, mode Mode, color Color) Image {
	call("Star").size("side", side)
	outer := side / 2 / math.Sin(math.Pi/5)
	return polygon(ring(10, 0, outer, outer/(math.Phi*math.Phi)), mode, color)
}

// Polygon returns the shape with these corners. Only their places relative to
// each other matter: the image is just large enough to hold them.
func Polygon(points []Point, mode Mode, color Color) Image {
	return polygon(call("Polygon").corners(points), mode, color)
}

// Line returns a line that goes x to the right and y down. Either may be
// negative. The image is larger than that by the width of the line.
func Line(x, y float64, mode Mode, color Color) Image {
	call("Line").place(x, y)
	pen := linePen(mode)
	from := scene.Point{X: max(-x, 0) + pen/2, Y: max(-y, 0) + pen/2}
	f := scene.Figure{Kind: scene.Line, Color: scene.Color(color), Pen: pen, Points: []scene.Point{from, {X: from.X + x, Y: from.Y + y}}}
	f.Radius = pen / 2
	return wrap(scene.Leaf(math.Abs(x)+pen, math.Abs(y)+pen, f))
}

// AddLine draws a line on an image, from x1, y1 to x2, y2. If an end lies
// outside the image, the result is larger so as to hold it.
func AddLine(img Image, x1, y1, x2, y2 float64, mode Mode, color Color) Image {
	const c call = "AddLine"
	return c.add(img, c.line(x1, y1, x2, y2, mode, color))
}

// SceneLine is like [AddLine], but cuts the line off at the edge of the scene.
func SceneLine(background Image, x1, y1, x2, y2 float64, mode Mode, color Color) Image {
	const c call = "SceneLine"
	return c.put(c.line(x1, y1, x2, y2, mode, color), background)
}

// AddPolygon draws a polygon on an image, with its corners at these points of
// the image. If one lies outside the image, the result is larger so as to hold it.
func AddPolygon(img Image, points []Point, mode Mode, color Color) Image {
	const c call = "AddPolygon"
	return c.add(img, path(scene.Polygon, c.corners(points), mode.pen, color))
}

// ScenePolygon is like [AddPolygon], but cuts the polygon off at the edge of the scene.
func ScenePolygon(background Image, points []Point, mode Mode, color Color) Image {
	const c call = "ScenePolygon"
	return c.put(path(scene.Polygon, c.corners(points), mode.pen, color), background)
}

func (c call) box(width, height float64) {
	c.size("width", width)
	c.size("height", height)
}

func (c call) place(x, y float64) {
	c.number("x", x)
	c.number("y", y)
}

func (c call) corners(points []Point) []scene.Point {
	if len(points) < 3 {
		c.fail("the number of points", "3 or more", float64(len(points)))
	}
	corners := make([]scene.Point, len(points))
	for i, p := range points {
		c.number("the X of a point", p.X)
		c.number("the Y of a point", p.Y)
		corners[i] = scene.Point(p)
	}
	return corners
}

func (c call) line(x1, y1, x2, y2 float64, mode Mode, color Color) scene.Child {
	c.number("x1", x1)
	c.number("y1", y1)
	c.number("x2", x2)
	c.number("y2", y2)
	return path(scene.Line, []scene.Point{{X: x1, Y: y1}, {X: x2, Y: y2}}, linePen(mode), color)
}

func (c call) add(img Image, figure scene.Child) Image {
	return c.union(figure, scene.Child{Node: img.node()})
}

func linePen(mode Mode) float64 {
	if mode == Solid {
		return Outline.pen
	}
	return mode.pen
}

func boxShape(kind scene.Kind, width, height, radius float64, mode Mode, color Color) Image {
	if 2*mode.pen >= min(width, height) {
		mode = Solid // the outline leaves no hole
	}
	return wrap(scene.Leaf(width, height, scene.Figure{Kind: kind, Color: scene.Color(color), Pen: mode.pen, Radius: radius}))
}

// ring returns points that go clockwise round the origin, beginning at an angle
// from straight up, at each of the radii in turn.
func ring(count int, start float64, radii ...float64) []scene.Point {
	points := make([]scene.Point, count)
	for i := range points {
		sin, cos := math.Sincos(start + 2*math.Pi*float64(i)/float64(count))
		radius := radii[i%len(radii)]
		points[i] = scene.Point{X: radius * sin, Y: -radius * cos}
	}
	return points
}

// path takes over some points and returns the figure through them, in its place.
func path(kind scene.Kind, points []scene.Point, pen float64, color Color) scene.Child {
	bounds := scene.BoundsOf(points...)
	for i, p := range points {
		points[i] = scene.Point{X: p.X - bounds.Min.X, Y: p.Y - bounds.Min.Y}
	}
	w, h := bounds.Size()
	n := scene.Leaf(w, h, scene.Figure{Kind: kind, Color: scene.Color(color), Pen: pen, Points: points})
	n.Spills = pen > 0
	return scene.Child{Node: n, X: bounds.Min.X, Y: bounds.Min.Y}
}

// polygon pulls an outline in, so that none of it is lost at the edge of the image.
func polygon(points []scene.Point, mode Mode, color Color) Image {
	n := path(scene.Polygon, points, mode.pen, color).Node
	if f, pen := n.Figure, min(mode.pen, n.W, n.H); pen > 0 {
		for i, p := range points {
			points[i] = scene.Point{X: pen/2 + p.X*(1-pen/n.W), Y: pen/2 + p.Y*(1-pen/n.H)}
		}
		f.Pen, f.Radius, n.Spills = pen, pen/2, false
	}
	return wrap(n)
}
