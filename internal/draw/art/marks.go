package art

import (
	"example.com/kindling/picture"
)

var wrongColor = picture.Hex(0xd81b60)

// drawMarks frames and crosses the cells that differ from a goal, and puts a burst where the player crashed.
func (b Board) drawMarks(scene picture.Image) picture.Image {
	for _, cell := range b.marks.Wrong {
		if b.Shows(cell) {
			scene = b.Place(wrongMark(), Spot(cell), scene)
		}
	}
	if crash := b.marks.Crash; len(crash) == 2 {
		scene = b.Place(burst(), between(Spot(crash[0]), Spot(crash[1]), 0.4), scene)
	}
	return scene
}

func wrongMark() picture.Image {
	return Sketch(
		Path(wrongColor, 3, 2, 2, 46, 2, 46, 46, 2, 46, 2, 2),
		Box(wrongColor, 31, 1, 16, 16, 3),
		Path(picture.White, 2, 35, 5, 43, 13),
		Path(picture.White, 2, 43, 5, 35, 13),
	)
}

func burst() picture.Image {
	return Sketch(
		Shape(wrongColor, 24, 5, 29, 16, 40, 11, 35, 22, 44, 28, 33, 31, 34, 43, 24, 35, 14, 43, 15, 31, 4, 28, 13, 22, 8, 11, 19, 16),
		Shape(picture.Hex(0xffe066), 24, 15, 27, 21, 34, 24, 28, 28, 24, 32, 20, 28, 14, 24, 21, 21),
	)
}
