package picture

import "example.com/kindling/internal/draw/scene"

// Beside puts images in a row from left to right, with their middles level.
func Beside(images ...Image) Image { return call("Beside").beside(Middle, images) }

// BesideAlign is like [Beside], and lines up the images' Top, Middle, Bottom or Baseline.
func BesideAlign(y YAlign, images ...Image) Image { return call("BesideAlign").beside(y, images) }

// Above puts images in a column from top to bottom, with their centers in line.
func Above(images ...Image) Image { return call("Above").above(Center, images) }

// AboveAlign is like [Above], and lines up the images' Left, Center or Right.
func AboveAlign(x XAlign, images ...Image) Image { return call("AboveAlign").above(x, images) }

// Overlay piles images up on their centers. The first is in front.
func Overlay(images ...Image) Image { return call("Overlay").overlay(centered, images) }

// OverlayAlign is like [Overlay], and lines the images up on a side or a corner.
func OverlayAlign(x XAlign, y YAlign, images ...Image) Image {
	const c call = "OverlayAlign"
	return c.overlay(c.align(x, y), images)
}

// OverlayXY puts front over back. Starting with their top left corners
// together, it moves back x to the right and y down.
func OverlayXY(front Image, x, y float64, back Image) Image {
	return call("OverlayXY").overlayAt(topLeft, front, x, y, back)
}

// OverlayOffset is like [OverlayXY], but starts with their centers together.
func OverlayOffset(front Image, x, y float64, back Image) Image {
	return call("OverlayOffset").overlayAt(centered, front, x, y, back)
}

// OverlayAlignOffset is like [OverlayXY], but starts with them lined up.
func OverlayAlignOffset(xAlign XAlign, yAlign YAlign, front Image, x, y float64, back Image) Image {
	const c call = "OverlayAlignOffset"
	return c.overlayAt(c.align(xAlign, yAlign), front, x, y, back)
}

// Underlay is like [Overlay], but the first image is at the back.
func Underlay(images ...Image) Image { return call("Underlay").underlay(centered, images) }

// UnderlayAlign is like [OverlayAlign], back first.
func UnderlayAlign(x XAlign, y YAlign, images ...Image) Image {
	const c call = "UnderlayAlign"
	return c.underlay(c.align(x, y), images)
}

// UnderlayXY is like [OverlayXY], but moves front.
func UnderlayXY(back Image, x, y float64, front Image) Image {
	return call("UnderlayXY").underlayAt(topLeft, back, x, y, front)
}

// UnderlayOffset is like [OverlayOffset], but moves front.
func UnderlayOffset(back Image, x, y float64, front Image) Image {
	return call("UnderlayOffset").underlayAt(centered, back, x, y, front)
}

// UnderlayAlignOffset is like [OverlayAlignOffset], but moves front.
func UnderlayAlignOffset(xAlign XAlign, yAlign YAlign, back Image, x, y float64, front Image) Image {
	const c call = "UnderlayAlignOffset"
	return c.underlayAt(c.align(xAlign, yAlign), back, x, y, front)
}

func (c call) beside(y YAlign, images []Image) Image {
	right, left := c.align(Right, y), c.align(Left, y)
	return fold(images, func(a, b Image) Image { return c.union(right.anchor(a, 0, 0), left.anchor(b, 0, 0)) })
}

func (c call) above(x XAlign, images []Image) Image {
	bottom, top := c.align(x, Bottom), c.align(x, Top)
	return fold(images, func(a, b Image) Image { return c.union(bottom.anchor(a, 0, 0), top.anchor(b, 0, 0)) })
}

func (c call) overlay(by alignment, images []Image) Image {
	return fold(images, func(front, back Image) Image { return c.overlayAt(by, front, 0, 0, back) })
}

func (c call) underlay(by alignment, images []Image) Image {
	return fold(images, func(back, front Image) Image { return c.underlayAt(by, back, 0, 0, front) })
}

func (c call) overlayAt(by alignment, front Image, x, y float64, back Image) Image {
	c.place(x, y)
	return c.union(by.anchor(front, 0, 0), by.anchor(back, x, y))
}

func (c call) underlayAt(by alignment, back Image, x, y float64, front Image) Image {
	c.place(x, y)
	return c.union(by.anchor(front, x, y), by.anchor(back, 0, 0))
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

// union returns the least image that holds two placed ones. It has the lower of their baselines.
func (c call) union(front, back scene.Child) Image {
	left, top := min(front.X, back.X), min(front.Y, back.Y)
	front.X, front.Y, back.X, back.Y = front.X-left, front.Y-top, back.X-left, back.Y-top
	w, h := max(front.X+front.Node.W, back.X+back.Node.W), max(front.Y+front.Node.H, back.Y+back.Node.H)
	n := scene.Join(w, h, back, front, false)
	n.Descent = h - max(front.Y+wrap(front.Node).Baseline(), back.Y+wrap(back.Node).Baseline())
	return c.result(n)
}
