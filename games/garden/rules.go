package garden

// Each action returns the next world and whether it happened.
// One that is refused changes nothing and is not counted.

// MoveForward steps one cell ahead, unless a fence or the edge is in the way.
func MoveForward(w World) (World, bool) {
	if w.Won || !w.IsClear(w.Facing) {
		return w, false
	}
	w.Player = w.Player.Step(w.Facing)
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

// Take moves one seed from the cell underfoot to the bag.
func Take(w World) (World, bool) {
	if w.Won || w.Here().Seeds == 0 || w.Bag == MostSeeds {
		return w, false
	}
	return counted(sow(w, -1))
}

// Put moves one seed from the bag to the cell underfoot.
func Put(w World) (World, bool) {
	if w.Won || w.Bag == 0 || w.Here().Seeds == MostSeeds {
		return w, false
	}
	return counted(sow(w, 1))
}

func sow(w World, seeds int) World {
	if w.Bag != Endless {
		w.Bag -= seeds
	}
	cell := w.Here()
	cell.Seeds += seeds
	return w.with(w.Player, cell)
}

// Paint colours the cell underfoot.
func Paint(w World, color Color) (World, bool) {
	if w.Won {
		return w, false
	}
	cell := w.Here()
	cell.Color = color
	return counted(w.with(w.Player, cell))
}

// BuildFence builds a fence ahead, unless one or the edge is there.
func BuildFence(w World) (World, bool) {
	if w.Won || !w.IsClear(w.Facing) {
		return w, false
	}
	p, side := owner(w.Player, w.Facing)
	return counted(w.with(p, w.At(p).withFence(side, true)))
}

func counted(w World) (World, bool) {
	w.Actions++
	w.Won = !w.goal.atEnd && w.MeetsGoal()
	return w, true
}
