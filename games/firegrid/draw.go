package firegrid

import (
	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// Picture draws the board.
func (w World) Picture(view game.View) picture.Image {
	board := w.Board(view)
	return board.Finish(w.Scene(board, view))
}

// Board returns the layout of w's picture.
func (w World) Board(view game.View) art.Board {
	from, progress := art.Moving(w, view)
	return art.NewBoard(w.Walls.Width(), w.Walls.Height(), art.Slide(from.Player, w.Player, progress), view)
}

// Scene draws what is on the board, without its frame.
func (w World) Scene(board art.Board, view game.View) picture.Image {
	scene := board.Blank()
	for p := range board.Cells() {
		tile := art.Floor(p, view.Dark)
		if w.Walls.At(p) {
			tile = art.Wall(w.IsOpen(p.Step(grid.South)), view.Dark)
		}
		scene = board.Place(tile, art.Spot(p), scene)
	}
	for _, fire := range w.Fires {
		if board.Shows(fire) {
			scene = board.Place(fireSprite(), art.Spot(fire), scene)
		}
	}
	scene = w.drawGoal(board, scene)
	from, progress := art.Moving(w, view)
	return w.drawHint(board, view.Hint, w.drawMovers(board, from, progress, scene))
}

// drawGoal draws the flag with the way to face there, a ring where the object should lie, and a drop on each fire to put out.
func (w World) drawGoal(board art.Board, scene picture.Image) picture.Image {
	if cell := w.Goal.Cell("object"); cell != nil {
		scene = board.Place(targetSprite(), art.Spot(*cell), scene)
	}
	for _, fire := range w.toPutOut() {
		if board.Shows(fire) {
			scene = board.Place(putOutSprite(), art.Spot(fire), scene)
		}
	}
	if cell := w.flag(); cell != nil {
		scene = board.Place(art.Flag(), art.Spot(*cell), scene)
	}
	var facing grid.Direction
	if cell := w.Goal.Cell("player"); cell != nil && w.Goal.Get("facing", &facing) {
		corner := picture.Point{X: float64(cell.X) + 0.28, Y: float64(cell.Y) + 0.28}
		scene = board.Place(picture.Scale(0.45, art.Turned(art.Robot(false), float64(facing))), corner, scene)
	}
	return scene
}

// drawMovers draws the object and the robot, part of the way from an earlier world.
func (w World) drawMovers(board art.Board, from World, progress float64, scene picture.Image) picture.Image {
	dropping, lifting := from.Object.Carried && w.Object.Lying, from.Object.Lying && w.Object.Carried
	switch {
	case dropping:
		scene = board.Place(objectSprite(), art.Slide(w.Player, w.Object.At, progress), scene)
	case lifting:
		scene = board.Place(objectSprite(), art.Slide(from.Object.At, w.Player, progress), scene)
	case w.Object.Lying:
		scene = board.Place(objectSprite(), art.Spot(w.Object.At), scene)
	}
	if len(from.Fires) > len(w.Fires) {
		scene = board.Place(picture.Scale(1.5, steam(progress)), art.Spot(w.Ahead()), scene)
	}
	quarters := art.Turning(from.Facing, w.Facing, progress)
	scene = board.Place(art.Turned(art.Robot(w.Object.Carried), quarters), art.Slide(from.Player, w.Player, progress), scene)
	if w.Object == LyingAt(w.Player) { // it would be hidden under the robot
		corner := art.Spot(w.Player)
		scene = board.Place(picture.Scale(0.6, objectSprite()), picture.Point{X: corner.X + 0.3, Y: corner.Y + 0.3}, scene)
	}
	return scene
}

// drawHint points where the next key leads: an arrow for a step or a turn, and a ring for Space.
func (w World) drawHint(board art.Board, hint world.Key, scene picture.Image) picture.Image {
	if hint == world.KeySpace {
		return board.Place(art.HintRing(), art.Spot(w.Ahead()), scene)
	}
	next, happened := w.Press(hint)
	if !happened {
		return scene
	}
	facing := next.(World).Facing
	return board.Place(art.HintArrow(facing), art.Slide(w.Player, w.Player.Step(facing), 0.8), scene)
}

func onFloor(sprite picture.Image, dark bool) picture.Image {
	return picture.PlaceImage(sprite, art.Size/2, art.Size/2, art.Floor(grid.Point{}, dark))
}

func legend(dark bool) []game.LegendEntry {
	return []game.LegendEntry{
		{Name: "Robot", Help: "The arrow is its front", Picture: onFloor(art.Robot(false), dark)},
		{Name: "Carrying", Help: "It holds the object", Picture: onFloor(picture.Scale(0.75, art.Robot(true)), dark)},
		{Name: "Object", Help: "Face it to pick it up", Picture: onFloor(objectSprite(), dark)},
		{Name: "Fire", Help: "Safe to walk through", Picture: fireSprite()},
	}
}
