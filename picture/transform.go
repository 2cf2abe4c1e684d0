package picture

import (
	"math"

	"example.com/kindling/internal/draw/scene"
)

// Scale makes an image larger or smaller. A factor of 2 doubles it, and 0.5 halves it.
func Scale(factor float64, img Image) Image {
	const c call = "Scale"
	c.size("factor", factor)
	return c.scale(factor, factor, img)
}

// ScaleXY stretches an image by one factor from side to side and another from top to bottom.
func ScaleXY(xFactor, yFactor float64, img Image) Image {
	const c call = "ScaleXY"
	c.size("xFactor", xFactor)
	c.size("yFactor", yFactor)
	return c.scale(xFactor, yFactor, img)
}

// Rotate turns an image counterclockwise by an angle in degrees. The result is
// just large enough to hold the turned shapes. Text, a bitmap, a scene and a
// cropped or frozen image each count as a rectangle.
func Rotate(degrees float64, img Image) Image {
	const c call = "Rotate"
	c.number("degrees", degrees)
	degrees = math.Mod(degrees, 360)
	if degrees == 0 {
		return img
	}
	right := polar(1, degrees)
	m := scene.Matrix{A: right.X, B: right.Y, C: -right.Y, D: right.X}
	bounds := scene.Extent(img.node(), m)
	m.E, m.F = -bounds.Min.X, -bounds.Min.Y
	w, h := bounds.Size()
	return c.result(scene.Transform(w, h, img.node(), m))
}

// FlipHorizontal swaps the left and right of an image, as a mirror does.
func FlipHorizontal(img Image) Image {
	n := img.node()
	return wrap(scene.Transform(n.W, n.H, n, scene.Matrix{A: -1, D: 1, E: n.W}))
}

// FlipVertical swaps the top and bottom of an image, as a lake does.
func FlipVertical(img Image) Image {
	n := img.node()
	return wrap(scene.Transform(n.W, n.H, n, scene.Matrix{A: 1, D: -1, F: n.H}))
}

// Crop cuts a rectangle out of an image. Its top left corner is at x, y.
// Any part of it that lies outside the image is transparent.
func Crop(x, y, width, height float64, img Image) Image {
	const c call = "Crop"
	c.place(x, y)
	c.box(width, height)
	n := scene.Join(width, height, scene.Child{Node: img.node(), X: -x, Y: -y}, scene.Child{}, true)
	n.Descent = max(0, height-img.Baseline())
	return wrap(n)
}

// CropAlign is like [Crop], for a side, a corner or the center.
func CropAlign(xAlign XAlign, yAlign YAlign, width, height float64, img Image) Image {
	const c call = "CropAlign"
	c.box(width, height)
	by := c.align(xAlign, yAlign)
	whole, window := by.anchor(img, 0, 0), by.anchor(Scene(width, height, Transparent), 0, 0)
	return Crop(window.X-whole.X, window.Y-whole.Y, width, height, img)
}

// Frame draws a thin black frame on the edges of an image, which shows its size.
func Frame(img Image) Image { return ColorFrame(Black, img) }

// ColorFrame is like [Frame], in any color.
func ColorFrame(color Color, img Image) Image {
	return call("Frame").add(img, scene.Child{Node: Rectangle(img.Width(), img.Height(), Outline, color).node()})
}

func (c call) scale(x, y float64, img Image) Image {
	n := img.node()
	switch {
	case x == 1 && y == 1:
		return img
	case x == 0 || y == 0:
		return c.result(&scene.Node{W: n.W * x, H: n.H * y})
	}
	scaled := scene.Transform(n.W*x, n.H*y, n, scene.Matrix{A: x, D: y})
	scaled.Descent = n.Descent * y
	return c.result(scaled)
}
