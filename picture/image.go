// Package picture makes images from shapes, text and other images.
//
// An [Image] is a value, like a number: no function changes one, and each
// returns a new one.
//
//	sun := picture.Circle(30, picture.Solid, picture.Gold)
//	sky := picture.Scene(200, 120, picture.SkyBlue)
//	day := picture.PlaceImage(sun, 150, 40, sky)
//
// Sizes are in pixels. The point 0, 0 is the top left corner, x grows to the
// right and y grows downward. The names and the order of arguments are those
// of Racket's 2htdp/image.
//
// A function that is given a bad argument, such as a negative radius, panics
// with a message that names the function, the argument and the value.
package picture

import (
	"strconv"

	"example.com/kindling/internal/draw/scene"
)

// Image is a picture. The zero Image is empty and has no size.
//
// Images cannot be compared with ==. Package worldtest compares their pixels.
type Image scene.Image

// Width returns the width of the image in pixels.
func (img Image) Width() float64 { return img.node().W }

// Height returns the height of the image in pixels.
func (img Image) Height() float64 { return img.node().H }

// Baseline returns the distance from the top to the line that text stands on.
func (img Image) Baseline() float64 { return img.node().H - img.node().Descent }

// String describes the image by its size, for printing.
func (img Image) String() string {
	return "picture " + strconv.FormatFloat(img.Width(), 'g', 6, 64) + " by " + strconv.FormatFloat(img.Height(), 'g', 6, 64)
}

// Point is a place in an image.
type Point struct{ X, Y float64 }

func (img Image) node() *scene.Node { return scene.Image(img).Root() }

func (img Image) isZero() bool { return img.node() == Image{}.node() }

func wrap(n *scene.Node) Image { return Image(scene.Wrap(n)) }
