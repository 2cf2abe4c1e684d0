package picture

import (
	"math"
	"math/cmplx"
	"slices"

	"example.com/kindling/internal/draw/scene"
)

// Wedge returns a slice of a circle, from three o'clock counterclockwise through an angle.
func Wedge(radius, angle float64, mode Mode, color Color) Image {
	const c call = "Wedge"
	c.size("radius", radius)
	c.between("angle", angle, 0, 360)
	if angle == 360 {
		return Circle(radius, mode, color)
	}
	points := []scene.Point{{}}
	for degrees := 0.0; degrees < angle; degrees++ {
		points = append(points, polar(radius, degrees))
	}
	return polygon(append(points, polar(radius, angle)), mode, color)
}

// AddCurve is like [AddLine], but leaves and arrives at angles. A greater pull keeps to an angle for longer.
func AddCurve(img Image, x1, y1, angle1, pull1, x2, y2, angle2, pull2 float64, mode Mode, color Color) Image {
	const c call = "AddCurve"
	points := c.curve(x1, y1, angle1, pull1, x2, y2, angle2, pull2)
	return c.add(img, withRoom(path(scene.Line, points, lineMode(mode), color), lineMode(mode)))
}

// AddSolidCurve is like [AddCurve], but fills the curve in.
func AddSolidCurve(img Image, x1, y1, angle1, pull1, x2, y2, angle2, pull2 float64, color Color) Image {
	const c call = "AddSolidCurve"
	points := c.curve(x1, y1, angle1, pull1, x2, y2, angle2, pull2)
	return c.add(img, withRoom(path(scene.Polygon, points, Solid, color), Outline))
}

// SceneCurve is like [AddCurve], but keeps the scene's size.
func SceneCurve(background Image, x1, y1, angle1, pull1, x2, y2, angle2, pull2 float64, mode Mode, color Color) Image {
	const c call = "SceneCurve"
	points := c.curve(x1, y1, angle1, pull1, x2, y2, angle2, pull2)
	return c.put(path(scene.Line, points, lineMode(mode), color), background)
}

// PulledPoint is a corner at X, Y, with a pull and an angle for the side that arrives at it and the side that leaves.
type PulledPoint struct{ LeftPull, LeftAngle, X, Y, RightPull, RightAngle float64 }

// PulledPolygon is like [Polygon], with bent sides. A point has X, Y, LeftPull, LeftAngle, RightPull and RightAngle.
func PulledPolygon(points []PulledPoint, mode Mode, color Color) Image {
	return call("PulledPolygon").pulled(points, mode, color)
}

// PulledRegularPolygon is like [RegularPolygon], with bent sides. The corners give its size.
func PulledRegularPolygon(side float64, count int, pull, angle float64, mode Mode, color Color) Image {
	const c call = "PulledRegularPolygon"
	var points []PulledPoint
	for _, p := range c.regular(side, count) {
		points = append(points, PulledPoint{pull, angle, p.X, p.Y, pull, -angle})
	}
	return c.pulled(points, mode, color)
}

func (c call) pulled(points []PulledPoint, mode Mode, color Color) Image {
	corners := make([]Point, len(points))
	for i, p := range points {
		corners[i] = Point{p.X, p.Y}
		c.bend("an angle", p.LeftAngle, "a pull", p.LeftPull)
		c.bend("an angle", p.RightAngle, "a pull", p.RightPull)
	}
	frame := path(scene.Polygon, c.corners(corners), mode, color)
	origin := complex(frame.X, frame.Y)
	var edge []scene.Point
	for i, p := range points {
		q := points[(i+1)%len(points)]
		from, to := complex(p.X, p.Y)-origin, complex(q.X, q.Y)-origin
		leaving := (to - from) * cmplx.Rect(p.RightPull, p.RightAngle*math.Pi/180)
		arriving := (to - from) * cmplx.Rect(q.LeftPull, q.LeftAngle*math.Pi/180)
		edge = append(edge, bezier(from, from+leaving, to-arriving, to)[1:]...)
	}
	// As in 2htdp the corners give the size, so a side may bulge out of the image.
	f := frame.Node.Figure
	f.Corners, f.Points, f.Inside, frame.Node.Spills = f.Points, edge, true, true
	return wrap(frame.Node)
}

func (c call) bend(angleName string, angle float64, pullName string, pull float64) {
	c.number(angleName, angle)
	c.between(pullName, pull, -1000, 1000)
}

func (c call) curve(x1, y1, angle1, pull1, x2, y2, angle2, pull2 float64) []scene.Point {
	c.ends(x1, y1, x2, y2)
	c.bend("angle1", angle1, "pull1", pull1)
	c.bend("angle2", angle2, "pull2", pull2)
	from, to := complex(x1, y1), complex(x2, y2)
	length := cmplx.Abs(to - from)
	leaving, arriving := cmplx.Rect(pull1*length, -angle1*math.Pi/180), cmplx.Rect(pull2*length, -angle2*math.Pi/180)
	return bezier(from, from+leaving, to-arriving, to)
}

// bezier returns points on a cubic Bézier curve, close enough to join with straight lines.
// A point is a complex number here, so that points can be added and turned.
func bezier(a, b, c, d complex128) []scene.Point {
	const pieces = 96
	points := make([]scene.Point, pieces+1)
	for i := range points {
		t := complex(float64(i)/pieces, 0)
		s := 1 - t
		p := s*s*s*a + 3*s*s*t*b + 3*s*t*t*c + t*t*t*d
		points[i] = scene.Point{X: real(p), Y: imag(p)}
	}
	return slices.Compact(points)
}
