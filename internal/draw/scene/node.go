// Package scene is the inside of a picture: an immutable tree, and the one walk
// over it that the browser's frames, PNG and SVG are all drawn from.
package scene

import "image"

// Image has the layout of picture.Image, so that either converts to the other
// and learners see none of this package.
type Image struct {
	_    [0]func() // makes == a compile error: pictures are compared by pixels
	root *Node
}

// slack is the difference between two measures that only rounding makes.
const slack = 1e-9

var empty Node

// Wrap returns the image of a tree.
func Wrap(root *Node) Image { return Image{root: root} }

// Root returns the tree of an image.
func (i Image) Root() *Node {
	if i.root == nil {
		return &empty
	}
	return i.root
}

// Node is a box that holds a Figure, or up to two other nodes.
type Node struct {
	W, H        float64
	Figure      *Figure
	Under, Over Child
	Matrix      *Matrix // if set, maps Under into the box
	Descent     float64 // from the baseline of its text down to the bottom

	Figures int32 // how many figures a walk would meet
	Freezes uint8 // how deeply sprites are nested
	Boxed   bool  // the content is cut off at the edge of the box
	Spills  bool  // the content, before any cut, reaches outside the box
}

// Child is a node and the place of its top left corner.
type Child struct {
	Node *Node
	X, Y float64
}

// Kind tells one sort of Figure from another.
type Kind uint8

// The kinds of figure.
const (
	Rectangle Kind = iota
	Ellipse
	Polygon
	Line
	Text
	Bitmap
	Sprite
)

// Figure is something to draw in the box of its node.
type Figure struct {
	Kind   Kind
	Color  Color
	Thin   bool // the Pen keeps its width however the figure is scaled
	Inside bool // the Pen of a Polygon keeps within its bounds: Walk moves the Points in
	// Pen is the width of the outline, or 0 for a solid. It runs inside the box
	// of a Rectangle or Ellipse, and is centred on Points.
	Pen     float64
	Radius  float64      // of a Rectangle's corners, or the room that the box leaves round Points
	Points  []Point      // of a Polygon or Line
	Corners []Point      // of a Polygon with bent sides; they measure it in place of Points
	Text    string       // one line
	Size    float64      // of Text
	Pixels  *image.NRGBA // of a Bitmap, with no gaps between rows
	Frozen  *Node        // of a Sprite
}

// Color is red, green, blue and opacity. The first three are not premultiplied.
type Color struct{ R, G, B, A uint8 }

// Leaf returns the node that holds a figure.
func Leaf(w, h float64, f Figure) *Node { return &Node{W: w, H: h, Figure: &f, Figures: 1} }

// Join returns a node that draws one child over another. Either may be missing.
func Join(w, h float64, under, over Child, boxed bool) *Node {
	n := &Node{W: w, H: h, Under: under, Over: over, Boxed: boxed}
	n.count(under)
	n.count(over)
	if boxed && (w == 0 || h == 0) {
		n.Figures = 0
	}
	return n
}

// Transform returns a node that draws a child through a matrix.
func Transform(w, h float64, child *Node, m Matrix) *Node {
	return &Node{
		W: w, H: h, Under: Child{Node: child}, Matrix: &m,
		Figures: child.Figures, Freezes: child.Freezes, Spills: child.leaks(),
	}
}

func (n *Node) count(c Child) {
	if c.Node == nil {
		return
	}
	n.Figures += c.Node.Figures
	n.Freezes = max(n.Freezes, c.Node.Freezes)
	n.Spills = n.Spills || c.Node.leaks() ||
		c.X < -slack || c.Y < -slack || c.X+c.Node.W > n.W+slack || c.Y+c.Node.H > n.H+slack
}

func (n *Node) leaks() bool { return n.Spills && !n.Boxed }
