package picture

import "example.com/kindling/internal/draw/scene"

// Circle returns a circle. Its width and height are twice its radius.
func Circle(radius float64, mode Mode, color Color) Image {
	call("Circle").size("radius", radius)
	return boxShape(scene.Ellipse, 2*radius, 2*radius, 0, mode, color)
}

// Ellipse returns an oval.
func Ellipse(width, height float64, mode Mode, color Color) Image {
	call("Ellipse").box(width, height)
	return boxShape(scene.Ellipse, width, height, 0, mode, color)
}

// Square returns a square.
func Square(side float64, mode Mode, color Color) Image {
	call("Square").size("side", side)
	return boxShape(scene.Rectangle, side, side, 0, mode, color)
}

// Rectangle returns a rectangle.
func Rectangle(width, height float64, mode Mode, color Color) Image {
	call("Rectangle").box(width, height)
	return boxShape(scene.Rectangle, width, height, 0, mode, color)
}

// RoundedRectangle returns a rectangle whose corners are quarters of a circle.
func RoundedRectangle(width, height, radius float64, mode Mode, color Color) Image {
	const c call = "RoundedRectangle"
	c.box(width, height)
	c.size("radius", radius)
	return boxShape(scene.Rectangle, width, height, min(max(radius, mode.pen/2), width/2, height/2), mode, color)
}

func (c call) box(width, height float64) {
	c.size("width", width)
	c.size("height", height)
}

func (c call) place(x, y float64) {
	c.number("x", x)
	c.number("y", y)
}

func boxShape(kind scene.Kind, width, height, radius float64, mode Mode, color Color) Image {
	n := figure(kind, width, height, mode, color)
	n.Figure.Radius = radius
	return wrap(n)
}

func figure(kind scene.Kind, width, height float64, mode Mode, color Color) *scene.Node {
	return scene.Leaf(width, height, scene.Figure{Kind: kind, Color: scene.Color(color), Pen: mode.pen, Thin: mode.thin})
}
