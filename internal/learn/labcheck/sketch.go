package labcheck

import (
	"image"
	"math"
	"slices"

	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/picture"
)

// The checks ask only where a picture changes, and by how many pixels. So they make a rough
// sketch of it, with no smooth edges and no font, which would be too large for the page.

// mostEffort limits one sketch, in pixels and edges. A rich scene takes a fiftieth of it.
const mostEffort = 20_000_000

// sketch returns an area of a picture.
func sketch(img picture.Image, area image.Rectangle) *image.RGBA {
	s := sketcher{
		pixels: image.NewRGBA(area.Sub(area.Min)),
		base:   scene.Identity.At(float64(-area.Min.X), float64(-area.Min.Y)),
	}
	s.clips = []image.Rectangle{s.pixels.Rect}
	scene.Walk(scene.Image(img).Root(), &s)
	return s.pixels
}

type sketcher struct {
	pixels *image.RGBA
	base   scene.Matrix // maps the tree being walked to pixels
	clips  []image.Rectangle
	effort int
}

// ink gives the color of a figure at a pixel.
type ink func(x, y int) scene.Color

func (s *sketcher) matrix(at scene.Place) scene.Matrix { return s.base.Times(at.Matrix.At(at.X, at.Y)) }

func (s *sketcher) Clip(n *scene.Node, at scene.Place) {
	s.clips = append(s.clips, s.visible(mapped(s.matrix(at), corners(n))))
}

func (s *sketcher) Unclip() { s.clips = s.clips[:len(s.clips)-1] }

// visible returns the pixels round some points that are inside the clip.
func (s *sketcher) visible(points []scene.Point) image.Rectangle {
	b := scene.BoundsOf(points...)
	return image.Rect(pixel(b.Min.X), pixel(b.Min.Y), pixel(b.Max.X), pixel(b.Max.Y)).Intersect(s.clips[len(s.clips)-1])
}

// pixel returns the first whose middle is not before a place.
func pixel(place float64) int { return int(math.Ceil(min(max(place, -1e6), 1e6) - 0.5)) }

func (s *sketcher) Draw(n *scene.Node, at scene.Place) {
	f, m := n.Figure, s.matrix(at)
	color, edge := f.Color, corners(n)
	paint := func(int, int) scene.Color { return color }
	switch f.Kind {
	case scene.Rectangle:
	case scene.Ellipse:
		edge = oval(n)
	case scene.Polygon, scene.Line:
		edge = f.Points
	case scene.Text:
		color.A /= 2 // What is behind shows between the letters.
	case scene.Bitmap:
		paint = bitmapInk(f.Pixels, m)
	case scene.Sprite:
		base := s.base
		s.base = m
		scene.Walk(f.Frozen, s)
		s.base = base
		return
	}
	if f.Pen == 0 {
		s.fill(mapped(m, edge), paint)
		return
	}
	for i, p := range edge {
		s.fill(mapped(m, stroke(p, edge[(i+1)%len(edge)], max(f.Pen, 1)/2)), paint)
	}
}

func corners(n *scene.Node) []scene.Point {
	return []scene.Point{{}, {X: n.W}, {X: n.W, Y: n.H}, {Y: n.H}}
}

func oval(n *scene.Node) []scene.Point {
	points := make([]scene.Point, 24)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = scene.Point{X: n.W / 2 * (1 + cos), Y: n.H / 2 * (1 + sin)}
	}
	return points
}

// stroke returns the corners of a line that reaches so far to each side.
func stroke(p, q scene.Point, reach float64) []scene.Point {
	sin, cos := math.Sincos(math.Atan2(q.Y-p.Y, q.X-p.X))
	dx, dy := -sin*reach, cos*reach
	return []scene.Point{{X: p.X + dx, Y: p.Y + dy}, {X: q.X + dx, Y: q.Y + dy}, {X: q.X - dx, Y: q.Y - dy}, {X: p.X - dx, Y: p.Y - dy}}
}

func mapped(m scene.Matrix, points []scene.Point) []scene.Point { return convert(points, m.Apply) }

func bitmapInk(source *image.NRGBA, m scene.Matrix) ink {
	area := m.A*m.D - m.B*m.C
	return func(x, y int) scene.Color {
		dx, dy := float64(x)+0.5-m.E, float64(y)+0.5-m.F
		return scene.Color(source.NRGBAAt(int((m.D*dx-m.C*dy)/area), int((m.A*dy-m.B*dx)/area)))
	}
}

// fill paints the inside of a polygon: in each row, from every other edge to the next.
func (s *sketcher) fill(edge []scene.Point, paint ink) {
	box := s.visible(edge)
	s.effort += (box.Dy()+10)*len(edge) + box.Dx()*box.Dy()
	if s.effort > mostEffort {
		panic(Mistake{"The picture has too many shapes to be checked.", "look for a loop that draws far more than you meant."})
	}
	var crossings []int
	for y := box.Min.Y; y < box.Max.Y; y++ {
		crossings = crossings[:0]
		middle := float64(y) + 0.5
		for i, p := range edge {
			if q := edge[(i+1)%len(edge)]; (p.Y <= middle) != (q.Y <= middle) {
				crossings = append(crossings, pixel(p.X+(middle-p.Y)/(q.Y-p.Y)*(q.X-p.X)))
			}
		}
		slices.Sort(crossings)
		for span := range slices.Chunk(crossings, 2) {
			for x := max(span[0], box.Min.X); x < min(span[1], box.Max.X); x++ {
				s.blend(x, y, paint(x, y))
			}
		}
	}
}

func (s *sketcher) blend(x, y int, over scene.Color) {
	under := s.pixels.Pix[s.pixels.PixOffset(x, y):]
	for i, amount := range [...]uint8{over.R, over.G, over.B, 255} {
		under[i] = uint8((int(amount)*int(over.A) + int(under[i])*(255-int(over.A))) / 255)
	}
}
