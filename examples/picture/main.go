// A boat at sunset. Change a number or a color, then "go run ." again.
package main

import (
	"example.com/kindling/picture"
	"example.com/kindling/play"
)

func main() {
	sky := picture.PlaceImage(picture.Circle(70, picture.Solid, picture.Gold), 400, 240, picture.Scene(600, 270, picture.Coral))
	boat := picture.Above(picture.Triangle(130, picture.Solid, picture.White), picture.Rectangle(170, 24, picture.Solid, picture.Red))
	play.Show(picture.PlaceImage(boat, 190, 240, picture.Above(sky, picture.Scene(600, 130, picture.Navy))))
}
