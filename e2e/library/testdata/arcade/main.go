package main

import (
	"example.com/kindling/keep"
	"example.com/kindling/load"
	"example.com/kindling/picture"
	"example.com/kindling/play"
	"example.com/kindling/sound"
	"example.com/kindling/world"
)

type World struct{ Score, Best int }

var ship = load.Picture("ship.png")

func main() {
	play.Run(world.Program[World]{
		Title: "Arcade",
		Help:  "Any key scores a point.",
		Draw:  func(World) picture.Image { return picture.Overlay(ship, picture.Scene(600, 400, picture.SkyBlue)) },
		OnKey: func(w World, _ world.Key) World { return World{w.Score + 1, max(w.Best, w.Score+1)} },
		Keep:  keep.Field(func(w *World) *int { return &w.Best }),
		Sound: func(before, after World) sound.Sound {
			if after.Score > before.Score {
				return sound.Sequence(sound.Coin, load.Sound("beep.wav"))
			}
			return sound.Silence
		},
	})
}
