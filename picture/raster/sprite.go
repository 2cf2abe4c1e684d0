package raster

import (
	"image"
	"math"
	"sync"
	"weak"

	"golang.org/x/image/draw"

	"example.com/kindling/internal/draw/scene"
)

const (
	maxSpritePixels = 1 << 23
	maxCachedPixels = 1 << 24
	entryOverhead   = 1 << 10 // in pixels; it bounds the number of tiny sprites
)

// sprites holds the pixels of frozen images from one Render to the next. It starts afresh when full.
var sprites struct {
	sync.Mutex
	images map[spriteKey]*sprite
	pixels int
}

type sprite struct {
	pixels *image.RGBA
	op     draw.Op
}

type spriteKey struct {
	root          weak.Pointer[scene.Node] // the cache keeps no picture alive
	width, height int
}

func cachedSprite(root *scene.Node, width, height int) *sprite {
	key := spriteKey{weak.Make(root), width, height}
	sprites.Lock()
	img := sprites.images[key]
	sprites.Unlock()
	if img != nil {
		return img
	}
	img = &sprite{render(root, width, height, scene.Matrix{A: float64(width) / root.W, D: float64(height) / root.H}), draw.Over}
	if img.pixels.Opaque() {
		img.op = draw.Src // the same result, sooner
	}
	sprites.Lock()
	defer sprites.Unlock()
	if sprites.images == nil || sprites.pixels > maxCachedPixels {
		sprites.images, sprites.pixels = map[spriteKey]*sprite{}, 0
	}
	sprites.images[key] = img
	sprites.pixels += width*height + entryOverhead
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
	source := cachedSprite(n.Figure.Frozen, whole.Dx(), whole.Dy())
	if c.clip().holds(bounds) {
		draw.Draw(c.pixels, whole, source.pixels, image.Point{}, source.op)
		return
	}
	c.outline.reset(scene.Identity.At(left, top))
	c.outline.rectangle(width, height, 0, 0)
	box := c.cover()
	draw.DrawMask(c.pixels, box, source.pixels, box.Min.Sub(whole.Min), &c.mask, image.Point{}, draw.Over)
}
