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
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	if math.Mod(degrees, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	m := scene.Matrix{A: cos, B: -sin, C: sin, D: cos}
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
	return wrap(scene.Join(width, height, scene.Child{Node: img.node(), X: -x, Y: -y}, scene.Child{}, true))
}

// Frame draws a thin black frame on the edges of an image, which shows its size.
func Frame(img Image) Image {
	return Overlay(Rectangle(img.Width(), img.Height(), Outline, Black), img)
}

func (c call) scale(x, y float64, img Image) Image {
	n := img.node()
	switch {
	case x == 1 && y == 1:
		return img
	case x == 0 || y == 0:
		return c.result(&scene.Node{W: n.W * x, H: n.H * y})
	}
	return c.result(scene.Transform(n.W*x, n.H*y, n, scene.Matrix{A: x, D: y}))
}
