package raster

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"example.com/kindling/internal/draw/scene"
)

// quickRectangle draws a rectangle that lies on whole pixels with little or no mask, and reports whether it could.
func (c *canvas) quickRectangle(n *scene.Node, m scene.Matrix) bool {
	box, whole := c.wholeBox(n, m)
	pen, rim := math.Abs(n.Figure.Pen*m.A), int(math.Ceil(math.Abs(n.Figure.Radius*m.D)))
	switch {
	case !whole:
		return false
	case rim == 0 && (pen == 0 || pen == math.Floor(pen) && math.Abs(m.A) == math.Abs(m.D)):
		c.fillBox(box, int(pen))
	case pen == 0 && 4*rim < box.Dy():
		// Only the rows with round corners need a mask.
		c.fillBox(image.Rect(box.Min.X, box.Min.Y+rim, box.Max.X, box.Max.Y-rim), 0)
		for _, top := range [...]int{box.Min.Y, box.Max.Y - rim} {
			c.clips = append(c.clips, corners(float64(box.Dx()), float64(rim), scene.Identity.At(float64(box.Min.X), float64(top))))
			c.outline.reset(m)
			c.outline.rectangle(n.W, n.H, n.Figure.Radius, 0)
			c.fillOutline()
			c.Unclip()
		}
	default:
		return false
	}
	return true
}

// wholeBox returns the box of a node if it needs no mask: it lies on whole pixels, inside the clip.
func (c *canvas) wholeBox(n *scene.Node, m scene.Matrix) (image.Rectangle, bool) {
	b := scene.BoundsOf(m.Apply(scene.Point{}), m.Apply(scene.Point{X: n.W, Y: n.H}))
	whole := func(p scene.Point) bool { return p.X == math.Floor(p.X) && p.Y == math.Floor(p.Y) }
	return pixelsOf(b), m.B == 0 && m.C == 0 && whole(b.Min) && whole(b.Max) && c.clip().holds(b)
}

// fillBox fills a box, or its four sides if they have a thickness.
func (c *canvas) fillBox(box image.Rectangle, thickness int) {
	parts := []image.Rectangle{box}
	if thickness > 0 {
		hole := box.Inset(thickness)
		parts = []image.Rectangle{
			image.Rect(box.Min.X, box.Min.Y, box.Max.X, hole.Min.Y), image.Rect(box.Min.X, hole.Max.Y, box.Max.X, box.Max.Y),
			image.Rect(box.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), image.Rect(hole.Max.X, hole.Min.Y, box.Max.X, hole.Max.Y),
		}
	}
	for _, part := range parts {
		draw.Draw(c.pixels, part, &c.ink, image.Point{}, draw.Over)
	}
}
