package play_test

import (
	"example.com/kindling/picture"
	"example.com/kindling/play"
	"example.com/kindling/world"
)

// A ball that follows the mouse.
func ExampleRun() {
	play.Run(world.Program[picture.Point]{
		Draw: func(at picture.Point) picture.Image {
			ball := picture.Circle(20, picture.Solid, picture.Tomato)
			return picture.PlaceImage(ball, at.X, at.Y, picture.EmptyScene(400, 300))
		},
		OnMouse: func(_ picture.Point, mouse world.Mouse) picture.Point {
			return picture.Point{X: mouse.X, Y: mouse.Y}
		},
	})
}

func ExampleShow() {
	play.Show(picture.Star(80, picture.Solid, picture.Gold))
}
