package raster

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"example.com/kindling/internal/scene"
)

const (
	maxSpritePixels = 1 << 23
	maxCachedPixels = 1 << 25
)

// spriteCache holds the pixels of frozen images for the length of one Render.
type spriteCache struct {
	images map[spriteKey]*image.RGBA
	pixels int
}

type spriteKey struct {
	root          *scene.Node
	width, height int
}

func (s *spriteCache) get(root *scene.Node, width, height int) *image.RGBA {
	key := spriteKey{root, width, height}
	if img, ok := s.images[key]; ok {
		return img
	}
	img := render(root, width, height, scene.Matrix{A: float64(width) / root.W, D: float64(height) / root.H}, s)
	if s.pixels += width * height; s.images == nil || s.pixels > maxCachedPixels {
		s.images, s.pixels = map[spriteKey]*image.RGBA{}, width*height
	}
	s.images[key] = img
	return img
}

// snap rounds to a pixel as the browser's painter does.
func snap(place float64) float64 { return math.Floor(place + 0.5137) }

// sprite copies an upright frozen image to whole pixels, and draws any other afresh.
func (c *canvas) sprite(n *scene.Node, at scene.Place) {
	m := c.matrix(at)
	left, top := snap(m.E), snap(m.F)
	width, height := snap(m.E+m.A*n.W)-left, snap(m.F+m.D*n.H)-top
	if m.B != 0 || m.C != 0 || m.A < 0 || m.D < 0 || width*height > maxSpritePixels {
		c.Clip(n, at)
		base := c.base
		c.base = m
		scene.Walk(n.Figure.Frozen, c)
		c.base = base
		c.Unclip()
		return
	}
	bounds := scene.BoundsOf(scene.Point{X: left, Y: top}, scene.Point{X: left + width, Y: top + height})
	whole := pixelsOf(bounds)
	if !whole.Overlaps(c.pixels.Rect) {
		return
	}
	source := c.sprites.get(n.Figure.Frozen, whole.Dx(), whole.Dy())
	if c.clip().holds(bounds) {
		draw.Draw(c.pixels, whole, source, image.Point{}, draw.Over)
		return
	}
	c.outline.reset(scene.Identity.At(left, top))
	c.outline.rectangle(width, height, 0, 0)
	box := c.cover()
	draw.DrawMask(c.pixels, box, source, box.Min.Sub(whole.Min), &c.mask, image.Point{}, draw.Over)
}
