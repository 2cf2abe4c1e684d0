package crystals

import (
	"math"

	"example.com/kindling/game"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
)

// Picture draws the map and the player.
func (w World) Picture(view game.View) picture.Image {
	board := w.Board(view)
	return board.Finish(w.Scene(board, view))
}

// Board returns the layout of w's picture.
func (w World) Board(view game.View) art.Board {
	from, progress := art.Moving(w, view)
	return art.NewBoard(w.Tiles.Width(), w.Tiles.Height(), art.Slide(from.Player, w.Player, progress), view)
}

// Scene draws what is on the board, without its frame.
func (w World) Scene(board art.Board, view game.View) picture.Image {
	scene := board.Blank()
	for p := range board.Cells() {
		tile := w.Tiles.At(p)
		if tile == level.Wall {
			scene = board.Place(art.Wall(w.TileAt(p.Step(grid.South)) != level.Wall, view.Dark), art.Spot(p), scene)
			continue
		}
		scene = board.Place(art.Floor(p, view.Dark), art.Spot(p), scene)
		if tile != level.Floor {
			scene = board.Place(sprite(tile, w.CrystalsLeft == 0), art.Spot(p), scene)
		}
	}
	if cell := w.Goal.Cell("player"); cell != nil {
		scene = board.Place(art.Flag(), art.Spot(*cell), scene)
	}
	from, progress := art.Moving(w, view)
	if taken := from.TileAt(w.Player); taken != w.TileAt(w.Player) && taken != level.Floor && taken != level.Wall {
		rising := art.Spot(w.Player)
		rising.Y -= 0.6 * progress
		scene = board.Place(picture.Scale(1-0.7*progress, sprite(taken, false)), rising, scene)
	}
	at, to := art.Slide(from.Player, w.Player, progress), art.Spot(w.Player)
	look := picture.Point{X: sign(to.X - at.X), Y: sign(to.Y - at.Y)}
	at.Y -= 0.08 * math.Sin(math.Pi*progress) // a small hop
	scene = board.Place(explorer(w, look), at, scene)
	if d, ok := keyDirection(view.Hint); ok {
		scene = board.Place(art.HintArrow(d), art.Slide(w.Player, w.Player.Step(d), 0.85), scene)
	}
	return scene
}

func sign(n float64) float64 {
	if n == 0 {
		return 0
	}
	return math.Copysign(1, n)
}

func sprite(tile level.Tile, exitOpen bool) picture.Image {
	if tile == level.Exit && exitOpen {
		return openExit()
	}
	return sprites()[tile]
}

// TilePicture draws one tile by itself.
func TilePicture(tile level.Tile, dark bool) picture.Image {
	if tile == level.Wall {
		return art.Wall(true, dark)
	}
	return picture.Overlay(sprite(tile, false), art.Floor(grid.Point{}, dark))
}

func explorerPicture(dark bool) picture.Image {
	return picture.Overlay(explorer(World{}, picture.Point{}), TilePicture(level.Floor, dark))
}

func legend(dark bool) []game.LegendEntry {
	return []game.LegendEntry{
		{Name: "You", Help: "The explorer", Picture: explorerPicture(dark)},
		{Name: "Crystal", Help: "Collect them all", Picture: TilePicture(level.Crystal, dark)},
		{Name: "Key", Help: "Opens one door", Picture: TilePicture(level.Key, dark)},
		{Name: "Door", Help: "Takes a key", Picture: TilePicture(level.Door, dark)},
		{Name: "Lava", Help: "Deadly without boots", Picture: TilePicture(level.Lava, dark)},
		{Name: "Boots", Help: "Walk on lava", Picture: TilePicture(level.Boots, dark)},
		{Name: "Exit", Help: "Opens at the last crystal", Picture: TilePicture(level.Exit, dark)},
		{Name: "Wall", Help: "So is the edge", Picture: TilePicture(level.Wall, dark)},
	}
}
