package studio

import (
	"fmt"
	"os"
	"testing"

	"example.com/kindling/internal/draw/font"
	"example.com/kindling/internal/draw/frame"
	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/picture"
)

// collage is valid in both languages, and inGo makes the same calls.
const collage = `placeImages(
  [rotate(33.3, overlay(text("Żółw 7", 18, "navy"), star(40, pen(2.5), "#f80"))),
   scaleXY(1.5, 0.7, besideAlign("bottom", circle(11.1, "outline", [10, 200, 30]), triangle(30, "solid", alpha("red", 0.4)))),
   freeze(flipVertical(polygon([[0, 0], [50, 10], [20, 45]], "solid", rgb(1, 2, 200))))],
  [[60, 60], [140.25, 70], [190, 20]],
  sceneLine(emptyScene(200, 120), 0, 110, 200, 90, pen(3), "seagreen"))`

func inGo() picture.Image {
	return picture.PlaceImages([]picture.Image{
		picture.Rotate(33.3, picture.Overlay(picture.Text("Żółw 7", 18, picture.Navy), picture.Star(40, picture.Pen(2.5), picture.Hex(0xff8800)))),
		picture.ScaleXY(1.5, 0.7, picture.BesideAlign(picture.Bottom,
			picture.Circle(11.1, picture.Outline, picture.RGB(10, 200, 30)), picture.Triangle(30, picture.Solid, picture.Red.Alpha(0.4)))),
		picture.Freeze(picture.FlipVertical(picture.Polygon([]picture.Point{{}, {X: 50, Y: 10}, {X: 20, Y: 45}}, picture.Solid, picture.RGB(1, 2, 200)))),
	}, []picture.Point{{X: 60, Y: 60}, {X: 140.25, Y: 70}, {X: 190, Y: 20}},
		picture.SceneLine(picture.EmptyScene(200, 120), 0, 110, 200, 90, picture.Pen(3), picture.SeaGreen))
}

// paintedByGo returns the PNG of a picture as a Go program's tab shows it.
func paintedByGo(t *testing.T, img picture.Image) string {
	painter, err := os.ReadFile("../../play/painter.js")
	if err != nil {
		t.Fatal(err)
	}
	return browsertest.NewTab(t).JSON(fmt.Sprintf(`(async () => {
		const {Painter, loadFont} = await import("data:text/javascript;base64," + %s);
		const bytes = (text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
		const canvas = document.body.appendChild(document.createElement("canvas"));
		await loadFont(bytes(%s));
		new Painter(canvas).paint(bytes(%s));
		return canvas.toDataURL();
	})()`, browsertest.Quote(painter), browsertest.Quote(font.File()), browsertest.Quote(new(frame.Encoder).Encode(img))))
}

func TestAPictureHasTheSamePixelsInEachLanguage(t *testing.T) {
	want := paintedByGo(t, inGo())
	inEachLanguage(t, func(s studio, _ func(python, javascript string) string) {
		s.run(collage)
		s.want("#studio-result", "")
		if s.JSON(`document.querySelector("#studio-picture").toDataURL()`) != want {
			s.t.Error("the pixels differ from Go's")
		}
	})
}

func TestPixelsGoToAListAndBack(t *testing.T) {
	inEachLanguage(t, func(s studio, pick func(python, javascript string) string) {
		s.run(`colors = imageToColorList(beside(square(1, "solid", "teal"), freeze(colorListToBitmap([[1, 2, 3]], 1, 1))))
` + pick("print", "console.log") + `(colors)
show(colorListToBitmap(imageToColorList(crop(0, 0, 30, 30, text("H", 30, "red"))), 30, 30))`)
		s.want("#studio-result", "")
		s.want("#studio-output", "[[0, 128, 128, 255], [1, 2, 3, 255]]")
		s.Want(`[...document.querySelector("#studio-picture").getContext("2d").getImageData(3, 20, 1, 1).data]`, "[255,0,0,255]")
	})
}
