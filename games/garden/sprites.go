package garden

import (
	"math"
	"strconv"
	"sync"

	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

var (
	hex  = picture.Hex
	ink  = hex(0x33261a)
	bark = hex(0x4a2c12)
)

// look holds the sprites that differ between the light theme and the dark.
type look struct {
	lawn        [2][4]picture.Image // by square of the chequer, then by tuft
	faint       picture.Color       // the line in which the goal is drawn
	wantedSeeds [mostDrawn + 1]picture.Image
	wantedFence picture.Image
	wantedPaint [len(colorNames)]picture.Image
}

var looks = art.Themed(func(dark bool) *look {
	greens, blade, l := [2]int{0xdcefbe, 0xd0e8ad}, hex(0xa9cf7f), &look{faint: hex(0x4c6b35)}
	if dark {
		greens, blade, l.faint = [2]int{0x16261d, 0x1b2e23}, hex(0x2a4734), hex(0xa3c9a0)
	}
	for square, green := range greens {
		for i, at := range []picture.Point{{X: 11, Y: 39}, {X: 37, Y: 15}, {X: 35, Y: 40}} {
			tuft := art.Path(blade, 1.4, at.X-4, at.Y-4, at.X-1.5, at.Y, at.X, at.Y-6, at.X+1.5, at.Y, at.X+4, at.Y-4)
			l.lawn[square][i] = art.Tile(art.Fill(hex(green)), tuft)
		}
		l.lawn[square][3] = art.Tile(art.Fill(hex(green)))
	}
	l.wantedSeeds[0] = dottedRing(l.faint)
	for count := 1; count <= mostDrawn; count++ {
		l.wantedSeeds[count] = bed(count, l.faint)
	}
	l.wantedFence = art.Tile(append(dashes(l.faint, 21, 5, 21, 43), dashes(l.faint, 27, 5, 27, 43)...)...)
	for color := range l.wantedPaint {
		l.wantedPaint[color] = paintOutline(Color(color), l.faint)
	}
	return l
})

func (l *look) lawnAt(p grid.Point) picture.Image {
	return l.lawn[(p.X+p.Y)%2][min((p.X*5+p.Y*3+p.X*p.Y)%7, 3)]
}

// dashes draws a dashed line.
func dashes(color picture.Color, x1, y1, x2, y2 float64) []art.Stroke {
	const count = 4
	dx, dy := (x2-x1)/count, (y2-y1)/count
	var strokes []art.Stroke
	for i := 0.0; i < count; i++ {
		strokes = append(strokes, art.Path(color, 1.6, x1+dx*(i+0.22), y1+dy*(i+0.22), x1+dx*(i+0.78), y1+dy*(i+0.78)))
	}
	return strokes
}

// mostDrawn is the most seeds that are drawn one by one. A badge gives the number.
const mostDrawn = 3

// seedPlaces are where the seeds of a pile lie, by their number.
var seedPlaces = [mostDrawn + 1][]picture.Point{
	1: {{X: 24, Y: 25}},
	2: {{X: 17, Y: 24}, {X: 30, Y: 27}},
	3: {{X: 23, Y: 18}, {X: 15.5, Y: 30}, {X: 30, Y: 30}},
}

// seedShape is a drop, grown by some pixels on each side.
func seedShape(color picture.Color, at picture.Point, grow float64) art.Stroke {
	x, y, side, tip, foot := at.X, at.Y, 8+grow*1.2, 10+grow*1.6, 9+grow
	return art.Blob(color, x+2, y-tip, x+2, y-tip, x+side, y, x+side*0.6, y+foot, x-side*0.9, y+foot*0.9, x-side, y-1)
}

func seed(at picture.Point) []art.Stroke {
	return []art.Stroke{
		seedShape(bark, at, 1.5), seedShape(hex(0xe09a3e), at, 0),
		art.Path(hex(0xffe2ad), 1.7, at.X-1, at.Y-3.5, at.X-3.6, at.Y+0.5, at.X-3.2, at.Y+3.5),
		art.Path(hex(0xa8641f), 1.4, at.X+2.4, at.Y-2, at.X+2.8, at.Y+2, at.X+1, at.Y+5.5),
	}
}

var piles = sync.OnceValue(func() (piles [mostDrawn + 1]picture.Image) {
	for count := 1; count <= mostDrawn; count++ {
		strokes := []art.Stroke{art.Oval(picture.Black.Alpha(0.18), 23.5, 33+2*float64(count), 10+8*float64(count), 6)}
		for _, at := range seedPlaces[count] {
			strokes = append(strokes, seed(at)...)
		}
		piles[count] = art.Tile(strokes...)
	}
	return piles
})

// sprout shows that a cell has just the seeds that the goal wants.
var sprout = sync.OnceValue(func() picture.Image {
	leaf, edge := hex(0x4cc94f), hex(0x1c6126)
	return art.Tile(
		art.Path(edge, 2.2, 25, 19, 25.5, 11),
		art.Blob(edge, 26, 13, 26, 13, 25, 3, 13, 3, 13, 3, 15, 15), art.Blob(leaf, 24.5, 11.8, 24.5, 11.8, 23.5, 4.6, 15, 4.6, 15, 4.6, 16.6, 13),
		art.Blob(edge, 25, 12, 25, 12, 26, 2, 38, 2, 38, 2, 36, 14), art.Blob(leaf, 26.5, 10.8, 26.5, 10.8, 27.5, 3.6, 36, 3.6, 36, 3.6, 34.4, 12),
	)
})

// bed is dug earth, with a hollow for each seed that it waits for.
func bed(count int, faint picture.Color) picture.Image {
	strokes := []art.Stroke{art.Box(hex(0x9c6b3c).Alpha(0.28), 4, 4, 40, 40, 12)}
	for _, at := range seedPlaces[count] {
		strokes = append(strokes, seedShape(faint.Alpha(0.38), at, 0))
	}
	return art.Tile(strokes...)
}

// dottedRing goes round a pile that should be gathered.
func dottedRing(faint picture.Color) picture.Image {
	const count = 18
	dots := make([]art.Stroke, count)
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / count)
		dots[i] = art.Dot(faint.Alpha(0.7), 24+20*cos, 24+20*sin, 1.1)
	}
	return art.Tile(dots...)
}

// badge writes a number in a lozenge.
func badge(number int, text, fill, rim picture.Color) picture.Image {
	digits := picture.Text(strconv.Itoa(number), 11.5, text)
	width := max(digits.Width()+6, 14)
	return picture.Overlay(digits,
		picture.RoundedRectangle(width, 14, 7, picture.Solid, fill), picture.RoundedRectangle(width+2.4, 16.4, 8.2, picture.Solid, rim))
}

func countBadge(seeds int) picture.Image {
	return picture.PlaceImageAlign(badge(seeds, picture.White, ink, hex(0xfff3dc)), 45, 45, picture.Right, picture.Bottom, art.Sketch())
}

func wantedBadge(seeds int, dark bool) picture.Image {
	paper := hex(0xf4fbe8)
	if dark {
		paper = hex(0x101b15)
	}
	faint := looks(dark).faint
	return picture.PlaceImageAlign(badge(seeds, faint, paper, faint.Alpha(0.6)), 3, 3, picture.Left, picture.Top, art.Sketch())
}

// fenceRail runs from north to south through the middle of its tile.
var fenceRail = sync.OnceValue(func() picture.Image {
	return art.Tile(
		art.Box(picture.Black.Alpha(0.16), 23, 0, 7, 48, 0),
		art.Box(bark, 20.2, 0, 7.6, 48, 0), art.Box(hex(0xcf8d45), 21.7, 0, 4.6, 48, 0),
		art.Path(hex(0xf0c184), 1.1, 23.2, 8, 23.2, 21), art.Path(hex(0x9a5f27), 1.1, 24.8, 26, 24.8, 40),
	)
})

var fencePost = sync.OnceValue(func() picture.Image {
	return art.Tile(art.Box(bark, 18.2, 18.2, 11.6, 11.6, 3.5), art.Box(hex(0xe8b36e), 19.8, 19.8, 8.4, 8.4, 2.2), art.Dot(hex(0x9a5f27), 24, 24, 1.5))
})

// wantedFacing points north from the rim of its tile.
func wantedFacing(faint picture.Color) picture.Image {
	return art.Sketch(art.Path(faint, 2.4, 18, 8, 24, 3, 30, 8))
}

var robot = sync.OnceValue(func() picture.Image { return picture.Scale(0.86, art.Robot(false)) })
