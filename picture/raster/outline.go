package raster

import (
	"math"
	"slices"

	"example.com/kindling/internal/draw/scene"
)

// tolerance is how far, in pixels, the straight pieces of a curve may stray from it.
const tolerance = 0.03

// outline is the edge of an area, as loops of straight pieces, in pixels.
// Loops that run in opposite directions cancel, which makes holes.
type outline struct {
	points  []scene.Point
	ends    []int // where in points each loop ends
	scratch []scene.Point
	matrix  scene.Matrix
	zoom    float64 // the most that matrix stretches a length, roughly
}

func (o *outline) reset(m scene.Matrix) {
	*o = outline{o.points[:0], o.ends[:0], o.scratch, m, math.Sqrt(max(m.A*m.A+m.B*m.B, m.C*m.C+m.D*m.D))}
}

func (o *outline) add(points ...scene.Point) {
	for _, p := range points {
		o.points = append(o.points, o.matrix.Apply(p))
	}
}

func (o *outline) endLoop() { o.ends = append(o.ends, len(o.points)) }

func (o *outline) loops(yield func([]scene.Point) bool) {
	start := 0
	for _, end := range o.ends {
		if end > start && !yield(o.points[start:end]) {
			return
		}
		start = end
	}
}

func (o *outline) cut(clip region) {
	whole := *o
	o.points, o.ends = nil, nil
	for loop := range whole.loops {
		o.points = append(o.points, clip.cut(loop)...)
		o.endLoop()
	}
}

// arc returns points on an ellipse, from one angle through a sweep, both
// ends included. They are valid until the next call.
func (o *outline) arc(centre scene.Point, rx, ry, start, sweep float64) []scene.Point {
	pieces := math.Abs(sweep) * math.Sqrt(max(rx, ry)*o.zoom/(8*tolerance))
	count := 1
	if pieces > 1 {
		count = int(math.Ceil(min(pieces, 10_000)))
	}
	points := slices.Grow(o.scratch[:0], count+1)[:count+1]
	o.scratch = points
	sin, cos := math.Sincos(start)
	stepSin, stepCos := math.Sincos(sweep / float64(count))
	for i := range points {
		points[i] = scene.Point{X: centre.X + rx*cos, Y: centre.Y + ry*sin}
		sin, cos = sin*stepCos+cos*stepSin, cos*stepCos-sin*stepSin
	}
	return points
}

func (o *outline) ellipse(w, h, pen float64) {
	points := o.arc(scene.Point{X: w / 2, Y: h / 2}, (w-pen)/2, (h-pen)/2, 0, 2*math.Pi)
	o.path(points[1:], pen, true)
}

func (o *outline) rectangle(w, h, radius, pen float64) {
	o.roundedBox(0, w, h, radius)
	if pen > 0 {
		hole := len(o.points)
		o.roundedBox(pen, w, h, max(radius-pen, 0))
		slices.Reverse(o.points[hole:])
	}
}

func (o *outline) roundedBox(inset, w, h, radius float64) {
	near, right, bottom := inset+radius, w-inset-radius, h-inset-radius
	for i, centre := range [...]scene.Point{{X: right, Y: bottom}, {X: near, Y: bottom}, {X: near, Y: near}, {X: right, Y: near}} {
		o.add(o.arc(centre, radius, radius, float64(i)*math.Pi/2, math.Pi/2)...)
	}
	o.endLoop()
}

// path adds a solid polygon, or the trail that a round pen leaves along some points.
func (o *outline) path(points []scene.Point, pen float64, closed bool) {
	if pen == 0 {
		o.add(points...)
		o.endLoop()
		return
	}
	points = slices.Compact(slices.Clone(points))
	if last := len(points) - 1; last > 0 && closed && points[0] == points[last] {
		points = points[:last]
	}
	if len(points) == 1 {
		o.path(o.arc(points[0], pen/2, pen/2, 0, 2*math.Pi), 0, true)
		return
	}
	for i := len(points) - 2; !closed && i > 0; i-- {
		points = append(points, points[i]) // there and back
	}
	o.side(points, pen/2)
	if closed && len(points) > 2 {
		slices.Reverse(points)
		o.side(points, pen/2)
	}
}

// side adds the loop that keeps a distance to the left of a closed path. For a
// path that goes there and back, this is the whole edge of a line.
func (o *outline) side(points []scene.Point, reach float64) {
	for i, p := range points {
		before, after := points[(i+len(points)-1)%len(points)], points[(i+1)%len(points)]
		heading := math.Atan2(p.Y-before.Y, p.X-before.X)
		turn := math.Remainder(math.Atan2(after.Y-p.Y, after.X-p.X)-heading, 2*math.Pi)
		if turn < 1e-9-math.Pi {
			turn = math.Pi
		}
		left := heading - math.Pi/2
		switch {
		case turn >= 0:
			o.add(o.arc(p, reach, reach, left, turn)...)
		case reach*math.Tan(-turn/2) <= min(distance(before, p), distance(p, after))/2:
			o.add(toward(p, left+turn/2, reach/math.Cos(turn/2))) // where the two sides meet
		default:
			o.add(toward(p, left, reach), p, toward(p, left+turn, reach))
		}
	}
	o.endLoop()
}

func toward(p scene.Point, angle, length float64) scene.Point {
	sin, cos := math.Sincos(angle)
	return scene.Point{X: p.X + length*cos, Y: p.Y + length*sin}
}

func distance(p, q scene.Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }
