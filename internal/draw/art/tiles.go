package art

import (
	"sync"

	"example.com/kindling/grid"
	"example.com/kindling/picture"
)

// Themed makes a value for each theme when it is first needed, and keeps it.
func Themed[T any](build func(dark bool) T) func(dark bool) T {
	light, night := sync.OnceValue(func() T { return build(false) }), sync.OnceValue(func() T { return build(true) })
	return func(dark bool) T {
		if dark {
			return night()
		}
		return light()
	}
}

type ground struct {
	floors         [2]picture.Image
	wall, wallFoot picture.Image
}

var grounds = Themed(func(dark bool) ground {
	floor, other, stone, mortar, foot := 0xfbf4e4, 0xf3e9d2, 0x7c86a2, 0x68718d, 0x4b536c
	if dark {
		floor, other, stone, mortar, foot = 0x151925, 0x1b2030, 0x4d577a, 0x3f4866, 0x2c3249
	}
	bricks := []Stroke{Fill(picture.Hex(mortar))}
	for _, brick := range [][3]float64{{1, 1, 46}, {-23, 25, 46}, {25, 25, 46}} {
		bricks = append(bricks,
			Box(picture.Hex(stone), brick[0], brick[1], brick[2], 22, 3),
			Box(picture.White.Alpha(0.1), brick[0]+3, brick[1]+2, brick[2]-6, 3, 1.5))
	}
	return ground{
		floors:   [2]picture.Image{Tile(Fill(picture.Hex(floor))), Tile(Fill(picture.Hex(other)))},
		wall:     Tile(bricks...),
		wallFoot: Tile(append(bricks, Box(picture.Hex(foot), 0, 39, Size, 9, 0))...),
	}
})

// Floor returns the floor of a cell, in a faint chequer that makes cells easy to count.
func Floor(p grid.Point, dark bool) picture.Image { return grounds(dark).floors[(p.X+p.Y)%2] }

// Wall returns a wall. One with open floor below it shows its shaded side.
func Wall(openBelow, dark bool) picture.Image {
	if openBelow {
		return grounds(dark).wallFoot
	}
	return grounds(dark).wall
}

// HintColor marks what a hint points at.
var HintColor = picture.Hex(0xd81b8c)

// Turned rotates a sketch that points north by a number of quarter turns clockwise.
func Turned(sketch picture.Image, quarters float64) picture.Image {
	return picture.Rotate(-90*quarters, sketch)
}

// HintArrow points in a direction.
func HintArrow(d grid.Direction) picture.Image {
	return Turned(Sketch(Edged(HintColor, picture.White, 24, 12, 38, 28, 29, 28, 29, 40, 19, 40, 19, 28, 10, 28)), float64(d))
}

// HintRing goes round a cell in which there is something to do.
func HintRing() picture.Image {
	return Sketch(Ring(picture.White, 24, 24, 23, 7), Ring(HintColor, 24, 24, 21.5, 4))
}
