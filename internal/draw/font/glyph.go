package font

import (
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"example.com/kindling/internal/draw/scene"
)

// Curve is a quadratic Bézier curve from the End of the one before it in its
// loop. It is straight if Control is End.
type Curve struct{ Control, End scene.Point }

// shape is a character at size 1.
type shape struct {
	loops [][]Curve
	ink   scene.Bounds
}

var (
	goRegular      = sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(goregular.TTF)) })
	liberationSans = sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(liberationsansregular.TTF)) })
	shapes         sync.Map // by character
)

// Find returns the font that draws a character, and its glyph there. Glyph 0 is a box.
func Find(r rune) (*sfnt.Font, sfnt.GlyphIndex) {
	glyph := must(goRegular().GlyphIndex(nil, r))
	if glyph == 0 && unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Inherited, unicode.Lm, unicode.Sc) && unicode.IsGraphic(r) {
		if glyph := must(liberationSans().GlyphIndex(nil, r)); glyph != 0 {
			return liberationSans(), glyph
		}
	}
	return goRegular(), glyph
}

// Glyph returns the loops of a character at size 1, with the start of its
// baseline at the origin. A character that the fonts lack is a box.
func Glyph(r rune) [][]Curve { return shapeOf(r).loops }

func shapeOf(r rune) *shape {
	known, found := shapes.Load(r)
	if !found {
		known, _ = shapes.LoadOrStore(r, readShape(Find(r)))
	}
	return known.(*shape)
}

func readShape(face *sfnt.Font, glyph sfnt.GlyphIndex) *shape {
	em := fixed.I(int(face.UnitsPerEm()))
	point := func(p fixed.Point26_6) scene.Point {
		return scene.Point{X: float64(p.X) / float64(em), Y: float64(p.Y) / float64(em)}
	}
	segments := must(face.LoadGlyph(nil, glyph, em, nil))
	var loops [][]Curve
	for _, segment := range segments {
		curve := Curve{point(segment.Args[0]), point(segment.Args[0])}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			loops = append(loops, nil)
		case sfnt.SegmentOpQuadTo:
			curve.End = point(segment.Args[1])
		}
		loops[len(loops)-1] = append(loops[len(loops)-1], curve)
	}
	ink := segments.Bounds()
	return &shape{loops, scene.Bounds{Min: point(ink.Min), Max: point(ink.Max)}}
}

// must is for reading the built-in fonts, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
