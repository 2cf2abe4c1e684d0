package art

import (
	"math"

	"example.com/kindling/picture"
	"example.com/kindling/world"
)

var confettiColors = []int{0xff5d5d, 0xffc233, 0x3ecf8e, 0x38b6ff, 0xb57bff}

// Confetti throws paper over an image. It has all fallen when progress reaches 1.
func Confetti(image picture.Image, progress float64) picture.Image {
	random := world.NewRand(1)
	share := func() float64 { return float64(random.Int(1000)) / 1000 }
	for i := range 70 {
		spread, lift, spin := share()-0.5, 2.4+1.8*share(), 900*(share()-0.5)
		x := 0.5 + 1.3*spread*math.Sqrt(progress)
		y := 0.9 - lift*progress + (lift+0.3)*progress*progress
		paper := picture.Rectangle(10, 6, picture.Solid, picture.Hex(confettiColors[i%len(confettiColors)]))
		image = picture.PlaceImage(picture.Rotate(spin*progress, paper), x*image.Width(), y*image.Height(), image)
	}
	return image
}
