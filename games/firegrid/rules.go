package firegrid

import "slices"

// Each action returns the next world and whether it happened.
// One that is refused changes nothing and is not counted.

// MoveForward steps one cell ahead, unless the edge or a wall is there.
func MoveForward(w World) (World, bool) {
	if w.Won || !w.FrontIsClear() {
		return w, false
	}
	w.Player = w.Ahead()
	return counted(w)
}

// TurnLeft turns a quarter to the left.
func TurnLeft(w World) (World, bool) {
	if w.Won {
		return w, false
	}
	w.Facing = w.Facing.Left()
	return counted(w)
}

// TurnRight turns a quarter to the right.
func TurnRight(w World) (World, bool) {
	if w.Won {
		return w, false
	}
	w.Facing = w.Facing.Right()
	return counted(w)
}

// Pick takes the object from the cell ahead.
func Pick(w World) (World, bool) {
	if w.Won || !w.ObjectAhead() {
		return w, false
	}
	w.Object = Object{Carried: true}
	return counted(w)
}

// Drop puts the carried object in the cell ahead, and puts out a fire there.
func Drop(w World) (World, bool) {
	if w.Won || !w.Object.Carried || !w.FrontIsClear() {
		return w, false
	}
	w.Object = LyingAt(w.Ahead())
	if i := slices.Index(w.Fires, w.Ahead()); i >= 0 {
		w.Fires = slices.Concat(w.Fires[:i], w.Fires[i+1:])
		w.Won = len(w.Fires) == 0
	}
	return counted(w)
}

func counted(w World) (World, bool) {
	w.Actions++
	return w, true
}
