package world

import "strconv"

// Key names a key: one of the constants below, or a lower-case character such as "a".
type Key string

// The keys that have no character of their own.
const (
	KeyLeft      Key = "left"
	KeyRight     Key = "right"
	KeyUp        Key = "up"
	KeyDown      Key = "down"
	KeySpace     Key = "space"
	KeyEnter     Key = "enter"
	KeyEscape    Key = "escape"
	KeyBackspace Key = "backspace"
	KeyDelete    Key = "delete"
	KeyShift     Key = "shift"
)

var namedKeys = []Key{KeyLeft, KeyRight, KeyUp, KeyDown, KeySpace, KeyEnter, KeyEscape, KeyBackspace, KeyDelete, KeyShift}

// Mouse is something that the mouse or a finger did, and where in the picture.
type Mouse struct {
	Action MouseAction
	X, Y   float64
}

// MouseAction tells one sort of Mouse from another.
type MouseAction string

// The things that a mouse does.
const (
	MouseDown  MouseAction = "down"  // the button was pressed
	MouseUp    MouseAction = "up"    // the button was let go
	MouseMove  MouseAction = "move"  // it moved with the button up
	MouseDrag  MouseAction = "drag"  // it moved with the button down
	MouseEnter MouseAction = "enter" // it came onto the picture
	MouseLeave MouseAction = "leave" // it went off the picture
)

var mouseActions = []MouseAction{MouseDown, MouseUp, MouseMove, MouseDrag, MouseEnter, MouseLeave}

// Event is something that happens to a program.
type Event struct {
	Kind  Kind
	Key   Key   // for Press and Release
	Mouse Mouse // for Point
}

// Kind tells one sort of Event from another.
type Kind uint8

// The kinds of event.
const (
	Tick    Kind = iota // the clock ticked
	Press               // a key went down
	Release             // a key came up
	Point               // the mouse did something
)

// String returns the event as it is written in a [Script].
func (e Event) String() string {
	switch e.Kind {
	case Press:
		return "press " + string(e.Key)
	case Release:
		return "release " + string(e.Key)
	case Point:
		return "mouse " + string(e.Mouse.Action) + " " + strconv.FormatFloat(e.Mouse.X, 'f', -1, 64) + " " + strconv.FormatFloat(e.Mouse.Y, 'f', -1, 64)
	}
	return "tick"
}
