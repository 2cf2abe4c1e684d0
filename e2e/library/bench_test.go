package library

import (
	"fmt"
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
	"example.com/kindling/internal/testkit/picturetest"
	"example.com/kindling/picture"
)

// BenchmarkPaint times the painter alone. Reading a pixel back makes the browser finish the drawing.
func BenchmarkPaint(b *testing.B) {
	tile := picture.Freeze(picture.Overlay(picture.Star(14, picture.Solid, picture.Gold), picture.Square(24, picture.Solid, picture.Navy)))
	for _, c := range []struct {
		name  string
		img   picture.Image
		ratio float64
	}{
		{"10000 shapes", picturetest.Crowd(0), 1},
		{"1000 tiles", board(tile, 40, 25, 0), 1},
		{"1000 tiles at ratio 1.5", board(tile, 40, 25, 0), 1.5},
		{"1000 tiles at ratio 3", board(tile, 40, 25, 0), 3},
	} {
		b.Run(c.name, func(b *testing.B) {
			e := newEasel(b)
			e.Run(fmt.Sprintf(`devicePixelRatio = %v; globalThis.frame = bytes(%s); painter.paint(frame)`, c.ratio, browsertest.Quote(e.encoder.Encode(c.img))))
			for b.Loop() {
				e.Run(`for (let i = 0; i < 10; i++) { painter.paint(frame); canvas.getContext("2d").getImageData(0, 0, 1, 1) }`)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(10*b.N), "ms/frame")
		})
	}
}

// BenchmarkLiveTab counts the frames of 10,000 shapes that reach the screen from "go run", at 60 ticks a second.
func BenchmarkLiveTab(b *testing.B) { countFrames(b, open(b, "crowd")) }

// BenchmarkExportedPage counts them when the same program runs inside the page.
func BenchmarkExportedPage(b *testing.B) {
	tab, _ := openExported(b, "testdata/crowd")
	countFrames(b, tab)
}

func countFrames(b *testing.B, tab *browsertest.Tab) {
	tab.Run(`globalThis.count = 0; new MutationObserver(() => count++).observe(document.getElementById("tick"), {childList: true})`)
	for b.Loop() {
		tab.Run(`new Promise(done => setTimeout(done, 3000))`)
	}
	b.ReportMetric(browsertest.Eval[float64](tab, "count")/b.Elapsed().Seconds(), "frames/s")
}
