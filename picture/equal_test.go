package picture_test

import (
	"bytes"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"example.com/kindling/internal/draw/frame"
	p "example.com/kindling/picture"
	"example.com/kindling/picture/raster"
	"example.com/kindling/picture/svg"
	"example.com/kindling/world/worldtest"
)

func TestOneShapeMadeInTwoWaysIsEqual(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side, k := float64(rapid.IntRange(1, 40).Draw(t, "side")), float64(rapid.IntRange(2, 4).Draw(t, "factor"))
		mode := rapid.SampledFrom([]p.Mode{p.Solid, p.Outline, p.Pen(3)}).Draw(t, "mode")
		c, thin := p.Teal, p.Outline
		for law, pair := range map[string][2]p.Image{
			"no width":         {p.Crop(0, 0, 0, 8, p.Square(side, mode, c)), p.Rectangle(0, 8, mode, c)},
			"no height":        {p.PlaceImage(p.Square(side, mode, c), 0, 0, p.Scene(8, 0, c)), p.Rectangle(8, 0, mode, c)},
			"scaled circle":    {p.Scale(k, p.Circle(side, thin, c)), p.Circle(k*side, thin, c)},
			"shrunk square":    {p.Scale(1/k, p.Square(k*side, thin, c)), p.Square(side, thin, c)},
			"scaled star":      {p.Scale(k, p.Star(side, thin, c)), p.Star(k*side, thin, c)},
			"scaled scene":     {p.Scale(k, p.EmptyScene(side, 9)), p.EmptyScene(k*side, k*9)},
			"scaled pen":       {p.Scale(k, p.Triangle(side, p.Pen(2), c)), p.Triangle(k*side, p.Pen(2*k), c)},
			"stretched circle": {p.ScaleXY(k, 1, p.Circle(side, thin, c)), p.Ellipse(2*k*side, 2*side, thin, c)},
			"four sides":       {p.RegularPolygon(side, 4, mode, c), p.Square(side, mode, c)},
			"diamond":          {p.Rhombus(side, 90, mode, c), p.Rotate(45, p.Square(side, mode, c))},
			"four corners":     {p.Polygon([]p.Point{{0, 0}, {0, 9}, {side, 9}, {side, 0}}, mode, c), p.Rectangle(side, 9, mode, c)},
			"turned star":      {p.Rotate(72, p.Star(side, mode, c)), p.Star(side, mode, c)},
			"turned triangle":  {p.Rotate(120, p.Triangle(side, mode, c)), p.IsoscelesTriangle(side, 60, mode, c)},
			"three sides":      {p.TriangleSSS(5*side, 4*side, 3*side, mode, c), p.FlipVertical(p.RightTriangle(3*side, 4*side, mode, c))},
		} {
			if !worldtest.Equal(pair[0], pair[1]) {
				t.Errorf("%s: the two differ", law)
			}
		}
	})
}

func TestTheOtherPlacings(t *testing.T) {
	r, b := square(1, p.Red), square(2, p.Blue)
	for want, img := range map[string]p.Image{
		"bb./bbr":     p.UnderlayXY(b, 2, 1, r),
		"br/bb":       p.UnderlayAlign(p.Right, p.Top, b, r),
		"r../.bb/.bb": p.UnderlayOffset(b, -1.5, -1.5, r),
		"bb/bb/.r":    p.UnderlayAlignOffset(p.Right, p.Bottom, b, 0, 1, r),
		".r/bb/bb":    p.OverlayAlignOffset(p.Right, p.Top, r, 0, 1, b),
		"bb/rb":       p.PutImage(r, 0.5, 0.5, b),
		"bb/br":       p.PlaceImagesAlign([]p.Image{r}, []p.Point{{1, 1}}, p.Left, p.Top, b),
		"br":          p.CropAlign(p.Right, p.Bottom, 2, 1, p.UnderlayXY(b, 2, 1, r)),
		"rr/rr":       p.ColorFrame(p.Red, b),
		"r./.b":       p.ColorListToBitmap([]p.Color{p.Red, {}, {}, p.Blue}, 2, 2),
	} {
		if got := sketch(img); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	large := p.Text("g", 40, p.Black)
	if row := p.BesideAlign(p.Baseline, large, square(50, p.Red)); row.Baseline() != 50 || row.Height() != 50+large.Height()-large.Baseline() {
		t.Errorf("a %v with its baseline at %v", row, row.Baseline())
	}
}

func TestPixelsComeBackFromAList(t *testing.T) {
	colors := []p.Color{p.Tomato.Alpha(0.1), p.Teal, p.Gold, p.Transparent, p.Black, p.White}
	bitmap := p.ColorListToBitmap(colors, 3, 2)
	if got := raster.ImageToColorList(bitmap); !slices.Equal(got, colors) {
		t.Error(got)
	}
	if got := raster.ImageToColorList(p.Crop(1, 0, 2, 1, bitmap)); !slices.Equal(got, colors[1:3]) {
		t.Error(got)
	}
}

func TestAFrozenImageCountsAsOneAtEveryLevel(t *testing.T) {
	img := square(1, p.Red)
	for range 12 {
		img = p.Freeze(p.Overlay(slices.Repeat([]p.Image{img}, 4000)...))
	}
	new(frame.Encoder).Encode(img)
	if got := sketch(img); got != "r" {
		t.Error(got)
	}
}

func TestAVeryLongLineTakesLittleMemory(t *testing.T) {
	line := p.Text(strings.Repeat("Kindling ", 20_000), 20, p.Black)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := p.Crop(0, 0, 300, 20, line)
	raster.Render(p.Above(start, p.Scale(300/line.Width(), line)))
	runtime.ReadMemStats(&after)
	if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 50 {
		t.Errorf("drawing it took %d MB", used)
	}
	if !worldtest.Equal(start, p.Crop(0, 0, 300, 20, p.Text(strings.Repeat("Kindling ", 5), 20, p.Black))) {
		t.Error("it begins unlike a short line")
	}
}

func TestLatinGreekAndCyrillicHaveNoBoxes(t *testing.T) {
	text := func(s string) p.Image { return p.Text(s, 20, p.Black) }
	_, box, _ := bytes.Cut(svg.Render(text("世")), []byte("<path"))
	box, _, _ = bytes.Cut(box, []byte("/>"))
	for _, words := range []string{"Tiếng Việt: Đường phố ở Huế ₫", "Қазақша әғқңөұүһі ӘҒҚҢӨҰҮҺ", "за́мок", "Ọ̀yọ́ ɛɔŋ", "Oʻzbek", "ἀρχῇ"} {
		if bytes.Contains(svg.Render(text(words)), box) {
			t.Errorf("%s has a box", words)
		}
		if !worldtest.Equal(text(norm.NFD.String(words)), text(norm.NFC.String(words))) {
			t.Errorf("%s depends on how its accents are written", words)
		}
	}
	if stressed, plain := text("а́"), text("а"); stressed.Width() != plain.Width() || worldtest.Equal(stressed, plain) {
		t.Error("an accent takes room, or is not drawn")
	}
}
