// Package world describes an interactive program as a value and a few pure
// functions. It does no input or output and reads no clock, so a test can step
// a program as well as a screen can.
package world

import (
	"slices"

	"example.com/kindling/picture"
	"example.com/kindling/sound"
)

const (
	// DefaultRate is the number of ticks a second for a Program that sets none.
	DefaultRate = 28
	// RepeatTicks is the number of ticks between the repeats of a held key.
	RepeatTicks = 7
)

// Program is a world of type W and the functions that show and change it.
// Any field may be left out.
//
// Each handler returns the next world and leaves the one it was given as it was.
type Program[W any] struct {
	// Start is the first world.
	Start W
	// Draw makes the picture of a world.
	Draw func(W) picture.Image
	// OnTick is called Rate times a second.
	OnTick func(W) W
	// OnKey is called when a key goes down, and every RepeatTicks ticks while an arrow key is held.
	OnKey func(W, Key) W
	// OnRelease is called when a key comes up.
	OnRelease func(W, Key) W
	// OnMouse is called when the mouse or a finger acts on the picture.
	OnMouse func(W, Mouse) W
	// StopWhen ends the program at the first world for which it is true. That world is still drawn.
	StopWhen func(W) bool
	// LastPicture, if given, draws the last world in place of Draw.
	LastPicture func(W) picture.Image
	// Sound chooses what to play after each event, from the world before it and the world after.
	Sound func(before, after W) sound.Sound
	// Keep is the part of the world that lasts from one run to the next, and through Restart. Package keep makes one.
	Keep Keeper[W]

	// Rate is the number of ticks a second. Zero means DefaultRate.
	Rate float64
	// Title is shown above the picture, and Help below it.
	Title, Help string
	// Buttons are the keys offered on a touch screen. Without it they are the arrows and Space.
	Buttons []Key
}

// Keeper turns a part of a world into text and back.
type Keeper[W any] struct {
	// Save returns the part as one line of text. It is called after each event.
	Save func(W) string
	// Load returns a world with that part put into it.
	Load func(w W, text string) W
}

// State is a program at one moment: its world, and the keys being held.
type State[W any] struct {
	World W
	held  []heldKey
}

// Held returns the arrow keys that are down, and so will repeat.
func (s State[W]) Held() []Key {
	var keys []Key
	for _, h := range s.held {
		keys = append(keys, h.key)
	}
	return keys
}

type heldKey struct {
	key   Key
	ticks int
}

// opposite lists the keys that repeat. Of two opposites, the later press wins.
var opposite = map[Key]Key{KeyLeft: KeyRight, KeyRight: KeyLeft, KeyUp: KeyDown, KeyDown: KeyUp}

// Begin returns the state in which p starts.
func (p Program[W]) Begin() State[W] { return State[W]{World: p.Start} }

// Stopped reports whether p has ended in state s.
func (p Program[W]) Stopped(s State[W]) bool { return p.StopWhen != nil && p.StopWhen(s.World) }

// Picture returns what p shows in state s. With nothing to draw it by, the picture is empty.
func (p Program[W]) Picture(s State[W]) picture.Image {
	switch {
	case p.LastPicture != nil && p.Stopped(s):
		return p.LastPicture(s.World)
	case p.Draw != nil:
		return p.Draw(s.World)
	}
	return picture.Image{}
}

// Step returns the state after one event. A stopped program does not change.
// A held arrow key is pressed again every RepeatTicks ticks.
func (p Program[W]) Step(s State[W], e Event) State[W] {
	if p.Stopped(s) {
		return s
	}
	s.held = slices.Clone(s.held)
	switch e.Kind {
	case Press:
		if other, repeats := opposite[e.Key]; repeats {
			s.held = slices.DeleteFunc(s.held, func(h heldKey) bool { return h.key == e.Key || h.key == other })
			s.held = append(s.held, heldKey{key: e.Key})
		}
		s.World = p.press(s.World, e.Key)
	case Release:
		s.held = slices.DeleteFunc(s.held, func(h heldKey) bool { return h.key == e.Key })
		if p.OnRelease != nil {
			s.World = p.OnRelease(s.World, e.Key)
		}
	case Point:
		if p.OnMouse != nil {
			s.World = p.OnMouse(s.World, e.Mouse)
		}
	case Tick:
		if p.OnTick != nil {
			s.World = p.OnTick(s.World)
		}
		for i := range s.held {
			s.held[i].ticks++
			if s.held[i].ticks%RepeatTicks == 0 && !p.Stopped(s) {
				s.World = p.press(s.World, s.held[i].key)
			}
		}
	}
	return s
}

// Replay runs a script from the start, with no screen, and returns the last
// world. It panics if the script cannot be read.
func (p Program[W]) Replay(script Script) W {
	s := p.Begin()
	for e := range script.mustEvents("Replay") {
		s = p.Step(s, e)
	}
	return s.World
}

// Trace is like Replay, but returns every world: the first, and one after each
// event until the program stops.
func (p Program[W]) Trace(script Script) []W {
	s := p.Begin()
	worlds := []W{s.World}
	for e := range script.mustEvents("Trace") {
		if p.Stopped(s) {
			break
		}
		s = p.Step(s, e)
		worlds = append(worlds, s.World)
	}
	return worlds
}

func (p Program[W]) press(w W, key Key) W {
	if p.OnKey == nil {
		return w
	}
	return p.OnKey(w, key)
}
