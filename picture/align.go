package picture

import "example.com/kindling/internal/draw/scene"

// XAlign says how images line up from side to side: Left, Center or Right.
type XAlign int

// YAlign says how images line up from top to bottom: Top, Middle, Bottom or Baseline.
type YAlign int

// The ways to line images up. Center and Middle are the same, and serve in both directions.
const (
	Left     XAlign = -1
	Right    XAlign = 1
	Top      YAlign = -1
	Bottom   YAlign = 1
	Baseline YAlign = 2 // the line that text stands on
	Center          = 0
	Middle          = 0
)

// alignment names a point of any image.
type alignment struct {
	x XAlign
	y YAlign
}

var (
	centered = alignment{Center, Middle}
	topLeft  = alignment{Left, Top}
)

func (c call) align(x XAlign, y YAlign) alignment {
	if x < Left || x > Right {
		c.fail("the x alignment", "Left, Center or Right", float64(x))
	}
	if y < Top || y > Baseline {
		c.fail("the y alignment", "Top, Middle, Bottom or Baseline", float64(y))
	}
	return alignment{x, y}
}

// anchor places an image so that this point of it is at x, y.
func (a alignment) anchor(img Image, x, y float64) scene.Child {
	n := img.node()
	down := n.H * float64(a.y+1) / 2
	if a.y == Baseline {
		down = img.Baseline()
	}
	return scene.Child{Node: n, X: x - n.W*float64(a.x+1)/2, Y: y - down}
}
