package scene

import "math"

// outlined returns the figure that draws the outline of a node where it has ended up.
// Doing this last makes an outline depend on the shape that is seen, and not on how that was made.
func outlined(n *Node, at Place) (*Node, Place) {
	if *at.Matrix != Identity {
		n, at = unscaled(n, at)
	}
	f := *n.Figure
	switch {
	case f.Inside:
		return pulledIn(n, at)
	case f.Points == nil && 2*f.Pen >= min(n.W, n.H):
		f.Pen = 0 // the outline leaves no hole
		return Leaf(n.W, n.H, f), at
	}
	return n, at
}

// unscaled moves a matrix into the figure, if that changes how it is outlined.
func unscaled(n *Node, at Place) (*Node, Place) {
	f, m := *n.Figure, at.Matrix.At(at.X, at.Y)
	across, down := math.Hypot(m.A, m.B), math.Hypot(m.C, m.D)
	slanted := math.Abs(m.A*m.C+m.B*m.D) > slack*across*down
	switch {
	case min(across, down) < slack, !f.Thin && (!f.Inside || slanted || !near(across, down)):
		return n, at
	case f.Points != nil:
		if !f.Thin {
			f.Pen *= across
		}
		f.Points = mapPoints(f.Points, m)
		return Leaf(n.W, n.H, f), Place{Matrix: &Identity}
	case slanted || f.Radius > 0 && !near(across, down): // no longer a shape of its kind
		f.Pen /= (across + down) / 2
		return Leaf(n.W, n.H, f), at
	}
	f.Radius *= across
	turn := m.Times(Matrix{A: 1 / across, D: 1 / down})
	return Leaf(n.W*across, n.H*down, f), Place{Matrix: &turn}
}

// pulledIn shrinks a polygon until a pen that follows it stays within its bounds.
func pulledIn(n *Node, at Place) (*Node, Place) {
	f := *n.Figure
	f.Inside = false
	if w, h, turn, ok := asRectangle(f.Points); ok {
		f.Kind, f.Points = Rectangle, nil
		box, _ := outlined(Leaf(w, h, f), Place{Matrix: &Identity})
		turn = at.Matrix.At(at.X, at.Y).Times(turn)
		return box, Place{Matrix: &turn}
	}
	bounds := BoundsOf(f.Points...)
	w, h := bounds.Size()
	if f.Pen >= min(w, h) {
		f.Pen = 0 // the outline leaves no hole
	} else {
		squeeze := Matrix{A: 1 - f.Pen/w, D: 1 - f.Pen/h, E: bounds.Min.X + f.Pen/2, F: bounds.Min.Y + f.Pen/2}
		f.Points = mapPoints(f.Points, squeeze.At(-bounds.Min.X, -bounds.Min.Y))
	}
	return Leaf(n.W, n.H, f), at
}

// asRectangle returns the size and place of the rectangle that has these corners, if one does.
func asRectangle(p []Point) (w, h float64, turn Matrix, ok bool) {
	if len(p) != 4 {
		return 0, 0, Matrix{}, false
	}
	length := func(from, to int) float64 { return math.Hypot(p[to].X-p[from].X, p[to].Y-p[from].Y) }
	w, h = length(0, 1), length(0, 3)
	diagonal := math.Hypot(w, h)
	ok = min(w, h) > slack && near(length(3, 2), w) && near(length(1, 2), h) && near(length(0, 2), diagonal) && near(length(1, 3), diagonal)
	turn = Matrix{(p[1].X - p[0].X) / w, (p[1].Y - p[0].Y) / w, (p[3].X - p[0].X) / h, (p[3].Y - p[0].Y) / h, p[0].X, p[0].Y}
	return w, h, turn, ok
}

func near(a, b float64) bool { return math.Abs(a-b) <= slack*max(a, b) }

func mapPoints(points []Point, m Matrix) []Point {
	mapped := make([]Point, len(points))
	for i, p := range points {
		mapped[i] = m.Apply(p)
	}
	return mapped
}
