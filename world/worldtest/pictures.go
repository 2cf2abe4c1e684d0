package worldtest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
)

// tolerance is how far, out of 255, two pixels may differ and count as equal.
// The soft edge of a shape depends a little on how it was made, and on the processor.
const tolerance = 12

// Equal reports whether two pictures have the same size and look the same,
// however they were made.
func Equal(a, b picture.Image) bool { return difference(raster.Render(a), raster.Render(b)) == "" }

// CheckPicture fails the test unless got and want are [Equal]. It then writes
// both, and an image of their difference, to the folder testdata/failed.
func CheckPicture(t testing.TB, got, want picture.Image) {
	t.Helper()
	compare(t, t.Name(), raster.Render(got), raster.Render(want), "")
}

// CheckGolden compares a picture with the file testdata/NAME.png, as
// [CheckPicture] does. If there is no such file it writes one, and fails the
// test that once so that you look at it. With KINDLING_UPDATE=1 in the
// environment it writes the file anew.
func CheckGolden(t testing.TB, name string, got picture.Image) {
	t.Helper()
	path := filepath.Join("testdata", strings.TrimSuffix(name, ".png")+".png")
	pixels := raster.Render(got)
	if os.Getenv("KINDLING_UPDATE") == "1" {
		write(t, path, pixels)
		return
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		write(t, path, pixels)
		t.Errorf("There was no picture to compare with, so this one is now %s.\nLook at it. If it is right, run the test again.", path)
		return
	}
	var want image.Image
	if err == nil {
		want, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		t.Errorf("%s cannot be read: %v", path, err)
		return
	}
	wantPixels := image.NewRGBA(want.Bounds())
	draw.Draw(wantPixels, wantPixels.Rect, want, image.Point{}, draw.Src)
	compare(t, t.Name()+"-"+name, pixels, wantPixels, "\nIf the new picture is right, delete "+path+" and run the test again.")
}

func compare(t testing.TB, name string, got, want *image.RGBA, advice string) {
	t.Helper()
	how := difference(got, want)
	if how == "" {
		return
	}
	stem := filepath.Join("testdata", "failed", strings.Map(safeInFileName, name))
	write(t, stem+"-got.png", got)
	write(t, stem+"-want.png", want)
	write(t, stem+"-diff.png", highlight(got, want))
	t.Errorf("The picture is not the one expected: %s.\n  got:        %[2]s-got.png\n  want:       %[2]s-want.png\n  difference: %[2]s-diff.png (in red)%s", how, stem, advice)
}

// difference says in words how two images differ, or returns "".
func difference(got, want *image.RGBA) string {
	if got.Rect != want.Rect {
		return fmt.Sprintf("it is %d by %d, and should be %d by %d", got.Rect.Dx(), got.Rect.Dy(), want.Rect.Dx(), want.Rect.Dy())
	}
	var area image.Rectangle
	count := 0
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if differ(got.RGBAAt(x, y), want.RGBAAt(x, y)) {
				count++
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if count == 0 {
		return ""
	}
	return fmt.Sprintf("it differs in %d of its pixels, from %d,%d to %d,%d", count, area.Min.X, area.Min.Y, area.Max.X-1, area.Max.Y-1)
}

func differ(a, b color.RGBA) bool {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) > tolerance
}

// highlight returns a pale copy of want, with red wherever got differs.
func highlight(got, want *image.RGBA) *image.RGBA {
	diff := image.NewRGBA(got.Rect.Union(want.Rect))
	draw.Draw(diff, diff.Rect, image.White, image.Point{}, draw.Src)
	draw.DrawMask(diff, diff.Rect, want, image.Point{}, image.NewUniform(color.Alpha{50}), image.Point{}, draw.Over)
	shared := got.Rect.Intersect(want.Rect)
	for y := range diff.Rect.Dy() {
		for x := range diff.Rect.Dx() {
			if !image.Pt(x, y).In(shared) || differ(got.RGBAAt(x, y), want.RGBAAt(x, y)) {
				diff.Set(x, y, picture.Red)
			}
		}
	}
	return diff
}

func write(t testing.TB, path string, img image.Image) {
	t.Helper()
	var data bytes.Buffer
	if err := errors.Join(png.Encode(&data, img), os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data.Bytes(), 0o644)); err != nil {
		t.Errorf("%s cannot be written: %v", path, err)
	}
}

func safeInFileName(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
		return r
	}
	return '_'
}
