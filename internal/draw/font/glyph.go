package font

import (
	"sync"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"example.com/kindling/internal/draw/scene"
)

// Curve is a quadratic Bézier curve from the End of the one before it in its
// loop. It is straight if Control is End.
type Curve struct{ Control, End scene.Point }

var face = sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(goregular.TTF)) })

// Glyph returns the loops of a character at size 1, with the start of its
// baseline at the origin. A character that the font lacks is a box.
func Glyph(r rune) [][]Curve {
	em := fixed.I(int(face().UnitsPerEm()))
	point := func(p fixed.Point26_6) scene.Point {
		return scene.Point{X: float64(p.X) / float64(em), Y: float64(p.Y) / float64(em)}
	}
	var buffer sfnt.Buffer
	var loops [][]Curve
	for _, segment := range must(face().LoadGlyph(&buffer, must(face().GlyphIndex(&buffer, r)), em, nil)) {
		curve := Curve{point(segment.Args[0]), point(segment.Args[0])}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			loops = append(loops, nil)
		case sfnt.SegmentOpQuadTo:
			curve.End = point(segment.Args[1])
		}
		loops[len(loops)-1] = append(loops[len(loops)-1], curve)
	}
	return loops
}

// must is for reading the built-in font, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
