// A boat at sunset. Change a number or a color, then "go run ." again.
package main

import (
	"example.com/kindling/picture"
	"example.com/kindling/play"
)

func main() {
	sun := picture.Overlay(picture.Circle(70, picture.Solid, picture.Gold), picture.Circle(110, picture.Solid, picture.Gold.Alpha(0.3)))
	sky := picture.PlaceImage(sun, 400, 240, picture.Scene(600, 270, picture.Coral))
	sea := picture.Scene(600, 130, picture.MidnightBlue)
	sail := picture.RightTriangle(80, 150, picture.Solid, picture.White)
	sails := picture.BesideAlign(picture.Bottom, picture.FlipHorizontal(picture.Scale(0.75, sail)), picture.Rectangle(5, 165, picture.Solid, picture.Brown), sail)
	hull := picture.Crop(0, 35, 190, 35, picture.Ellipse(190, 70, picture.Solid, picture.Crimson))
	play.Show(picture.PlaceImage(picture.Above(sails, hull), 190, 220, picture.Above(sky, sea)))
}
