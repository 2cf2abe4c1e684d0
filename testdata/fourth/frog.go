// Package frog is the smallest whole game: a frog hops along a row to a fly.
package frog

import (
	"fmt"
	"strconv"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

const width = 8

// World is where the frog and the fly are.
type World struct {
	Game string `json:"game"`
	Frog int    `json:"frog"`
	Fly  int    `json:"fly"`
	Hops int    `json:"hops"`
}

// Game is Frog as the page sees it.
var Game = game.Game{
	ID: "frog", Title: "Frog", Unit: "hop",
	Goal:     []string{"Hop to the fly."},
	Controls: []game.Control{{Key: world.KeyRight, Label: "Hop", Help: "Hop to the right", Call: game.Always("hop")}},
	Commands: game.Table{game.Action("hop", world.KeyRight, "Hop to the right.", Hop)},
	New:      newWorld,
	Load:     game.Load[World],
	Editing:  &editing,
	Teaching: game.Teaching{Generators: []game.Generator{{Name: "rows", Make: func(_ int, seed uint64) game.Case {
		return game.Case{World: newWorld(seed)}
	}}}},
}

func newWorld(seed uint64) game.World { return World{Game: "frog", Fly: 2 + int(seed%(width-2))} }

// Hop moves the frog on, until it has the fly.
func Hop(w World) (World, bool) {
	if w.Frog >= w.Fly {
		return w, false
	}
	w.Frog++
	w.Hops++
	return w, true
}

// Press hops on Right.
func (w World) Press(key world.Key) (game.World, bool) {
	if key != world.KeyRight {
		return w, false
	}
	return Hop(w)
}

// Outcome is Won once the frog has the fly.
func (w World) Outcome() game.Outcome {
	if w.Frog == w.Fly {
		return game.Won
	}
	return game.Playing
}

// Steps counts the hops.
func (w World) Steps() int { return w.Hops }

// Counters shows the hops.
func (w World) Counters() []game.Counter {
	return []game.Counter{{Label: "Hops", Value: strconv.Itoa(w.Hops)}}
}

// Describe says where the frog is.
func (w World) Describe() string { return fmt.Sprintf("frog at %d", w.Frog) }

// Text says where both are.
func (w World) Text() string { return fmt.Sprintf("frog at %d, fly at %d", w.Frog, w.Fly) }

// Picture draws the row.
func (w World) Picture(view game.View) picture.Image {
	from, progress := art.Moving(w, view)
	frog := art.Slide(grid.Point{X: from.Frog}, grid.Point{X: w.Frog}, progress)
	board := art.NewBoard(width, 1, frog, view)
	scene := board.Blank()
	for cell := range board.Cells() {
		scene = board.Place(art.Floor(cell, view.Dark), art.Spot(cell), scene)
	}
	scene = board.Place(flyPicture(), art.Spot(grid.Point{X: w.Fly}), scene)
	return board.Finish(board.Place(frogPicture(), frog, scene))
}

func frogPicture() picture.Image { return art.Sketch(art.Dot(picture.SeaGreen, 24, 24, 18)) }

func flyPicture() picture.Image { return art.Sketch(art.Dot(picture.Gray, 24, 24, 5)) }
