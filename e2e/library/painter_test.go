package library

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"example.com/kindling/internal/draw/font"
	"example.com/kindling/internal/draw/frame"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/picturetest"
	"example.com/kindling/picture"
	"example.com/kindling/picture/raster"
	"example.com/kindling/picture/svg"
)

// easel is a page with the painter and nothing else.
type easel struct {
	*browsertest.Tab
	t       testing.TB
	encoder frame.Encoder
}

func newEasel(t testing.TB) *easel {
	source, err := os.ReadFile("../../play/painter.js")
	if err != nil {
		t.Fatal(err)
	}
	e := &easel{Tab: browsertest.NewTab(t), t: t, encoder: frame.Encoder{Stream: true}}
	e.Run(fmt.Sprintf(`(async () => {
		const {Painter, loadFont} = await import("data:text/javascript;base64," + %s);
		globalThis.bytes = text => Uint8Array.from(atob(text), c => c.charCodeAt(0));
		globalThis.png = canvas => canvas.toDataURL().split(",")[1];
		await loadFont(bytes(%s));
		globalThis.canvas = document.body.appendChild(document.createElement("canvas"));
		globalThis.painter = new Painter(canvas);
	})()`, browsertest.Quote(source), browsertest.Quote(font.File())))
	return e
}

func (e *easel) paint(img picture.Image, ratio float64) *image.RGBA {
	return e.pixels(fmt.Sprintf(`devicePixelRatio = %v; painter.paint(bytes(%s)); png(canvas)`, ratio, browsertest.Quote(e.encoder.Encode(img))))
}

func (e *easel) showSVG(img picture.Image, size image.Point) *image.RGBA {
	return e.pixels(fmt.Sprintf(`(async () => {
		const image = new Image(), canvas = Object.assign(document.createElement("canvas"), {width: %d, height: %d});
		image.src = "data:image/svg+xml;base64," + %s;
		await image.decode();
		canvas.getContext("2d").drawImage(image, 0, 0);
		return png(canvas);
	})()`, size.X, size.Y, browsertest.Quote(svg.Render(img))))
}

func (e *easel) pixels(script string) *image.RGBA {
	decoded, err := png.Decode(bytes.NewReader(browsertest.Eval[[]byte](e.Tab, script)))
	if err != nil {
		e.t.Fatal(err)
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels
}

// gap returns the greatest difference, out of 255, between the means of 5 by 5
// blocks. Anti-aliasing moves ink between neighbours; a wrong shape adds or removes it.
func gap(a, b *image.RGBA) int {
	const side = 5
	if a.Rect != b.Rect {
		return 255
	}
	worst := 0
	for y := 0; y < a.Rect.Dy(); y += 2 {
		for i := range a.Stride {
			sum := 0
			for row := y; row < min(y+side, a.Rect.Dy()); row++ {
				for at := row*a.Stride + i; at < row*a.Stride+min(i+4*side, a.Stride); at += 4 {
					sum += int(a.Pix[at]) - int(b.Pix[at])
				}
			}
			worst = max(worst, sum, -sum)
		}
	}
	return worst / (side * side)
}

// mostGap allows for a browser that moves text or a bitmap by half a pixel. An
// Outline missing from a picture that is scaled by 2 would make 102.
const mostGap = 60

func agree(t *testing.T, name string, got, want *image.RGBA) {
	t.Helper()
	if gap := gap(got, want); gap > mostGap {
		for suffix, pixels := range map[string]*image.RGBA{"-got.png": got, "-want.png": want} {
			var file bytes.Buffer
			_ = png.Encode(&file, pixels)
			_ = os.WriteFile(filepath.Join(t.ArtifactDir(), name+suffix), file.Bytes(), 0o644)
		}
		t.Errorf("%s differs from the PNG by %d of 255; -artifacts keeps the images", name, gap)
	}
}

func onWholePixels(img picture.Image) picture.Image {
	return picture.Overlay(img, picture.Scene(math.Ceil(img.Width())+4, math.Ceil(img.Height())+4, picture.Transparent))
}

func TestBrowserPNGAndSVGAgree(t *testing.T) {
	e := newEasel(t)
	first, _ := strconv.ParseUint(os.Getenv("RAPID_SEED"), 10, 32)
	for seed := first; seed < first+120; seed++ {
		img := onWholePixels(picture.Scale(2, picturetest.Random(seed)))
		want := raster.Render(img)
		agree(t, fmt.Sprint("canvas-", seed), e.paint(img, 1), want)
		agree(t, fmt.Sprint("svg-", seed), e.showSVG(img, want.Rect.Size()), want)
	}
}

func TestFrozenImagesAgree(t *testing.T) {
	e := newEasel(t)
	for seed := range uint64(12) {
		tile := picture.Freeze(onWholePixels(picture.Scale(2, picturetest.Random(seed))))
		pair := picture.Freeze(picture.BesideAlign(picture.Top, tile, picture.FlipVertical(tile)))
		img := picture.AboveAlign(picture.Left, pair, picture.Crop(5, 5, 40, 40, tile), onWholePixels(picture.Rotate(20, pair)))
		want := raster.Render(img)
		agree(t, fmt.Sprint("svg-", seed), e.showSVG(img, want.Rect.Size()), want)
		agree(t, fmt.Sprint("canvas-", seed), e.paint(img, 1), want)
		// This frame leaves the frozen images out, as the painter has them.
		agree(t, fmt.Sprint("sharper-", seed), e.paint(img, 1.5), raster.Render(picture.Scale(1.5, img)))
	}
}

func board(tile picture.Image, columns, rows int, shift float64) picture.Image {
	side := tile.Width()
	scene := picture.Scene(side*float64(columns-1), side*float64(rows-1), picture.Transparent)
	for i := range columns * rows {
		scene = picture.PlaceImage(tile, float64(i%columns)*side+shift, float64(i/columns)*side+shift, scene)
	}
	return scene
}

func TestFrozenTilesHaveNoSeams(t *testing.T) {
	e := newEasel(t)
	img := board(picture.Freeze(picture.Square(33.5, picture.Solid, picture.Black)), 9, 9, 0.25)
	for _, ratio := range []float64{1, 1.25, 1.5, 3} {
		for name, pixels := range map[string]*image.RGBA{"canvas": e.paint(img, ratio), "PNG": raster.Render(picture.Scale(ratio, img))} {
			if width := pixels.Rect.Dx(); width != int(268*ratio) || !pixels.Opaque() {
				t.Errorf("%s at ratio %v: %d pixels wide, without seams: %v", name, ratio, width, pixels.Opaque())
			}
		}
	}
}

func TestOddPicturesPaint(t *testing.T) {
	e := newEasel(t)
	deep := picture.EmptyScene(50, 50)
	for i := range 100_000 {
		deep = picture.PlaceImage(picture.Square(2, picture.Solid, picture.Red), float64(i%60), 25, deep)
	}
	for name, img := range map[string]picture.Image{
		"empty": {},
		"deep":  deep,
		"zero":  picture.Beside(picture.Circle(0, picture.Outline, picture.Red), picture.Text("", 0, picture.Red), picture.Square(9, picture.Pen(0), picture.Red)),
		"dot":   picture.Beside(picture.Line(0, 0, picture.Pen(30), picture.Red), picture.ScenePolygon(picture.EmptyScene(30, 30), make([]picture.Point, 3), picture.Pen(30), picture.Blue)),
		"small": picture.Scale(200, picture.Text("Hello", 0.2, picture.Red)),
		"large": picture.Scale(0.002, picture.Text("Hello", 30_000, picture.Red)),
		"far":   picture.PlaceImage(picture.Circle(1e4, picture.Solid, picture.Red), 1e4+20, 25, picture.EmptyScene(50, 50)),
	} {
		agree(t, name, e.paint(img, 1), raster.Render(img))
	}
}
