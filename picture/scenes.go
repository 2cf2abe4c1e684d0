package picture

import (
	"slices"

	"example.com/kindling/internal/draw/scene"
)

// EmptyScene returns a white rectangle with a thin black frame, to place images on.
func EmptyScene(width, height float64) Image {
	const c call = "EmptyScene"
	c.box(width, height)
	return c.put(scene.Child{Node: Rectangle(width, height, Outline, Black).node()}, Rectangle(width, height, Solid, White))
}

// Scene returns a rectangle of any color, to place images on. It may be [Transparent].
func Scene(width, height float64, color Color) Image {
	call("Scene").box(width, height)
	if color.A == 0 {
		return wrap(&scene.Node{W: width, H: height})
	}
	return Rectangle(width, height, Solid, color)
}

// PlaceImage puts an image on a background with its center at x, y. The result
// has the size of the background: whatever sticks out is cut off.
func PlaceImage(img Image, x, y float64, background Image) Image {
	const c call = "PlaceImage"
	c.place(x, y)
	return c.put(centered.anchor(img, x, y), background)
}

// PlaceImageAlign is like [PlaceImage], but puts a side or a corner of the image at x, y.
func PlaceImageAlign(img Image, x, y float64, xAlign XAlign, yAlign YAlign, background Image) Image {
	const c call = "PlaceImageAlign"
	c.place(x, y)
	return c.put(c.align(xAlign, yAlign).anchor(img, x, y), background)
}

// PutImage is like [PlaceImage], but y counts up from the bottom.
func PutImage(img Image, x, y float64, background Image) Image {
	const c call = "PutImage"
	c.place(x, y)
	return c.put(centered.anchor(img, x, background.Height()-y), background)
}

// PlaceImages places each image at the point with the same index. The first is in front.
func PlaceImages(images []Image, points []Point, background Image) Image {
	return call("PlaceImages").putAll(images, points, centered, background)
}

// PlaceImagesAlign combines [PlaceImages] and [PlaceImageAlign].
func PlaceImagesAlign(images []Image, points []Point, xAlign XAlign, yAlign YAlign, background Image) Image {
	const c call = "PlaceImagesAlign"
	return c.putAll(images, points, c.align(xAlign, yAlign), background)
}

func (c call) putAll(images []Image, points []Point, by alignment, background Image) Image {
	if len(points) != len(images) {
		c.fail("the number of points", "the same as the number of images", float64(len(points)))
	}
	for i, img := range slices.Backward(images) {
		c.place(points[i].X, points[i].Y)
		background = c.put(by.anchor(img, points[i].X, points[i].Y), background)
	}
	return background
}

func (c call) put(front scene.Child, background Image) Image {
	back := background.node()
	n := scene.Join(back.W, back.H, scene.Child{Node: back}, front, true)
	n.Descent = back.Descent
	return c.result(n)
}
