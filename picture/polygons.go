package picture

import (
	"math"

	"example.com/kindling/internal/draw/scene"
)

// maxCorners is the most that a regular shape can be asked for.
const maxCorners = 10_000

// Rhombus returns a diamond with this angle at its top and bottom.
func Rhombus(side, angle float64, mode Mode, color Color) Image {
	right := call("Rhombus").leg(side, angle)
	return polygon([]scene.Point{{}, right, {Y: 2 * right.Y}, {X: -right.X, Y: right.Y}}, mode, color)
}

// RegularPolygon returns a shape with count equal sides, standing on one of them.
func RegularPolygon(side float64, count int, mode Mode, color Color) Image {
	return polygon(call("RegularPolygon").regular(side, count), mode, color)
}

// Star returns a star with five points. Neighbouring points are side apart.
func Star(side float64, mode Mode, color Color) Image {
	call("Star").size("side", side)
	outer := side / 2 / sine(36)
	return polygon(ring(10, 90, outer, outer/(math.Phi*math.Phi)), mode, color)
}

// StarPolygon joins the corners of a [RegularPolygon], going step corners at a time.
func StarPolygon(side float64, count, step int, mode Mode, color Color) Image {
	const c call = "StarPolygon"
	corners := c.regular(side, count)
	c.between("step", float64(step), 1, count-1)
	points := make([]scene.Point, count)
	for i := range points {
		if i > 0 && i*step%count == 0 {
			c.fail("step", "a number that shares no factor with count", float64(step))
		}
		points[i] = corners[i*step%count]
	}
	return polygon(points, mode, color)
}

// RadialStar returns a star with count points, between two radii.
func RadialStar(count int, inner, outer float64, mode Mode, color Color) Image {
	const c call = "RadialStar"
	c.between("count", float64(count), 2, maxCorners)
	c.size("inner", inner)
	c.size("outer", outer)
	return polygon(ring(2*count, 0, inner-1, outer-1), mode, color) // 2htdp takes a pixel off each
}

// Polygon returns the shape with these corners. Only their places relative to
// each other matter: the image is just large enough to hold them.
func Polygon(points []Point, mode Mode, color Color) Image {
	return polygon(call("Polygon").corners(points), mode, color)
}

// AddPolygon draws a polygon on an image, with its corners at these points of
// the image. If one lies outside the image, the result is larger so as to hold it.
func AddPolygon(img Image, points []Point, mode Mode, color Color) Image {
	const c call = "AddPolygon"
	return c.add(img, path(scene.Polygon, c.corners(points), mode, color))
}

// ScenePolygon is like [AddPolygon], but cuts the polygon off at the edge of the scene.
func ScenePolygon(background Image, points []Point, mode Mode, color Color) Image {
	const c call = "ScenePolygon"
	return c.put(path(scene.Polygon, c.corners(points), mode, color), background)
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

func (c call) regular(side float64, count int) []scene.Point {
	c.size("side", side)
	c.between("count", float64(count), 3, maxCorners)
	half := 180 / float64(count)
	return ring(count, -90-half, side/2/sine(half))
}

// ring returns points that go counterclockwise round the origin, beginning at an angle, at each of the radii in turn.
func ring(count int, start float64, radii ...float64) []scene.Point {
	points := make([]scene.Point, count)
	for i := range points {
		points[i] = polar(radii[i%len(radii)], start+360*float64(i)/float64(count))
	}
	return points
}

// polar returns the point at a distance from the origin, in a direction counterclockwise from the right.
func polar(distance, degrees float64) scene.Point {
	degrees = math.Mod(degrees, 360)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	if math.Mod(degrees, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	return scene.Point{X: distance * cos, Y: -distance * sin}
}

// withinATurn returns the same direction as an angle from 0 up to 360.
func withinATurn(degrees float64) float64 { return degrees - 360*math.Floor(degrees/360) }

// path takes over some points and returns the figure through them, in its place.
func path(kind scene.Kind, points []scene.Point, mode Mode, color Color) scene.Child {
	bounds := scene.BoundsOf(points...)
	for i, p := range points {
		points[i] = scene.Point{X: p.X - bounds.Min.X, Y: p.Y - bounds.Min.Y}
	}
	w, h := bounds.Size()
	n := figure(kind, w, h, mode, color)
	n.Figure.Points, n.Spills = points, mode != Solid
	return scene.Child{Node: n, X: bounds.Min.X, Y: bounds.Min.Y}
}

// polygon returns a shape whose outline keeps inside the image, so that none of it is lost at the edge.
func polygon(points []scene.Point, mode Mode, color Color) Image {
	n := path(scene.Polygon, points, mode, color).Node
	n.Figure.Inside, n.Spills = true, false
	return wrap(n)
}
