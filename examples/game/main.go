// Hop through the gaps. Change a rule or a picture, then "go run ." again.
package main

import (
	"math"
	"strconv"

	"example.com/kindling/picture"
	"example.com/kindling/play"
	"example.com/kindling/world"
)

// World is everything that changes. y grows downward, so a speed below 0 is upward.
type World struct {
	BirdY, Speed, WallX, GapY float64
	Score                     int
	Started                   bool
	Random                    world.Rand
}

const birdX, radius, gap, gravity = 150, 16, 150, 0.7

var game = world.Program[World]{
	Start: World{BirdY: 200, WallX: 520, GapY: 200}, Draw: draw, OnKey: hop, OnTick: tick, StopWhen: crashed,
	Title: "Hop", Help: "Space hops.", Buttons: []world.Key{world.KeySpace},
}

func main() { play.Run(game) }

// hop returns the world after a key.
func hop(w World, key world.Key) World {
	if key == world.KeySpace {
		w.Speed, w.Started = -8, true
	}
	return w
}

// tick returns the next world. It is called 28 times a second.
func tick(w World) World {
	if w.Started {
		w.Speed += gravity
		w.BirdY += w.Speed
		w.WallX -= 8 + float64(w.Score)/2
	}
	if w.WallX < -30 {
		w.WallX, w.GapY, w.Score = 630, 100+200*w.Random.Float(), w.Score+1
	}
	return w
}

// crashed reports whether the bird has hit the wall or left the sky.
func crashed(w World) bool {
	atWall, inGap := math.Abs(w.WallX-birdX) < 30+radius, math.Abs(w.BirdY-w.GapY) < gap/2-radius
	return atWall && !inGap || w.BirdY < 0 || w.BirdY > 400-radius
}

// draw returns the picture of a world, built from the back to the front.
func draw(w World) picture.Image {
	wall := picture.RoundedRectangle(60, 400, 14, picture.Solid, picture.SeaGreen)
	body := picture.OverlayOffset(picture.Circle(3, picture.Solid, picture.Black), -6, 5, picture.Circle(radius, picture.Solid, picture.Gold))
	bird := picture.Beside(body, picture.RightTriangle(10, 7, picture.Solid, picture.OrangeRed))

	scene := picture.PlaceImage(picture.Ellipse(900, 260, picture.Solid, picture.LightGreen), 220, 450, picture.Scene(600, 400, picture.SkyBlue))
	scene = picture.PlaceImage(wall, w.WallX, w.GapY-gap/2-200, picture.PlaceImage(wall, w.WallX, w.GapY+gap/2+200, scene))
	scene = picture.PlaceImage(picture.Rotate(-3*w.Speed, bird), birdX, w.BirdY, scene)
	return picture.PlaceImage(picture.Text("Score "+strconv.Itoa(w.Score), 28, picture.Navy), 70, 30, scene)
}
