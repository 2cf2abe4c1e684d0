package picture_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/internal/testkit/picturetest"
	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
	"example.com/kindling/world/worldtest"
)

// evaluate builds the picture for a 2htdp expression, written as JSON without modes and colors.
func evaluate(expression any) picture.Image {
	list := expression.([]any)
	var n []float64
	var images []picture.Image
	var x picture.XAlign
	var y picture.YAlign
	for _, argument := range list[1:] {
		switch argument := argument.(type) {
		case float64:
			n = append(n, argument)
		case string:
			x += map[string]picture.XAlign{"left": picture.Left, "right": picture.Right}[argument]
			y += map[string]picture.YAlign{"top": picture.Top, "bottom": picture.Bottom}[argument]
		default:
			images = append(images, evaluate(argument))
		}
	}
	solid, red := picture.Solid, picture.Red
	return map[string]func() picture.Image{
		"circle":            func() picture.Image { return picture.Circle(n[0], solid, red) },
		"rectangle":         func() picture.Image { return picture.Rectangle(n[0], n[1], solid, red) },
		"ellipse":           func() picture.Image { return picture.Ellipse(n[0], n[1], solid, red) },
		"triangle":          func() picture.Image { return picture.Triangle(n[0], solid, red) },
		"star":              func() picture.Image { return picture.Star(n[0], solid, red) },
		"empty-scene":       func() picture.Image { return picture.EmptyScene(n[0], n[1]) },
		"beside":            func() picture.Image { return picture.Beside(images...) },
		"above":             func() picture.Image { return picture.Above(images...) },
		"overlay":           func() picture.Image { return picture.Overlay(images...) },
		"overlay/xy":        func() picture.Image { return picture.OverlayXY(images[0], n[0], n[1], images[1]) },
		"beside/align":      func() picture.Image { return picture.BesideAlign(y, images...) },
		"above/align":       func() picture.Image { return picture.AboveAlign(x, images...) },
		"overlay/align":     func() picture.Image { return picture.OverlayAlign(x, y, images...) },
		"place-image":       func() picture.Image { return picture.PlaceImage(images[0], n[0], n[1], images[1]) },
		"place-image/align": func() picture.Image { return picture.PlaceImageAlign(images[0], n[0], n[1], x, y, images[1]) },
		"scale":             func() picture.Image { return picture.Scale(n[0], images[0]) },
		"rotate":            func() picture.Image { return picture.Rotate(n[0], images[0]) },
		"crop":              func() picture.Image { return picture.Crop(n[0], n[1], n[2], n[3], images[0]) },

		"rhombus":                func() picture.Image { return picture.Rhombus(n[0], n[1], solid, red) },
		"isosceles-triangle":     func() picture.Image { return picture.IsoscelesTriangle(n[0], n[1], solid, red) },
		"triangle/sss":           func() picture.Image { return picture.TriangleSSS(n[0], n[1], n[2], solid, red) },
		"triangle/ass":           func() picture.Image { return picture.TriangleASS(n[0], n[1], n[2], solid, red) },
		"triangle/sas":           func() picture.Image { return picture.TriangleSAS(n[0], n[1], n[2], solid, red) },
		"triangle/ssa":           func() picture.Image { return picture.TriangleSSA(n[0], n[1], n[2], solid, red) },
		"triangle/aas":           func() picture.Image { return picture.TriangleAAS(n[0], n[1], n[2], solid, red) },
		"triangle/asa":           func() picture.Image { return picture.TriangleASA(n[0], n[1], n[2], solid, red) },
		"triangle/saa":           func() picture.Image { return picture.TriangleSAA(n[0], n[1], n[2], solid, red) },
		"star-polygon":           func() picture.Image { return picture.StarPolygon(n[0], int(n[1]), int(n[2]), solid, red) },
		"radial-star":            func() picture.Image { return picture.RadialStar(int(n[0]), n[1], n[2], solid, red) },
		"wedge":                  func() picture.Image { return picture.Wedge(n[0], n[1], solid, red) },
		"pulled-regular-polygon": func() picture.Image { return picture.PulledRegularPolygon(n[0], int(n[1]), n[2], n[3], solid, red) },
		"add-curve": func() picture.Image {
			return picture.AddCurve(images[0], n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], solid, red)
		},
		"add-solid-curve": func() picture.Image {
			return picture.AddSolidCurve(images[0], n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], red)
		},
		"scene+curve": func() picture.Image {
			return picture.SceneCurve(images[0], n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], solid, red)
		},
		"underlay/xy":           func() picture.Image { return picture.UnderlayXY(images[0], n[0], n[1], images[1]) },
		"underlay/offset":       func() picture.Image { return picture.UnderlayOffset(images[0], n[0], n[1], images[1]) },
		"underlay/align":        func() picture.Image { return picture.UnderlayAlign(x, y, images...) },
		"underlay/align/offset": func() picture.Image { return picture.UnderlayAlignOffset(x, y, images[0], n[0], n[1], images[1]) },
		"overlay/align/offset":  func() picture.Image { return picture.OverlayAlignOffset(x, y, images[0], n[0], n[1], images[1]) },
		"crop/align":            func() picture.Image { return picture.CropAlign(x, y, n[0], n[1], images[0]) },
		"put-image":             func() picture.Image { return picture.PutImage(images[0], n[0], n[1], images[1]) },
	}[list[0].(string)]()
}

func TestSizesMatch2htdp(t *testing.T) {
	checkSizes(t, "../testdata/cases/picture-sizes.json", 1e-9)
	checkSizes(t, "testdata/more-sizes.json", 0.1) // both sides draw a curve as straight pieces
}

func checkSizes(t *testing.T, file string, tolerance float64) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Expr   any
		Width  float64 `json:"exact_width"`
		Height float64 `json:"exact_height"`
	}
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatal(len(cases), err)
	}
	for _, c := range cases {
		if fmt.Sprint(c.Expr) == "[rotate 45 [crop 0 0 10 10 [circle 10]]]" {
			c.Width = c.Height // a cropped image turns as its rectangle: see docs/from-2htdp.md
		}
		if img := evaluate(c.Expr); math.Abs(img.Width()-c.Width)+math.Abs(img.Height()-c.Height) > tolerance {
			t.Errorf("%v is a %v, want %v by %v", c.Expr, img, c.Width, c.Height)
		}
	}
}

func square(side float64, c picture.Color) picture.Image {
	return picture.Square(side, picture.Solid, c)
}

// sketch writes a picture with a character for each pixel.
func sketch(img picture.Image) (text string) {
	pixels := raster.Render(img)
	names := map[color.RGBA]string{{}: ".", {255, 0, 0, 255}: "r", {0, 0, 255, 255}: "b", {0, 0, 0, 255}: "#", {255, 255, 255, 255}: "w"}
	for y := range pixels.Rect.Dy() {
		text += "/"
		for x := range pixels.Rect.Dx() {
			text += names[pixels.RGBAAt(x, y)]
		}
	}
	return text[1:]
}

func TestWhereThingsGo(t *testing.T) {
	r, b := square(1, picture.Red), square(3, picture.Blue)
	flag := picture.BesideAlign(picture.Top, r, square(2, picture.Blue))
	bitmap := image.NewRGBA(image.Rect(5, 5, 7, 6))
	bitmap.Set(6, 5, picture.Red)
	copied := picture.Bitmap(bitmap)
	bitmap.Set(5, 5, picture.Blue)
	for want, img := range map[string]picture.Image{
		".bbb/rbbb/.bbb":      picture.Beside(r, b),
		"..r/bbb/bbb/bbb":     picture.AboveAlign(picture.Right, r, b),
		"bbb/brb/bbb":         picture.Overlay(r, b),
		"bbb/bbb/bbb":         picture.Underlay(r, b),
		"bbb/bbb/rbb":         picture.OverlayAlign(picture.Left, picture.Bottom, r, b),
		"r.../.bbb/.bbb/.bbb": picture.OverlayXY(r, 1, 1, b),
		"bbb./bbbr/bbb.":      picture.OverlayOffset(r, -2, 0, b),
		"####/#ww#/####":      picture.EmptyScene(4, 3),
		"rbb./bbb./bbb.":      picture.Beside(picture.PlaceImage(square(2, picture.Red), 0, 0, b), square(1, picture.Transparent)),
		"bbb/bbr/bbb":         picture.PlaceImageAlign(r, 3, 1, picture.Right, picture.Top, b),
		"rb":                  picture.PlaceImages([]picture.Image{r, b}, []picture.Point{{0.5, 0.5}, {1, 0}}, picture.Scene(2, 1, picture.White)),
		"bb/bb/r.":            picture.Rotate(90, flag),
		"bbr/bb.":             picture.FlipHorizontal(flag),
		".bb/rbb":             picture.FlipVertical(flag),
		"rrbbbb/..bbbb":       picture.ScaleXY(2, 1, flag),
		".rb":                 picture.Crop(-1, 0, 3, 1, flag),
		"rbb/.bb":             picture.Freeze(flag),
		"bbrr/bbrr/bbb.":      picture.AddPolygon(b, []picture.Point{{2, 0}, {4, 0}, {4, 2}, {2, 2}}, picture.Solid, picture.Red),
		"bbb/rrr/bbb":         picture.SceneLine(b, -5, 1.5, 9, 1.5, picture.Solid, picture.Red),
		"###/#b#/###":         picture.Frame(b),
		".r":                  copied,
	} {
		if got := sketch(img); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	dot := square(1, picture.Red)
	for want, bad := range map[string]func(){
		"Circle: radius must be 0 or more, but it is -5":                                    func() { picture.Circle(-5, picture.Solid, picture.Red) },
		"EmptyScene: height must be 0 or more, but it is -0.5":                              func() { picture.EmptyScene(1, -0.5) },
		"PlaceImage: y must be a number between minus and plus a billion, but it is NaN":    func() { picture.PlaceImage(dot, 0, math.NaN(), dot) },
		"Rotate: degrees must be a number between minus and plus a billion, but it is +Inf": func() { picture.Rotate(math.Inf(1), dot) },
		"RGB: green must be from 0 to 255, but it is 256":                                   func() { picture.RGB(0, 256, 0) },
		"Color.Alpha: opacity must be from 0 to 1, but it is 128":                           func() { picture.Red.Alpha(128) },
		"Polygon: the number of points must be 3 or more, but it is 0":                      func() { picture.Polygon(nil, picture.Solid, picture.Red) },
		"BesideAlign: the y alignment must be Top, Middle, Bottom or Baseline, but it is 7": func() { picture.BesideAlign(7, dot) },
		"Bitmap: source must be an image, but it is nil":                                    func() { picture.Bitmap(nil) },
		"Overlay: the number of shapes in an image must be at most ten million, but it is 16777216": func() {
			for img := dot; ; {
				img = picture.Overlay(img, img)
			}
		},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); got != "picture."+want {
					t.Errorf(" got %s\nwant picture.%s", got, want)
				}
			}()
			bad()
		}()
	}
}

func TestLawsOfPictures(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := picturetest.Random(rapid.Uint64().Draw(t, "a")), picturetest.Random(rapid.Uint64().Draw(t, "b"))
		angle := rapid.Float64Range(-720, 720).Draw(t, "angle")
		if back := picture.Rotate(-angle, picture.Rotate(angle, a)); math.Abs(back.Width()-a.Width())+math.Abs(back.Height()-a.Height()) > 1e-6 {
			t.Errorf("a %v turned there and back is a %v", a, back)
		}
		whole := picture.Crop(0, 0, math.Ceil(a.Width()), math.Ceil(a.Height()), a)
		for law, pair := range map[string][2]picture.Image{
			"two flips":        {picture.FlipHorizontal(picture.FlipHorizontal(a)), a},
			"half a turn":      {picture.Rotate(180, whole), picture.FlipVertical(picture.FlipHorizontal(whole))},
			"the empty image":  {picture.Beside(picture.Image{}, a), a},
			"underlay":         {picture.Underlay(a, b), picture.Overlay(b, a)},
			"scaling and back": {picture.Scale(0.25, picture.Scale(4, a)), a},
			"freezing":         {picture.Freeze(whole), whole},
		} {
			if !worldtest.Equal(pair[0], pair[1]) {
				t.Errorf("%s changed the picture", law)
			}
		}
	})
}

func TestDeepPicturesNeedNoDeepStack(t *testing.T) {
	placed, frozen := picture.EmptyScene(4, 4), picture.EmptyScene(4, 4)
	for range 100_000 {
		placed = picture.PlaceImage(square(2, picture.Red), 4, 1, placed)
		frozen = picture.Freeze(picture.PlaceImage(square(2, picture.Red), 4, 1, frozen))
	}
	for _, img := range []picture.Image{placed, frozen} {
		if got := sketch(picture.Rotate(180, picture.Overlay(img, picture.Image{}))); got != "####/#ww#/rww#/r###" {
			t.Error(got)
		}
	}
}
