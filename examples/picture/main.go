// A boat at sunset. Change a number or a color, then "go run ." again.
package main

import "example.com/kindling/picture"
import "example.com/kindling/play"

func main() {
	sun := picture.Circle(70, picture.Solid, picture.Gold)
	sky := picture.PlaceImage(sun, 400, 240, picture.Scene(600, 270, picture.Coral))
	hull := picture.Crop(0, 35, 190, 35, picture.Ellipse(190, 70, picture.Solid, picture.Crimson))
	boat := picture.Above(picture.RightTriangle(90, 150, picture.Solid, picture.White), hull)
	play.Show(picture.PlaceImage(boat, 190, 230, picture.Above(sky, picture.Scene(600, 130, picture.Navy))))
}
