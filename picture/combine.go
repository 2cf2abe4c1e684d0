package picture

import (
	"slices"

	"example.com/kindling/internal/draw/scene"
)

// XAlign says how images line up from side to side: Left, Center or Right.
type XAlign int

// YAlign says how images line up from top to bottom: Top, Middle or Bottom.
type YAlign int

// The ways to line images up. Center and Middle are the same, and serve in both directions.
const (
	Left   XAlign = -1
	Right  XAlign = 1
	Top    YAlign = -1
	Bottom YAlign = 1
	Center        = 0
	Middle        = 0
)

// Beside puts images in a row from left to right, with their middles level.
func Beside(images ...Image) Image { return call("Beside").beside(Middle, images) }

// BesideAlign is like [Beside], and lines up the images' Top, Middle or Bottom.
func BesideAlign(y YAlign, images ...Image) Image { return call("BesideAlign").beside(y, images) }

// Above puts images in a column from top to bottom, with their centers in line.
func Above(images ...Image) Image { return call("Above").above(Center, images) }

// AboveAlign is like [Above], and lines up the images' Left, Center or Right.
func AboveAlign(x XAlign, images ...Image) Image { return call("AboveAlign").above(x, images) }

// Overlay piles images up on their centers. The first is in front.
func Overlay(images ...Image) Image { return call("Overlay").overlay(Center, Middle, images) }

// OverlayAlign is like [Overlay], and lines the images up on a side or a corner.
func OverlayAlign(x XAlign, y YAlign, images ...Image) Image {
	return call("OverlayAlign").overlay(x, y, images)
}

// OverlayXY puts front over back. Starting with their top left corners
// together, it moves back x to the right and y down.
func OverlayXY(front Image, x, y float64, back Image) Image {
	const c call = "OverlayXY"
	c.place(x, y)
	return c.union(scene.Child{Node: front.node()}, scene.Child{Node: back.node(), X: x, Y: y})
}

// OverlayOffset puts front over back. Starting with their centers together, it
// moves back x to the right and y down.
func OverlayOffset(front Image, x, y float64, back Image) Image {
	const c call = "OverlayOffset"
	c.place(x, y)
	return c.union(anchor(front, 0, 0, 0.5, 0.5), anchor(back, x, y, 0.5, 0.5))
}

// Underlay is like [Overlay], but the first image is at the back.
func Underlay(images ...Image) Image {
	return fold(images, func(back, front Image) Image {
		return call("Underlay").union(anchor(front, 0, 0, 0.5, 0.5), anchor(back, 0, 0, 0.5, 0.5))
	})
}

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
	return c.put(anchor(img, x, y, 0.5, 0.5), background)
}

// PlaceImageAlign is like [PlaceImage], but puts a side or a corner of the image at x, y.
func PlaceImageAlign(img Image, x, y float64, xAlign XAlign, yAlign YAlign, background Image) Image {
	const c call = "PlaceImageAlign"
	c.place(x, y)
	return c.put(anchor(img, x, y, c.across(xAlign), c.down(yAlign)), background)
}

// PlaceImages places each image at the point with the same index. The first is in front.
func PlaceImages(images []Image, points []Point, background Image) Image {
	const c call = "PlaceImages"
	if len(points) != len(images) {
		c.fail("the number of points", "the same as the number of images", float64(len(points)))
	}
	for i, img := range slices.Backward(images) {
		c.place(points[i].X, points[i].Y)
		background = c.put(anchor(img, points[i].X, points[i].Y, 0.5, 0.5), background)
	}
	return background
}

func (c call) beside(y YAlign, images []Image) Image {
	down := c.down(y)
	return fold(images, func(a, b Image) Image { return c.union(anchor(a, 0, 0, 1, down), anchor(b, 0, 0, 0, down)) })
}

func (c call) above(x XAlign, images []Image) Image {
	across := c.across(x)
	return fold(images, func(a, b Image) Image { return c.union(anchor(a, 0, 0, across, 1), anchor(b, 0, 0, across, 0)) })
}

func (c call) overlay(x XAlign, y YAlign, images []Image) Image {
	across, down := c.across(x), c.down(y)
	return fold(images, func(a, b Image) Image {
		return c.union(anchor(a, 0, 0, across, down), anchor(b, 0, 0, across, down))
	})
}

func (c call) across(x XAlign) float64 {
	if x < Left || x > Right {
		c.fail("the x alignment", "Left, Center or Right", float64(x))
	}
	return float64(x+1) / 2
}

func (c call) down(y YAlign) float64 {
	if y < Top || y > Bottom {
		c.fail("the y alignment", "Top, Middle or Bottom", float64(y))
	}
	return float64(y+1) / 2
}

// fold combines images from the first to the last. It leaves out the zero Image,
// which would count as a corner when the result is turned.
func fold(images []Image, combine func(a, b Image) Image) (result Image) {
	for _, img := range images {
		if result.isZero() {
			result = img
		} else if !img.isZero() {
			result = combine(result, img)
		}
	}
	return result
}

// anchor places an image so that the point at these fractions of its size is at x, y.
func anchor(img Image, x, y, across, down float64) scene.Child {
	n := img.node()
	return scene.Child{Node: n, X: x - n.W*across, Y: y - n.H*down}
}

// union returns the least image that holds two placed ones.
func (c call) union(front, back scene.Child) Image {
	left, top := min(front.X, back.X), min(front.Y, back.Y)
	front.X, front.Y, back.X, back.Y = front.X-left, front.Y-top, back.X-left, back.Y-top
	w, h := max(front.X+front.Node.W, back.X+back.Node.W), max(front.Y+front.Node.H, back.Y+back.Node.H)
	return c.result(scene.Join(w, h, back, front, false))
}

func (c call) put(front scene.Child, background Image) Image {
	back := background.node()
	return c.result(scene.Join(back.W, back.H, scene.Child{Node: back}, front, true))
}
