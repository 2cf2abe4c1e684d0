package fireplane

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// Game is Fire Plane as the page, the exercises and the grader see it.
var Game = game.Game{
	ID:    id,
	Title: "Fire Plane",
	Unit:  "tick",
	Goal: []string{
		"Drop water until every fire is out. Water falls straight down, and a fire that is left alone grows.",
		"One pass is never enough: hold Down, and turn back and forth above one fire at a time.",
	},
	Controls: []game.Control{
		{Key: world.KeyLeft, Label: "Left", Help: "Fly left", Call: game.Always("press", "left")},
		{Key: world.KeyRight, Label: "Right", Help: "Fly right", Call: game.Always("press", "right")},
		{Key: world.KeyDown, Label: "Water", Help: "Drop water; hold it for more", Call: game.Always("press", "down")},
	},
	Commands: game.Table{
		{
			Name: game.PressCommand, Params: []game.Param{{Name: "key", Text: true, Choices: game.Words("left", "right", "down")}},
			Returns: game.Truth, Run: press, Help: `Press "left", "right" or "down" once.`,
		},
		{
			Name: game.TickCommand, Params: []game.Param{{Name: "n", Default: 1}},
			Returns: game.Number, Run: tick, Help: "Let n ticks pass at once; 28 make a second. Returns how many passed.",
		},
	},
	New:   func(seed uint64) game.World { return New(seed) },
	Load:  load,
	Sound: noise,
	Tick:  func(w game.World) game.World { return UpdateWorld(w.(World)) },
	Pilot: func(w game.World) world.Key { return Pilot(w.(World)) },

	Teaching: teaching,
}

func press(w game.World, args []any) (game.Result, error) {
	key := world.Key(args[0].(string))
	if !isControl(key) {
		return game.Result{}, fmt.Errorf(`unknown key %.20q: use "left", "right" or "down"`, key)
	}
	return game.Pressed(w, key), nil
}

func isControl(key world.Key) bool {
	return key == world.KeyLeft || key == world.KeyRight || key == world.KeyDown
}

const mostTicks = 1_000_000

func tick(from game.World, args []any) (game.Result, error) {
	w, n := from.(World), args[0].(int)
	if n < 0 || n > mostTicks {
		return game.Result{}, fmt.Errorf("n is %d, but must be from 0 to %d", n, mostTicks)
	}
	for i := 0; i < n && !GameOver(w); i++ {
		w = UpdateWorld(w)
	}
	passed := w.Ticks - from.Steps()
	if passed == 0 {
		return game.Result{Value: 0}, nil
	}
	return game.Result{Value: passed, Worlds: []game.World{w}, Keys: slices.Repeat([]world.Key{game.TickKey}, passed)}, nil
}

// Press is ProcessKeys, until the game is over.
func (w World) Press(key world.Key) (game.World, bool) {
	if GameOver(w) || !isControl(key) {
		return w, false
	}
	return ProcessKeys(w, key), true
}

// Outcome is Won once the last fire is out.
func (w World) Outcome() game.Outcome {
	if GameOver(w) {
		return game.Won
	}
	return game.Playing
}

// Steps counts the ticks so far.
func (w World) Steps() int { return w.Ticks }

// Counters shows the time and the fires left.
func (w World) Counters() []game.Counter {
	return []game.Counter{
		{Label: "Seconds", Value: strconv.Itoa(w.Ticks / world.DefaultRate)},
		{Label: "Fires", Value: strconv.Itoa(len(w.Fires))},
	}
}

// Describe says, for example, "plane at 120, flying right, 3 fires".
func (w World) Describe() string {
	return fmt.Sprintf("plane at %.0f, flying %s, %s", w.Plane.X, w.Plane.Direction, game.Count(len(w.Fires), "fire"))
}

// Text lists the plane, the fires and the number of drops.
func (w World) Text() string {
	lines := []string{w.Describe()}
	for _, fire := range w.Fires {
		lines = append(lines, fmt.Sprintf("fire at %.0f, intensity %.1f", fire.X, fire.Intensity))
	}
	return strings.Join(append(lines, game.Count(len(w.Drops), "drop")+" falling"), "\n")
}

// Picture is DrawWorld, scaled to the room in the view.
func (w World) Picture(view game.View) picture.Image {
	if view.Width <= 0 || view.Height <= 0 {
		return DrawWorld(w)
	}
	return picture.Scale(min(view.Width/Width, view.Height/Height), DrawWorld(w))
}
