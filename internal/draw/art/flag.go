package art

import "example.com/kindling/picture"

// Flag marks the cell that an exercise is about.
func Flag() picture.Image {
	green := picture.Hex(0x1fa463)
	return Sketch(
		Box(green.Alpha(0.3), 0, 0, Size, Size, 0),
		Shadow(18),
		Shape(green, 20, 7, 40, 15, 20, 24),
		Path(picture.Hex(0x8a7a63), 3, 19, 7, 19, 41),
	)
}
