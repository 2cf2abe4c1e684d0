package picture

import "example.com/kindling/internal/draw/scene"

// Line returns a line that goes x to the right and y down. Either may be
// negative. The image is larger than that by the width of the line.
func Line(x, y float64, mode Mode, color Color) Image {
	call("Line").place(x, y)
	line := path(scene.Line, []scene.Point{{}, {X: x, Y: y}}, lineMode(mode), color)
	return wrap(withRoom(line, lineMode(mode)).Node)
}

// AddLine draws a line on an image, from x1, y1 to x2, y2. If an end lies
// outside the image, the result is larger so as to hold it.
func AddLine(img Image, x1, y1, x2, y2 float64, mode Mode, color Color) Image {
	const c call = "AddLine"
	return c.add(img, path(scene.Line, c.ends(x1, y1, x2, y2), lineMode(mode), color))
}

// SceneLine is like [AddLine], but cuts the line off at the edge of the scene.
func SceneLine(background Image, x1, y1, x2, y2 float64, mode Mode, color Color) Image {
	const c call = "SceneLine"
	return c.put(path(scene.Line, c.ends(x1, y1, x2, y2), lineMode(mode), color), background)
}

func (c call) ends(x1, y1, x2, y2 float64) []scene.Point {
	c.number("x1", x1)
	c.number("y1", y1)
	c.number("x2", x2)
	c.number("y2", y2)
	return []scene.Point{{X: x1, Y: y1}, {X: x2, Y: y2}}
}

func (c call) add(img Image, figure scene.Child) Image {
	sum := c.union(figure, scene.Child{Node: img.node()})
	sum.node().Descent = sum.Height() - img.Baseline() + min(figure.Y, 0)
	return sum
}

func lineMode(mode Mode) Mode {
	if mode == Solid {
		return Outline
	}
	return mode
}

// withRoom takes over a path, and widens its box to hold a pen that follows it.
func withRoom(path scene.Child, mode Mode) scene.Child {
	n, room := path.Node, mode.pen/2
	for i, p := range n.Figure.Points {
		n.Figure.Points[i] = scene.Point{X: p.X + room, Y: p.Y + room}
	}
	n.W, n.H, n.Figure.Radius, n.Spills = n.W+mode.pen, n.H+mode.pen, room, false
	return scene.Child{Node: n, X: path.X - room, Y: path.Y - room}
}
