package picture_test

import (
	"fmt"

	"example.com/kindling/picture"
)

func Example() {
	roof := picture.Triangle(60, picture.Solid, picture.Crimson)
	wall := picture.Square(50, picture.Solid, picture.Tan)
	door := picture.Rectangle(14, 24, picture.Solid, picture.Brown)
	house := picture.Above(roof, picture.OverlayAlign(picture.Center, picture.Bottom, door, wall))
	fmt.Println(house) // play.Show(house) would show it
	// Output: picture 60 by 101.962
}

func ExamplePlaceImage() {
	scene := picture.EmptyScene(200, 100)
	for _, x := range []float64{40, 100, 195} {
		scene = picture.PlaceImage(picture.Circle(20, picture.Solid, picture.Blue), x, 50, scene)
	}
	fmt.Println(scene.Width(), scene.Height()) // the last circle is cut off
	// Output: 200 100
}

func ExampleRotate() {
	bar := picture.Rectangle(80, 10, picture.Solid, picture.Black)
	fmt.Println(picture.Rotate(90, bar))
	// Output: picture 10 by 80
}

// An image is a value, so a function can build one from its own results.
func Example_recursion() {
	var sierpinski func(depth int) picture.Image
	sierpinski = func(depth int) picture.Image {
		if depth == 0 {
			return picture.Triangle(4, picture.Solid, picture.Purple)
		}
		smaller := sierpinski(depth - 1)
		return picture.Above(smaller, picture.Beside(smaller, smaller))
	}
	fmt.Println(sierpinski(6).Width())
	// Output: 256
}
