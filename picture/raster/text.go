package raster

import (
	"math"

	"example.com/kindling/internal/draw/font"
	"example.com/kindling/internal/draw/scene"
)

// mostPoints is how much of a line of text is gathered before it is drawn.
const mostPoints = 1 << 14

// text draws the letters that can be seen, a stretch at a time, so that a line of any length takes little memory.
func (c *canvas) text(f *scene.Figure, line scene.Matrix) {
	reach := 3 * f.Size * c.outline.zoom // no letter strays further from its origin
	width, height := float64(c.pixels.Rect.Dx()), float64(c.pixels.Rect.Dy())
	line = line.Times(scene.Matrix{A: f.Size, D: f.Size, F: f.Size * scene.Ascent})
	c.outline.reset(line)
	for r, at := range font.Line(f.Text) {
		letter := line.At(at.X, at.Y)
		if letter.E > -reach && letter.E < width+reach && letter.F > -reach && letter.F < height+reach {
			c.outline.glyph(r, letter)
		}
		if len(c.outline.points) > mostPoints {
			c.fillOutline()
			c.outline.reset(line)
		}
	}
}

func (o *outline) glyph(r rune, m scene.Matrix) {
	o.matrix = m
	pieces := int(min(1+math.Sqrt(o.zoom), 100))
	for _, loop := range font.Glyph(r) {
		for i, curve := range loop {
			from := loop[(i+len(loop)-1)%len(loop)].End
			for piece := 1; piece < pieces && curve.Control != curve.End; piece++ {
				t := float64(piece) / float64(pieces)
				o.add(mix(mix(from, curve.Control, t), mix(curve.Control, curve.End, t), t))
			}
			o.add(curve.End)
		}
		o.endLoop()
	}
}
