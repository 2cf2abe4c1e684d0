package raster

import (
	"slices"

	"example.com/kindling/internal/draw/scene"
)

// region is a convex polygon whose corners go clockwise. A clip always is one,
// since it is where some boxes overlap.
type region []scene.Point

// corners returns the region of a box seen through a matrix.
func corners(w, h float64, m scene.Matrix) region {
	r := region{m.Apply(scene.Point{}), m.Apply(scene.Point{X: w}), m.Apply(scene.Point{X: w, Y: h}), m.Apply(scene.Point{Y: h})}
	if m.A*m.D < m.B*m.C {
		slices.Reverse(r)
	}
	return r
}

// depth is positive on the inner side of the edge from a to b, and grows with the distance.
func depth(a, b, p scene.Point) float64 { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }

// holds reports whether all of a rectangle is inside.
func (r region) holds(box scene.Bounds) bool {
	for i, a := range r {
		b := r[(i+1)%len(r)]
		outermost := box.Min
		if b.Y > a.Y {
			outermost.X = box.Max.X
		}
		if b.X < a.X {
			outermost.Y = box.Max.Y
		}
		if !(depth(a, b, outermost) >= 0) {
			return false
		}
	}
	return len(r) > 0
}

// cut returns the part of a loop that is inside, by the method of Sutherland and Hodgman.
func (r region) cut(loop []scene.Point) []scene.Point {
	if len(r) == 0 {
		return nil
	}
	for i, a := range r {
		b := r[(i+1)%len(r)]
		kept := make([]scene.Point, 0, len(loop)+2)
		for j, p := range loop {
			q := loop[(j+1)%len(loop)]
			dp, dq := depth(a, b, p), depth(a, b, q)
			if dp >= 0 {
				kept = append(kept, p)
			}
			if dp > 0 && dq < 0 || dp < 0 && dq > 0 {
				kept = append(kept, mix(p, q, dp/(dp-dq)))
			}
		}
		loop = kept
	}
	return loop
}

// overlap returns the region that two share, which is nil if it has no area.
func (r region) overlap(other region) region {
	const speck = 1e-6
	// An edge between two corners that differ only by rounding could point any way.
	shared := slices.CompactFunc(r.cut(other), func(p, q scene.Point) bool { return distance(p, q) < speck })
	if n := len(shared); n > 1 && distance(shared[0], shared[n-1]) < speck {
		shared = shared[:n-1]
	}
	if len(shared) < 3 {
		return nil
	}
	return shared
}

func mix(p, q scene.Point, t float64) scene.Point {
	return scene.Point{X: p.X + t*(q.X-p.X), Y: p.Y + t*(q.Y-p.Y)}
}
