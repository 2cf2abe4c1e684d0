package firegrid

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// Game is Fire Grid as the page, the exercises and the grader see it.
var Game = game.Game{
	ID:    id,
	Title: "Fire Grid",
	Unit:  "action",
	Goal: []string{
		"Drop the blue ball on each fire. That ball is the object: face it to pick it up, then face a fire and drop it there. Put out every fire to win.",
		"The object is not used up. It stays where it fell, so pick it up again after each fire.",
	},
	Controls: []game.Control{
		{Key: world.KeyLeft, Label: "Turn left", Help: "Turn left", Repeats: true, Call: game.Always("turnLeft")},
		{Key: world.KeyUp, Label: "Forward", Help: "Step forward", Repeats: true, Call: game.Always("moveForward")},
		{Key: world.KeyRight, Label: "Turn right", Help: "Turn right", Repeats: true, Call: game.Always("turnRight")},
		{
			Key: world.KeySpace, Label: "Pick or drop", Help: "Pick up the object ahead, or drop it there", Call: pickOrDrop,
			Refusal: "The robot reaches only the cell ahead. Face the ball to pick it up, or a cell to drop it.",
		},
		{Key: world.KeyEnter, Label: "Send to…", Help: "Ask for x,y and carry the object there"},
	},
	Commands:  commands,
	New:       func(seed uint64) game.World { return New(seed) },
	Load:      game.Load[World],
	Sound:     noise,
	AfterWin:  3 * time.Second,
	Advise:    func(w game.World, limit time.Duration) game.Advice { return Advise(w.(World), limit) },
	Lost:      func(w game.World) string { return Lost(w.(World)) },
	Prompt:    &game.Prompt{Question: "Carry the object to which cell?", Example: "3,4", Command: "moveObjectTo", Parse: parseCell},
	Swipe:     func(w game.World, d grid.Direction) world.Key { return game.Steer(w.(World).Facing, d) },
	Editing:   &editing,
	Legend:    legend,
	Notes:     &prompts,
	Teaching:  teaching,
	ShortLink: &shortLink,
}

func pickOrDrop(w game.World) game.Call {
	if w.(World).Object.Carried {
		return game.Call{Name: "drop"}
	}
	return game.Call{Name: "pick"}
}

// Press acts on Up, Left, Right and Space.
func (w World) Press(key world.Key) (game.World, bool) {
	switch {
	case key == world.KeyUp:
		return MoveForward(w)
	case key == world.KeyLeft:
		return TurnLeft(w)
	case key == world.KeyRight:
		return TurnRight(w)
	case key == world.KeySpace && w.Object.Carried:
		return Drop(w)
	case key == world.KeySpace:
		return Pick(w)
	}
	return w, false
}

// Outcome is Won once the last fire is out.
func (w World) Outcome() game.Outcome {
	if w.Won {
		return game.Won
	}
	return game.Playing
}

// Steps counts the actions so far.
func (w World) Steps() int { return w.Actions }

// Counters shows the actions and the fires left.
func (w World) Counters() []game.Counter {
	return []game.Counter{
		{Label: "Actions", Value: strconv.Itoa(w.Actions)},
		{Label: "Fires", Value: strconv.Itoa(len(w.Fires))},
	}
}

// Describe says, for example, "9,9, facing west, carrying the object, fire ahead".
func (w World) Describe() string {
	line := fmt.Sprintf("%v, facing %v", w.Player, w.Facing)
	if w.Object.Carried {
		line += ", carrying the object"
	}
	switch {
	case w.ObjectAhead():
		line += ", object ahead"
	case w.FireAhead():
		line += ", fire ahead"
	}
	return line
}

// Text draws the board with one character a cell, and lists what is on it.
func (w World) Text() string {
	marks := map[grid.Point]byte{}
	fires := make([]string, len(w.Fires))
	for i, fire := range w.Fires {
		marks[fire], fires[i] = 'F', fire.String()
	}
	summary := "Robot: " + w.Describe() + ".\n"
	if w.Object.Lying {
		marks[w.Object.At] = 'o'
		summary += fmt.Sprintf("Object (o): %v.\n", w.Object.At)
	}
	if len(fires) > 0 {
		summary += "Fires (F): " + strings.Join(fires, "; ") + ".\n"
	}
	marks[w.Player] = "^>v<"[w.Facing]
	return summary + game.Text(w.Walls.Width(), w.Walls.Height(), func(p grid.Point) byte {
		if mark, ok := marks[p]; ok {
			return mark
		}
		if w.Walls.At(p) {
			return '#'
		}
		return '.'
	})
}
