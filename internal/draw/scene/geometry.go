package scene

import "math"

// Point is a place, with y growing downward.
type Point struct{ X, Y float64 }

// Matrix maps x, y to A*x + C*y + E, B*x + D*y + F, as in a canvas and in SVG.
type Matrix struct{ A, B, C, D, E, F float64 }

// Identity is the matrix that changes nothing.
var Identity = Matrix{A: 1, D: 1}

// Apply maps a point.
func (m Matrix) Apply(p Point) Point {
	return Point{m.A*p.X + m.C*p.Y + m.E, m.B*p.X + m.D*p.Y + m.F}
}

// At returns m with its origin moved to x, y.
func (m Matrix) At(x, y float64) Matrix {
	origin := m.Apply(Point{x, y})
	m.E, m.F = origin.X, origin.Y
	return m
}

// Times returns the matrix that applies inner and then m.
func (m Matrix) Times(inner Matrix) Matrix {
	origin := m.Apply(Point{inner.E, inner.F})
	return Matrix{
		m.A*inner.A + m.C*inner.B, m.B*inner.A + m.D*inner.B,
		m.A*inner.C + m.C*inner.D, m.B*inner.C + m.D*inner.D,
		origin.X, origin.Y,
	}
}

// Bounds is an upright rectangle.
type Bounds struct{ Min, Max Point }

// BoundsOf returns the least rectangle that holds some points.
func BoundsOf(points ...Point) Bounds {
	b := Bounds{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}
	for _, p := range points {
		b.Add(p)
	}
	return b
}

// Add widens b to hold a point.
func (b *Bounds) Add(p Point) {
	b.Min = Point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}
	b.Max = Point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}
}

// Size returns the width and height.
func (b Bounds) Size() (w, h float64) { return b.Max.X - b.Min.X, b.Max.Y - b.Min.Y }

// Extent returns the least rectangle that holds the shapes of a tree seen through m.
func Extent(root *Node, m Matrix) Bounds {
	type visit struct {
		node *Node
		m    Matrix
	}
	b := BoundsOf()
	for stack := []visit{{root, m}}; len(stack) > 0; {
		n, m := stack[len(stack)-1].node, stack[len(stack)-1].m
		stack = stack[:len(stack)-1]
		switch {
		case n.Boxed || n.Under.Node == nil:
			b.addBox(n, m)
		case n.Matrix != nil:
			stack = append(stack, visit{n.Under.Node, m.Times(*n.Matrix)})
		default:
			stack = append(stack, visit{n.Under.Node, m.At(n.Under.X, n.Under.Y)}, visit{n.Over.Node, m.At(n.Over.X, n.Over.Y)})
		}
	}
	return b
}

// addBox treats a figure as an ellipse at each of its points, or each corner of its box. At a sharp corner that has no size.
func (b *Bounds) addBox(n *Node, m Matrix) {
	var rx, ry, rim float64
	var centres []Point
	if f := n.Figure; f != nil {
		rx, ry, centres = f.Radius, f.Radius, f.Points
		if f.Corners != nil {
			centres = f.Corners
		}
		if f.Kind == Ellipse {
			if !f.Thin && 2*f.Pen < min(n.W, n.H) {
				rim = f.Pen / 2 // the edge of a pen that follows an oval is wider than the oval round both
			}
			rx, ry, centres = n.W/2-rim, n.H/2-rim, []Point{{n.W / 2, n.H / 2}}
		}
	}
	if centres == nil {
		centres = []Point{{rx, ry}, {n.W - rx, ry}, {rx, n.H - ry}, {n.W - rx, n.H - ry}}
	}
	dx := math.Hypot(m.A*rx, m.C*ry) + math.Hypot(m.A*rim, m.C*rim)
	dy := math.Hypot(m.B*rx, m.D*ry) + math.Hypot(m.B*rim, m.D*rim)
	for _, centre := range centres {
		p := m.Apply(centre)
		b.Add(Point{p.X - dx, p.Y - dy})
		b.Add(Point{p.X + dx, p.Y + dy})
	}
}
