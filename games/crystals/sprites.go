package crystals

import (
	"sync"

	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

var (
	hex   = picture.Hex
	ink   = hex(0x2a2440)
	gold  = hex(0xffc233)
	shine = picture.White.Alpha(0.75)
)

// sprites holds what stands on the floor of each tile. Each has its own outline,
// so that tiles can be told apart without colour.
var sprites = sync.OnceValue(func() map[level.Tile]picture.Image {
	return map[level.Tile]picture.Image{
		level.Crystal: crystalSprite(), level.Door: doorSprite(), level.Key: keySprite(),
		level.Lava: lavaSprite(), level.Boots: bootsSprite(), level.Exit: shutExitSprite(),
	}
})

func crystalSprite() picture.Image {
	return art.Tile(
		art.Shadow(20),
		art.Edged(hex(0x22c3ee), hex(0x0b5f86), 16, 9, 32, 9, 40, 19, 24, 40, 8, 19),
		art.Shape(hex(0xb5f3ff), 16, 9, 24, 9, 18, 19, 8, 19),
		art.Shape(hex(0x6fe2fb), 24, 9, 30, 19, 24, 40, 18, 19),
		art.Shape(hex(0x1296c9), 30, 19, 40, 19, 24, 40),
		art.Shape(picture.White, 36, 3, 37.4, 7.6, 42, 9, 37.4, 10.4, 36, 15, 34.6, 10.4, 30, 9, 34.6, 7.6),
	)
}

func doorSprite() picture.Image {
	wood, dark := hex(0xb9722f), hex(0x5e3412)
	return art.Tile(
		art.Box(dark, 1, 1, 46, 46, 5), art.Box(wood, 4, 4, 40, 40, 3),
		art.Path(dark.Alpha(0.5), 1.5, 14, 5, 14, 43), art.Path(dark.Alpha(0.5), 1.5, 34, 5, 34, 43),
		art.Box(dark, 4, 9, 40, 3, 0), art.Box(dark, 4, 36, 40, 3, 0),
		art.Dot(dark, 24, 24, 11.5), art.Dot(gold, 24, 24, 10),
		art.Dot(ink, 24, 21, 3.6), art.Shape(ink, 22.6, 22, 25.4, 22, 27, 30.5, 21, 30.5),
	)
}

func keySprite() picture.Image {
	key := func(color picture.Color, grow float64) []art.Stroke {
		return []art.Stroke{
			art.Ring(color, 14, 22, 9+grow/2, 4.5+grow), art.Path(color, 4.5+grow, 23, 22, 41, 22),
			art.Path(color, 4+grow, 40.5, 23, 40.5, 30), art.Path(color, 4+grow, 33, 23, 33, 28),
		}
	}
	strokes := append([]art.Stroke{art.Shadow(28)}, key(hex(0x8a5a00), 3)...)
	return art.Tile(append(append(strokes, key(gold, 0)...), art.Path(shine, 1.3, 25, 21, 37, 21))...)
}

func lavaSprite() picture.Image {
	glow := hex(0xffb02e)
	return art.Tile(
		art.Fill(hex(0xe8471c)),
		art.Blob(hex(0xf4701f), 2, 4, 20, 0, 34, 12, 22, 26, 4, 22), art.Blob(hex(0xc93012), 22, 32, 38, 22, 50, 34, 40, 48, 24, 46),
		art.Path(glow, 2.5, 5, 15, 10, 11, 16, 15, 22, 11, 27, 15), art.Path(glow, 2.5, 21, 37, 26, 33, 32, 37, 38, 33, 43, 37),
		art.Ring(hex(0xffe08a), 38, 13, 4, 1.8), art.Dot(glow, 10, 35, 2.5),
	)
}

var leather = hex(0x8b46d9)

func bootsSprite() picture.Image {
	boot := func(x, y float64, color picture.Color) art.Stroke {
		return art.At(24+x, 24+y, art.Sketch(
			art.Edged(color, ink, 12, 10, 24, 10, 24, 25, 33, 28, 36, 32, 36, 37, 12, 37),
			art.Box(hex(0xf3e8ff), 11, 9, 14, 5, 2), art.Box(ink, 11, 35, 26, 4, 1.5),
		))
	}
	return art.Tile(art.Shadow(32), boot(6, -3, hex(0x6a30ad)), boot(-4, 2, leather))
}

func arch(frame, inside picture.Color) []art.Stroke {
	return []art.Stroke{
		art.Dot(frame, 24, 22, 20), art.Box(frame, 4, 22, 40, 25, 2),
		art.Dot(inside, 24, 22, 15), art.Box(inside, 9, 22, 30, 25, 0),
	}
}

func shutExitSprite() picture.Image {
	strokes, iron := arch(hex(0x3f8f6b), hex(0x12261e)), hex(0xb8c7c0)
	for _, bar := range [][2]float64{{16, 11}, {24, 8}, {32, 11}} {
		strokes = append(strokes, art.Path(iron, 2.5, bar[0], bar[1], bar[0], 45.5))
	}
	return art.Tile(append(strokes, art.Path(iron, 2.5, 10, 22, 38, 22), art.Path(iron, 2.5, 10, 36, 38, 36))...)
}

var openExit = sync.OnceValue(func() picture.Image {
	return art.Tile(append(arch(hex(0x12a866), hex(0xc8ffd9)),
		art.Box(hex(0x8ee6b0), 9, 41, 30, 6, 0), art.At(24, 25, picture.Star(13, picture.Solid, hex(0x0d8a52))))...)
})

// explorer draws the player, whose eyes look a little to one side.
func explorer(w World, look picture.Point) picture.Image {
	coat, feet, foot := hex(0xff7a59), ink, 9.0
	if w.Boots {
		feet, foot = leather, 13
	}
	if w.Status == Dead {
		coat = hex(0x8d8a99)
	}
	strokes := []art.Stroke{
		art.Shadow(28),
		art.Box(feet, 17.5-foot/2, 45-foot, foot, foot, 3), art.Box(feet, 30.5-foot/2, 45-foot, foot, foot, 3),
		art.Dot(ink, 24, 24, 16.5), art.Dot(coat, 24, 24, 15),
		art.Blob(ink, 6, 20, 6, 20, 8, 1.5, 40, 1.5, 42, 20, 42, 20), art.Blob(gold, 8, 18, 8, 18, 10, 3.2, 38, 3.2, 40, 18, 40, 18),
		art.Dot(ink, 24+2*look.X, 10.5, 5), art.Dot(hex(0xfffbe0), 24+2*look.X, 10.5, 3.7),
	}
	for _, x := range []float64{18, 30} {
		if w.Status == Dead {
			strokes = append(strokes, art.Path(ink, 2, x-3, 24, x+3, 30), art.Path(ink, 2, x+3, 24, x-3, 30))
		} else {
			strokes = append(strokes, art.Dot(picture.White, x+look.X, 26.5, 4.6), art.Dot(ink, x+2.6*look.X, 26.8+1.8*look.Y, 2.3))
		}
	}
	return art.Sketch(strokes...)
}
