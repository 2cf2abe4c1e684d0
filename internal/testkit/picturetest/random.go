// Package picturetest makes random pictures for tests.
package picturetest

import (
	"image"
	"image/color"

	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// Random returns a composition that may use any kind of shape and any way of
// combining them, except Freeze. It is at most a few hundred pixels across.
func Random(seed uint64) picture.Image {
	m := maker{world.NewRand(seed)}
	return m.image(4)
}

type maker struct{ world.Rand }

func (m *maker) number(low, high float64) float64 { return low + m.Float()*(high-low) }

func (m *maker) size() float64 { return m.number(8, 60) }

func (m *maker) image(depth int) picture.Image {
	if depth == 0 {
		return m.shape()
	}
	a := m.image(depth - 1)
	b := func() picture.Image { return m.image(m.Int(depth)) }
	x, y := m.number(-0.1, 1.1)*a.Width(), m.number(-0.1, 1.1)*a.Height()
	xAlign, yAlign := picture.XAlign(m.Between(-1, 1)), picture.YAlign(m.Between(-1, 1))
	switch m.Int(13) {
	case 0:
		return picture.BesideAlign(yAlign, a, b())
	case 1:
		return picture.AboveAlign(xAlign, a, b())
	case 2:
		return picture.OverlayAlign(xAlign, yAlign, a, b())
	case 3:
		return picture.OverlayXY(a, x, -y, b())
	case 4:
		return picture.PlaceImage(b(), x, y, a)
	case 5:
		return picture.PlaceImageAlign(a, m.size(), m.size(), xAlign, yAlign, picture.EmptyScene(90, 70))
	case 6:
		return picture.ScaleXY(m.number(0.7, 1.6), m.number(0.7, 1.6), a)
	case 7, 8:
		return picture.Rotate(m.number(-360, 360), a)
	case 9:
		return picture.Beside(picture.FlipHorizontal(a), picture.FlipVertical(b()))
	case 10:
		return picture.Crop(x/3, y/3, a.Width()*0.8, a.Height()*0.8, a)
	case 11:
		return picture.AddLine(a, x, y, m.size(), m.size(), m.mode(), m.color())
	}
	return picture.AddPolygon(a, m.points(), m.mode(), m.color())
}

func (m *maker) shape() picture.Image {
	switch m.Int(11) {
	case 0:
		return picture.Circle(m.size()/2, m.mode(), m.color())
	case 1:
		return picture.Ellipse(m.size(), m.size(), m.mode(), m.color())
	case 2:
		return picture.Rectangle(m.size(), m.size(), m.mode(), m.color())
	case 3:
		return picture.RoundedRectangle(m.size(), m.size(), m.number(0, 15), m.mode(), m.color())
	case 4:
		return picture.Triangle(m.size(), m.mode(), m.color())
	case 5:
		return picture.Star(m.size(), m.mode(), m.color())
	case 6:
		return picture.Polygon(m.points(), m.mode(), m.color())
	case 7:
		return picture.Line(m.size()-30, m.size()-30, m.mode(), m.color())
	case 8:
		return m.bitmap()
	}
	words := []string{"Score: 1250", "AVA fifty", "<é&ß\">", "two\nlines", " Ωμέγα  Жук"}
	return picture.Text(words[m.Int(len(words))], m.number(11, 36), m.color())
}

func (m *maker) mode() picture.Mode {
	return []picture.Mode{picture.Solid, picture.Solid, picture.Outline, picture.Pen(m.number(1.5, 7))}[m.Int(4)]
}

func (m *maker) color() picture.Color {
	return picture.Hex(m.Int(1 << 24)).Alpha(min(1, m.number(0.3, 2)))
}

func (m *maker) points() []picture.Point {
	points := make([]picture.Point, m.Between(3, 6))
	for i := range points {
		points[i] = picture.Point{X: m.size(), Y: m.size()}
	}
	return points
}

func (m *maker) bitmap() picture.Image {
	pixels := image.NewNRGBA(image.Rect(0, 0, m.Between(10, 40), m.Between(10, 40)))
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			pixels.SetNRGBA(x, y, color.NRGBA{uint8(6 * x), uint8(6 * y), uint8(x / 8 % 2 * 200), uint8(255 - 3*y)})
		}
	}
	return picture.Bitmap(pixels)
}
