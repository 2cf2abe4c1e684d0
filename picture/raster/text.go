package raster

import (
	"math"

	"example.com/kindling/internal/draw/font"
	"example.com/kindling/internal/draw/scene"
)

func (o *outline) text(text string, size float64) {
	line := o.matrix
	pieces := int(min(1+math.Sqrt(size*o.zoom), 100))
	x := 0.0
	for _, r := range text {
		o.matrix = line.Times(scene.Matrix{A: size, D: size, E: x, F: size * scene.Ascent})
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
		x += size * scene.Advance(r)
	}
}
