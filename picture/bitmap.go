package picture

import (
	"errors"
	"image"
	"image/color"

	"example.com/kindling/internal/draw/scene"
)

// Bitmap returns a copy of an image of the standard library, such as one that
// png.Decode has read. Copying takes time, so do it once and keep the result.
func Bitmap(source image.Image) Image {
	if source == nil {
		panic(errors.New("picture.Bitmap: source must be an image, but it is nil"))
	}
	const c call = "Bitmap"
	bounds := source.Bounds()
	w, h := float64(bounds.Dx()), float64(bounds.Dy())
	c.between("the width of source", w, 0, 16384)
	c.between("the height of source", h, 0, 16384)
	if bounds.Empty() {
		return Scene(w, h, Transparent)
	}
	pixels := image.NewNRGBA(bounds.Sub(bounds.Min))
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			pixels.SetNRGBA(x, y, color.NRGBAModel.Convert(source.At(bounds.Min.X+x, bounds.Min.Y+y)).(color.NRGBA))
		}
	}
	return wrap(scene.Leaf(w, h, scene.Figure{Kind: scene.Bitmap, Pixels: pixels}))
}

// maxFreezes bounds the sprites within sprites of a program that freezes its scene at every tick.
const maxFreezes = 4

// Freeze returns the same image, cut off at its edges, with a promise that it
// will be shown many times. It is then drawn once and copied, which is faster
// for an image of many shapes. The copies are placed on whole pixels of the
// screen, so frozen tiles fit together with no seams.
func Freeze(img Image) Image {
	n := img.node()
	if n.Figure != nil && n.Figure.Kind == scene.Sprite {
		return img
	}
	if n.Freezes >= maxFreezes || n.W == 0 || n.H == 0 {
		return Crop(0, 0, n.W, n.H, img)
	}
	sprite := scene.Leaf(n.W, n.H, scene.Figure{Kind: scene.Sprite, Frozen: n})
	sprite.Freezes = n.Freezes + 1
	return wrap(sprite)
}
