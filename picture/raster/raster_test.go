package raster_test

import (
	"fmt"
	"image/png"
	"io"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
)

func ExampleRender() {
	pixels := raster.Render(picture.Circle(10, picture.Solid, picture.Red))
	fmt.Println(pixels.Bounds(), pixels.At(10, 10), pixels.At(0, 0))
	fmt.Println(png.Encode(io.Discard, pixels)) // give it a file to save the picture
	// Output:
	// (0,0)-(20,20) {255 0 0 255} {0 0 0 0}
	// <nil>
}

func ink(img picture.Image) (area float64) {
	pixels := raster.Render(img).Pix
	for i := 3; i < len(pixels); i += 4 {
		area += float64(pixels[i]) / 255
	}
	return area
}

func TestInkIsTheAreaOfTheShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, h := rapid.Float64Range(30, 700).Draw(t, "w"), rapid.Float64Range(30, 90).Draw(t, "h")
		p, angle := rapid.Float64Range(1, 9).Draw(t, "pen"), rapid.Float64Range(0, 360).Draw(t, "angle")
		solid, pen, black := picture.Solid, picture.Pen(p), picture.Black
		for _, c := range []struct {
			name string
			img  picture.Image
			area float64
		}{
			{"ellipse", picture.Ellipse(w, h, solid, black), math.Pi * w * h / 4},
			{"ring", picture.Circle(h, pen, black), math.Pi * (2*h - p) * p},
			{"frame", picture.Rectangle(w, h, pen, black), 2 * (w + h - 2*p) * p},
			{"rounded", picture.RoundedRectangle(w, h, 15, solid, black), w*h - (4-math.Pi)*15*15},
			{"triangle", picture.RightTriangle(w, h, solid, black), w * h / 2},
			{"line", picture.Line(w, -h, pen, black), math.Hypot(w, h)*p + math.Pi*p*p/4},
			{"quarter", picture.Crop(h, h, w+h, w+h, picture.Circle(h, solid, black)), math.Pi * h * h / 4},
			{"vast", picture.Crop(1e8, 1e8, w, h, picture.Circle(1e8, solid, black)), w * h},
		} {
			if got := ink(picture.Rotate(angle, c.img)); math.Abs(got/c.area-1) > 0.02 {
				t.Errorf("%s has %.1f of ink, want %.1f", c.name, got, c.area)
			}
		}
	})
}

func TestALongSteepEdgeDoesNotDrift(t *testing.T) {
	got := ink(picture.Rotate(90.875, picture.RightTriangle(187.5, 30, picture.Solid, picture.Black)))
	if want := 187.5 * 30 / 2; math.Abs(got/want-1) > 0.005 {
		t.Errorf("it has %.1f of ink, want %.1f", got, want)
	}
}

func TestATurnedLineKeepsItsWidth(t *testing.T) {
	if upright := picture.Rotate(45, picture.Line(30, -30, picture.Pen(9), picture.Black)); math.Abs(upright.Width()-9) > 1e-9 {
		t.Errorf("it is a %v", upright)
	}
}

func TestAnOutlineStaysInsideItsImage(t *testing.T) {
	for name, shape := range map[string]picture.Image{
		"triangle":  picture.RightTriangle(100, 100, picture.Pen(20), picture.Red),
		"thin pen":  picture.RightTriangle(100, 100, picture.Outline, picture.Red),
		"star":      picture.Star(40, picture.Pen(12), picture.Red),
		"thick pen": picture.Triangle(20, picture.Pen(50), picture.Red),
		"ellipse":   picture.Ellipse(200, 20, picture.Pen(8), picture.Red),
	} {
		for _, degrees := range []float64{0, 5, 45, 135} {
			turned := picture.Rotate(degrees, shape)
			withRoom := picture.Overlay(turned, picture.Scene(turned.Width()+60, turned.Height()+60, picture.Transparent))
			if got, want := ink(turned), ink(withRoom); math.Abs(got/want-1) > 0.002 {
				t.Errorf("%s at %v degrees shows %.0f of its %.0f pixels", name, degrees, got, want)
			}
		}
	}
}

func TestTooLargeIsRefused(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "at most 16384 pixels") {
			t.Error(got)
		}
	}()
	raster.Render(picture.EmptyScene(1e6, 1e6))
}

// A rectangle on whole pixels is drawn by a short cut, and one that is a hair off them is not.
func TestARoundedRectangleIsTheSameOnAndOffWholePixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		half := rapid.IntRange(1, 40)
		w, h := float64(2*half.Draw(t, "w")), float64(2*half.Draw(t, "h"))
		shape := picture.RoundedRectangle(w, h, rapid.Float64Range(0, min(w, h)/2).Draw(t, "radius"), picture.Solid, picture.Red.Alpha(0.5))
		at := func(x float64) []uint8 {
			return raster.Render(picture.PlaceImage(shape, x, 50, picture.EmptyScene(100, 100))).Pix
		}
		on, off := at(50), at(50.0001)
		for i := range on {
			if max(on[i], off[i])-min(on[i], off[i]) > 3 {
				t.Fatalf("pixel %d,%d is %d on whole pixels and %d off them", i/4%100, i/400, on[i], off[i])
			}
		}
	})
}
