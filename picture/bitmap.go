package picture

import (
	"errors"
	"image"
	"image/color"

	"example.com/kindling/internal/draw/scene"
)

const maxBitmapSide = 16384

// Bitmap returns a copy of an image of the standard library, such as one that
// png.Decode has read. Copying takes time, so do it once and keep the result.
func Bitmap(source image.Image) Image {
	if source == nil {
		panic(errors.New("picture.Bitmap: source must be an image, but it is nil"))
	}
	const c call = "Bitmap"
	bounds := source.Bounds()
	w, h := float64(bounds.Dx()), float64(bounds.Dy())
	c.between("the width of source", w, 0, maxBitmapSide)
	c.between("the height of source", h, 0, maxBitmapSide)
	pixels := image.NewNRGBA(bounds.Sub(bounds.Min))
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			pixels.SetNRGBA(x, y, color.NRGBAModel.Convert(source.At(bounds.Min.X+x, bounds.Min.Y+y)).(color.NRGBA))
		}
	}
	return bitmap(pixels)
}

// ColorListToBitmap returns the image with these pixels, row by row. raster.ImageToColorList does the opposite.
func ColorListToBitmap(colors []Color, width, height int) Image {
	const c call = "ColorListToBitmap"
	c.between("width", float64(width), 0, maxBitmapSide)
	c.between("height", float64(height), 0, maxBitmapSide)
	if len(colors) != width*height {
		c.fail("the number of colors", "width times height", float64(len(colors)))
	}
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i, pixel := range colors {
		pixels.SetNRGBA(i%width, i/width, color.NRGBA(pixel))
	}
	return bitmap(pixels)
}

func bitmap(pixels *image.NRGBA) Image {
	w, h := float64(pixels.Rect.Dx()), float64(pixels.Rect.Dy())
	if pixels.Rect.Empty() {
		return Scene(w, h, Transparent)
	}
	return wrap(scene.Leaf(w, h, scene.Figure{Kind: scene.Bitmap, Pixels: pixels}))
}

// Freeze returns the same image, cut off at its edges, with a promise that it
// will be shown many times. It is then drawn once and copied, which is faster
// for an image of many shapes. The copies are placed on whole pixels of the
// screen, so frozen tiles fit together with no seams.
func Freeze(img Image) Image {
	n := img.node()
	if n.Figure != nil && n.Figure.Kind == scene.Sprite {
		return img
	}
	if !worthFreezing(n) || n.W == 0 || n.H == 0 {
		return Crop(0, 0, n.W, n.H, img)
	}
	sprite := scene.Leaf(n.W, n.H, scene.Figure{Kind: scene.Sprite, Frozen: n})
	sprite.Freezes, sprite.Descent = n.Freezes+1, n.Descent
	return wrap(sprite)
}

// worthFreezing keeps the sprites within sprites few in a program that freezes its scene
// at every tick: past some depth, each level must hold many more shapes than the last.
func worthFreezing(n *scene.Node) bool {
	const freeLevels = 16
	excess := int32(n.Freezes) - freeLevels
	return n.Figures >= excess*excess*excess
}
