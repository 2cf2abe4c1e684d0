package picture_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
	"example.com/kindling/picture/svg"
	"example.com/kindling/world"
)

// oddImage composes pictures from numbers at the edge of what is allowed.
func oddImage(random *world.Rand, depth int) picture.Image {
	numbers := []float64{0, 5e-324, 1e-300, 1e-9, 0.01, 0.5, 1, 1, 2, 7, 7, 30, 90, 1e4, 1e9}
	size := func() float64 { return numbers[random.Int(len(numbers))] }
	place := func() float64 { return size() * float64(random.Between(-1, 1)) }
	mode, red := []picture.Mode{picture.Solid, picture.Pen(size())}[random.Int(2)], picture.Red
	inner := func() picture.Image { return oddImage(random, depth-1) }
	makers := []func() picture.Image{
		func() picture.Image { return picture.Ellipse(size(), size(), mode, red) },
		func() picture.Image { return picture.RoundedRectangle(size(), size(), size(), mode, red) },
		func() picture.Image { return picture.Rectangle(size(), size(), mode, red) },
		func() picture.Image { return picture.RightTriangle(size(), size(), mode, red) },
		func() picture.Image { return picture.Star(size(), mode, red) },
		func() picture.Image { return picture.Line(place(), place(), mode, red) },
		func() picture.Image { return picture.Text("Ag\n世", size(), red) },
		func() picture.Image { return picture.Bitmap(image.NewGray(image.Rect(0, 0, random.Int(3), 2))) },
	}
	if depth > 0 {
		makers = []func() picture.Image{
			func() picture.Image { return picture.ScaleXY(size(), size(), inner()) },
			func() picture.Image { return picture.Scale(size(), inner()) },
			func() picture.Image { return picture.Rotate(place(), inner()) },
			func() picture.Image { return picture.Crop(place(), place(), size(), size(), inner()) },
			func() picture.Image { return picture.Freeze(inner()) },
			func() picture.Image { return picture.FlipVertical(inner()) },
			func() picture.Image { return picture.PlaceImage(inner(), place(), place(), inner()) },
			func() picture.Image { return picture.AddLine(inner(), place(), place(), place(), place(), mode, red) },
		}
	}
	return makers[random.Int(len(makers))]()
}

// checkDrawable fails unless a picture is drawn, or is refused by the function that makes it.
func checkDrawable(t *testing.T, name string, build func() picture.Image) {
	t.Helper()
	defer func() {
		if cause := recover(); cause != nil && !strings.HasPrefix(fmt.Sprint(cause), "picture.") {
			t.Errorf("%s: %v", name, cause)
		}
	}()
	img := picture.PlaceImage(build(), 10, 10, picture.EmptyScene(20, 20))
	raster.Render(img)
	if file := svg.Render(img); bytes.Contains(file, []byte("NaN")) || bytes.Contains(file, []byte("Inf")) {
		t.Errorf("%s: the SVG has a number that is not finite", name)
	}
}

func TestOddNumbersAreDrawnOrRefused(t *testing.T) {
	for seed := range uint64(3000) {
		random := world.NewRand(seed)
		checkDrawable(t, fmt.Sprint("seed ", seed), func() picture.Image { return oddImage(&random, random.Int(6)) })
	}
}

func TestZoomingForEver(t *testing.T) {
	for _, factor := range []float64{0.5, 2} {
		img := picture.Overlay(picture.Circle(5, picture.Outline, picture.Red), picture.Bitmap(image.NewGray(image.Rect(0, 0, 9, 9))))
		for range 1200 {
			img = picture.PlaceImage(picture.Scale(factor, img), 10, 10, picture.Scene(20, 20, picture.Transparent))
		}
		checkDrawable(t, fmt.Sprint("scaled by ", factor), func() picture.Image { return img })
	}
}

func TestInvisibleMarksTakeNoRoom(t *testing.T) {
	if got, want := picture.Text("\ufeffa\u200bb\r", 20, picture.Red), picture.Text("ab", 20, picture.Red); got.Width() != want.Width() {
		t.Errorf("it is a %v, want a %v", got, want)
	}
}

func TestTheEmptyImageTakesNoRoomWhenTurned(t *testing.T) {
	ball := picture.Circle(10, picture.Solid, picture.Red)
	if got := picture.Rotate(45, picture.BesideAlign(picture.Top, picture.Image{}, ball)); math.Abs(got.Width()-20)+math.Abs(got.Height()-20) > 1e-9 {
		t.Errorf("it is a %v", got)
	}
}
