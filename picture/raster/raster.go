// Package raster draws pictures as pixels, the same as a browser shows them.
package raster

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/vector"

	"example.com/kindling/internal/draw/scene"
	"example.com/kindling/picture"
)

// MaxSide is the greatest width or height that Render accepts.
const MaxSide = 16384

// Render returns the pixels of a picture, ready for png.Encode. Its size is
// rounded up to whole pixels, and is at least 1 by 1. Where nothing is drawn
// it is transparent. Render panics if the picture is larger than [MaxSide].
func Render(img picture.Image) *image.RGBA {
	if img.Width() > MaxSide || img.Height() > MaxSide {
		panic(fmt.Errorf("raster.Render: img must be at most %d pixels wide and high, but it is a %v", MaxSide, img))
	}
	return render(scene.Image(img).Root(), wholePixels(img.Width()), wholePixels(img.Height()), scene.Identity)
}

// ImageToColorList returns the pixels of a picture, row by row, for picture.ColorListToBitmap.
// As in [Render], the picture's size is rounded up.
func ImageToColorList(img picture.Image) []picture.Color {
	if img.Width() == 0 || img.Height() == 0 {
		return nil
	}
	var pixels image.Image
	if f := scene.Image(img).Root().Figure; f != nil && f.Kind == scene.Bitmap {
		pixels = f.Pixels // drawing it would round the colors that are partly transparent
	} else {
		pixels = Render(img)
	}
	size := pixels.Bounds().Size()
	colors := make([]picture.Color, size.X*size.Y)
	for i := range colors {
		colors[i] = picture.Color(color.NRGBAModel.Convert(pixels.At(i%size.X, i/size.X)).(color.NRGBA))
	}
	return colors
}

func wholePixels(length float64) int { return max(1, int(math.Ceil(length-1e-3))) }

func render(root *scene.Node, width, height int, base scene.Matrix) *image.RGBA {
	c := canvas{
		pixels: image.NewRGBA(image.Rect(0, 0, width, height)),
		base:   base,
		clips:  []region{corners(float64(width), float64(height), scene.Identity)},
	}
	c.ink.C = &c.color
	scene.Walk(root, &c)
	return c.pixels
}

// canvas turns each figure into an outline, cuts that to the clip, and fills it.
type canvas struct {
	pixels *image.RGBA
	base   scene.Matrix // maps the tree being walked to pixels
	clips  []region

	outline    outline
	rasterizer vector.Rasterizer
	mask       image.Alpha
	color      picture.Color
	ink        image.Uniform // of color
}

func (c *canvas) matrix(at scene.Place) scene.Matrix { return c.base.Times(at.Matrix.At(at.X, at.Y)) }

func (c *canvas) clip() region { return c.clips[len(c.clips)-1] }

func (c *canvas) Clip(n *scene.Node, at scene.Place) {
	c.clips = append(c.clips, c.clip().overlap(corners(n.W, n.H, c.matrix(at))))
}

func (c *canvas) Unclip() { c.clips = c.clips[:len(c.clips)-1] }

func (c *canvas) Draw(n *scene.Node, at scene.Place) {
	f, m := n.Figure, c.matrix(at)
	c.color = picture.Color(f.Color)
	c.outline.reset(m)
	switch f.Kind {
	case scene.Rectangle:
		if c.quickRectangle(n, m) {
			return
		}
		c.outline.rectangle(n.W, n.H, f.Radius, f.Pen)
	case scene.Ellipse:
		c.outline.ellipse(n.W, n.H, f.Pen)
	case scene.Polygon, scene.Line:
		c.outline.path(f.Points, f.Pen, f.Kind == scene.Polygon)
	case scene.Text:
		c.text(f, m)
	case scene.Bitmap:
		c.bitmap(n, m)
		return
	case scene.Sprite:
		c.sprite(n, at)
		return
	}
	c.fillOutline()
}

func (c *canvas) fillOutline() {
	box := c.cover()
	draw.DrawMask(c.pixels, box, &c.ink, image.Point{}, &c.mask, image.Point{}, draw.Over)
}

func pixelsOf(b scene.Bounds) image.Rectangle {
	return image.Rect(int(math.Floor(b.Min.X)), int(math.Floor(b.Min.Y)), int(math.Ceil(b.Max.X)), int(math.Ceil(b.Max.Y)))
}

// longestEdge is the most pixels from top to bottom that go to the rasterizer as one line.
const longestEdge = 24

// cover sets the mask to the visible part of the outline, and returns where the mask belongs.
func (c *canvas) cover() image.Rectangle {
	o := &c.outline
	bounds := scene.BoundsOf(o.points...)
	if len(o.points) > 0 && !c.clip().holds(bounds) {
		o.cut(c.clip())
		bounds = scene.BoundsOf(o.points...)
	}
	box := pixelsOf(bounds).Intersect(c.pixels.Rect)
	if len(o.points) == 0 || box.Empty() {
		return image.Rectangle{}
	}
	z := &c.rasterizer
	z.Reset(box.Dx(), box.Dy())
	z.DrawOp = draw.Src
	left, top := float64(box.Min.X), float64(box.Min.Y)
	for loop := range o.loops {
		last := loop[len(loop)-1]
		z.MoveTo(float32(last.X-left), float32(last.Y-top))
		for _, p := range loop {
			// The rasterizer rounds a slope, so a long edge would drift by up to a pixel.
			for pieces := math.Ceil(math.Abs(p.Y-last.Y) / longestEdge); pieces > 1; pieces-- {
				last = scene.Point{X: last.X + (p.X-last.X)/pieces, Y: last.Y + (p.Y-last.Y)/pieces}
				z.LineTo(float32(last.X-left), float32(last.Y-top))
			}
			z.LineTo(float32(p.X-left), float32(p.Y-top))
			last = p
		}
	}
	c.mask = image.Alpha{Pix: append(c.mask.Pix[:0], make([]byte, box.Dx()*box.Dy())...), Stride: box.Dx(), Rect: z.Bounds()}
	z.Draw(&c.mask, c.mask.Rect, image.Opaque, image.Point{})
	return box
}

func (c *canvas) bitmap(n *scene.Node, m scene.Matrix) {
	source := n.Figure.Pixels
	if box, ok := c.wholeBox(n, m); ok && m.A == 1 && m.D == 1 {
		draw.Draw(c.pixels, box, source, image.Point{}, draw.Over)
		return
	}
	c.outline.rectangle(n.W, n.H, 0, 0)
	box := c.cover()
	turned := image.NewRGBA(box)
	draw.ApproxBiLinear.Transform(turned, f64.Aff3{m.A, m.C, m.E, m.B, m.D, m.F}, source, source.Rect, draw.Src, nil)
	draw.DrawMask(c.pixels, box, turned, box.Min, &c.mask, image.Point{}, draw.Over)
}
