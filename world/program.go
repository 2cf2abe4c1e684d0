// Package world describes an interactive program as a value and a few pure
// functions. It does no input or output and reads no clock, so a test can step
// a program as well as a screen can.
package world

import (
	"slices"

	"example.com/kindling/picture"
)

const (
	// DefaultRate is the number of ticks a second for a Program that sets none.
	DefaultRate = 28
	// RepeatTicks is the number of ticks between the repeats of a held key.
	RepeatTicks = 7
)

// Program is a world of type W and the functions that show and change it.
// Any function may be left out.
type Program[W any] struct {
	Start    W
	Draw     func(W) picture.Image
	OnKey    func(W, Key) W
	OnTick   func(W) W
	StopWhen func(W) bool
}

// Event is something that happens to a program.
type Event struct {
	Kind Kind
	Key  Key
}

// Kind tells one sort of Event from another.
type Kind uint8

// The kinds of event.
const (
	Tick Kind = iota
	Press
	Release
)

// State is a program at one moment: its world, and the keys being held.
type State[W any] struct {
	World W
	held  []heldKey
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
	case Tick:
		if p.OnTick != nil {
			s.World = p.OnTick(s.World)
		}
		for i := range s.held {
			if s.held[i].ticks++; s.held[i].ticks%RepeatTicks == 0 && !p.Stopped(s) {
				s.World = p.press(s.World, s.held[i].key)
			}
		}
	}
	return s
}

func (p Program[W]) press(w W, key Key) W {
	if p.OnKey == nil {
		return w
	}
	return p.OnKey(w, key)
}
