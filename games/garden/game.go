package garden

import (
	"strconv"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

const (
	takeKey  world.Key = "t"
	putKey   world.Key = "p"
	paintKey world.Key = "c"
	fenceKey world.Key = "f"
)

// Game is Garden as the page, the exercises and the grader see it.
var Game = game.Game{
	ID:    id,
	Title: "Garden",
	Unit:  "action",
	Goal: []string{
		"Make the garden match its faint marks. The fire is out, so the robot replants the land: gather, sow, paint and mend, then go to the flag.",
		"The robot takes, puts and paints on the cell that it stands on. It builds a fence just ahead, and cannot take one down.",
	},
	Controls: []game.Control{
		{Key: world.KeyLeft, Label: "Left", Help: "Turn left", Repeats: true, Call: game.Always("turnLeft")},
		{Key: world.KeyUp, Label: "Step", Help: "Step forward", Repeats: true, Call: game.Always("moveForward")},
		{Key: world.KeyRight, Label: "Right", Help: "Turn right", Repeats: true, Call: game.Always("turnRight")},
		{
			Key: takeKey, Label: "Take", Help: "Take a seed", Call: game.Always("take"),
			Refusal: "There is no seed under the robot. Stand on a pile to take from it.",
		},
		{
			Key: putKey, Label: "Put", Help: "Put down a seed", Call: game.Always("put"),
			Refusal: "The bag is empty. Take a seed from a pile first.",
		},
		{Key: paintKey, Label: "Paint", Help: "Paint the colour that the goal wants, or else the next colour", Call: paintCall},
		{
			Key: fenceKey, Label: "Fence", Help: "Build a fence ahead", Call: game.Always("buildFence"),
			Refusal: "A fence or the edge is already there.",
		},
	},
	Commands: commands,
	New:      func(seed uint64) game.World { return New(seed) },
	Load:     game.Load[World],
	Sound:    noise,
	Advise:   func(w game.World, limit time.Duration) game.Advice { return Advise(w.(World), limit) },
	Lost:     func(w game.World) string { return Lost(w.(World)) },
	Swipe:    func(w game.World, d grid.Direction) world.Key { return game.Steer(w.(World).Facing, d) },
	Legend:   legend,
	Teaching: teaching,
	Editing:  &editing,
	Form:     &karelForm,
}

func paintCall(w game.World) game.Call {
	return game.Call{Name: "paint", Args: []any{w.(World).nextColor().String()}}
}

// nextColor is what the paint key paints: the colour that the goal wants here, or else the next one round.
func (w World) nextColor() Color {
	color, wanted := w.Here().Color, w.wantedAt(w.Player).Color
	if color != wanted {
		return wanted
	}
	return (color + 1) % Color(len(colorNames))
}

// Press acts on the keys of the controls, and on the letter of each colour.
func (w World) Press(key world.Key) (game.World, bool) { return w.press(key) }

func (w World) press(key world.Key) (World, bool) {
	switch key {
	case world.KeyUp:
		return MoveForward(w)
	case world.KeyLeft:
		return TurnLeft(w)
	case world.KeyRight:
		return TurnRight(w)
	case takeKey:
		return Take(w)
	case putKey:
		return Put(w)
	case paintKey:
		return Paint(w, w.nextColor())
	case fenceKey:
		return BuildFence(w)
	}
	if color, ok := colorOfLetter(string(key)); ok {
		return Paint(w, color)
	}
	return w, false
}

// Outcome is Won once an action has met the goal.
func (w World) Outcome() game.Outcome {
	if w.Won {
		return game.Won
	}
	return game.Playing
}

// Steps counts the actions so far.
func (w World) Steps() int { return w.Actions }

// Counters shows the actions, the bag, and the cells that still differ from the goal.
func (w World) Counters() []game.Counter {
	counters := []game.Counter{{Label: "Actions", Value: strconv.Itoa(w.Actions)}, {Label: "Bag", Value: strconv.Itoa(w.Bag)}}
	if w.Bag == Endless {
		counters[1].Value = "∞"
	}
	if w.goal.has(cellParts) {
		counters = append(counters, game.Counter{Label: "To do", Value: strconv.Itoa(w.wrong)})
	}
	return counters
}
