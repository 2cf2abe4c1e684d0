package garden

import (
	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/picture"
	"example.com/kindling/world"
)

// Picture draws the garden, with its goal drawn faintly.
func (w World) Picture(view game.View) picture.Image {
	board := w.Board(view)
	return board.Finish(w.Scene(board, view))
}

// Board returns the layout of w's picture.
func (w World) Board(view game.View) art.Board {
	from, progress := art.Moving(w, view)
	return art.NewBoard(w.Width(), w.Height(), art.Slide(from.Player, w.Player, progress), view)
}

// Scene draws what is on the board, without its frame.
func (w World) Scene(board art.Board, view game.View) picture.Image {
	c := canvas{World: w, board: board, dark: view.Dark, scene: board.Blank()}
	c.from, c.progress = art.Moving(w, view)
	for p := range board.Cells() {
		c.drawGround(p)
	}
	c.drawFlag()
	for p := range board.Cells() {
		c.drawRails(p)
	}
	for p := range board.Cells() {
		c.drawPosts(p)
	}
	c.drawRobot()
	for p := range board.Cells() {
		c.drawBadges(p)
	}
	c.drawHint(view.Hint)
	return c.scene
}

// canvas is a picture of a world in the making, part of the way from an earlier world.
type canvas struct {
	World
	from     World
	progress float64
	board    art.Board
	dark     bool
	scene    picture.Image
}

func (c *canvas) place(sprite picture.Image, at picture.Point) {
	c.scene = c.board.Place(sprite, at, c.scene)
}

// grown returns a sprite that has just appeared at the size that it has reached.
func (c *canvas) grown(sprite picture.Image, isNew bool) picture.Image {
	if !isNew {
		return sprite
	}
	return picture.Scale(0.4+0.6*c.progress, sprite)
}

func (c *canvas) drawGround(p grid.Point) {
	cell, wanted, look, spot := c.At(p), c.wantedAt(p), looks(c.dark), art.Spot(p)
	c.place(look.lawnAt(p), spot)
	if cell.Color != Bare {
		c.place(c.grown(paints()[cell.Color], c.from.At(p).Color != cell.Color), spot)
	}
	if cell.Color != wanted.Color {
		c.place(look.wantedPaint[wanted.Color], spot)
	}
	sown := c.goal.has(seedsPart) && wanted.Seeds > 0
	if sown || cell.Seeds != wanted.Seeds {
		c.place(look.wantedSeeds[min(wanted.Seeds, mostDrawn)], spot)
	}
	if sown && cell.Seeds == wanted.Seeds {
		c.place(sprout(), spot)
	}
	if cell.Seeds > 0 {
		c.place(piles()[min(cell.Seeds, mostDrawn)], spot)
	}
}

func (c *canvas) drawFlag() {
	at := c.Player
	if c.goal.has(playerPart) {
		at = c.goal.player
		c.place(art.Flag(), art.Spot(at))
	}
	if c.goal.has(facingPart) {
		c.place(art.Turned(wantedFacing(looks(c.dark).faint), float64(c.goal.facing)), art.Spot(at))
	}
}

// between returns the middle of the line on one side of a cell.
func between(p grid.Point, side grid.Direction) picture.Point { return art.Slide(p, p.Step(side), 0.5) }

func (c *canvas) drawRails(p grid.Point) {
	cell, wanted := c.At(p), c.wantedAt(p)
	for quarters, side := range fenceSides {
		switch {
		case cell.hasFence(side):
			c.place(art.Turned(c.grown(fenceRail(), !c.from.At(p).hasFence(side)), float64(quarters)), between(p, side))
		case wanted.hasFence(side):
			c.place(art.Turned(looks(c.dark).wantedFence, float64(quarters)), between(p, side))
		}
	}
}

// drawPosts draws a post on each corner that ends one of a cell's fences.
func (c *canvas) drawPosts(p grid.Point) {
	cell, x, y := c.At(p), float64(p.X), float64(p.Y)
	if cell.East {
		c.place(fencePost(), picture.Point{X: x + 0.5, Y: y - 0.5})
	}
	if cell.South {
		c.place(fencePost(), picture.Point{X: x - 0.5, Y: y + 0.5})
	}
	if cell.East || cell.South {
		c.place(fencePost(), picture.Point{X: x + 0.5, Y: y + 0.5})
	}
}

func (c *canvas) drawRobot() {
	at := art.Slide(c.from.Player, c.Player, c.progress)
	c.place(art.Turned(robot(), art.Turning(c.from.Facing, c.Facing, c.progress)), at)
	// A seed that is taken rises from the ground, and one that is put falls to it.
	lift := c.progress
	if c.from.At(c.Player).Seeds < c.Here().Seeds {
		lift = 1 - c.progress
	}
	if c.from.At(c.Player).Seeds != c.Here().Seeds && c.progress < 1 {
		c.place(picture.Scale(1-0.4*lift, piles()[1]), picture.Point{X: at.X, Y: at.Y - 0.6*lift})
	}
}

// drawBadges writes how many seeds a cell has and should have, where the picture does not show it.
func (c *canvas) drawBadges(p grid.Point) {
	seeds, wanted := c.At(p).Seeds, c.wantedAt(p).Seeds
	hidden := p == c.Player
	if seeds > 1 || seeds == 1 && hidden {
		c.place(countBadge(seeds), art.Spot(p))
	}
	if wanted > 0 && wanted != seeds && (wanted > 1 || seeds > 0 || hidden) {
		c.place(wantedBadge(wanted, c.dark), art.Spot(p))
	}
}

// drawHint points where the next key leads: an arrow for a step or a turn, and a ring round any other work.
func (c *canvas) drawHint(key world.Key) {
	next, happened := c.press(key)
	switch {
	case !happened:
	case key == fenceKey:
		c.place(picture.Scale(0.7, art.HintRing()), between(c.Player, c.Facing))
	case next.Player == c.Player && next.Facing == c.Facing:
		c.place(art.HintRing(), art.Spot(c.Player))
	default:
		c.place(art.HintArrow(next.Facing), art.Slide(c.Player, c.Player.Step(next.Facing), 0.8))
	}
}

// onLawn draws sprites on a cell of grass, the first in front.
func onLawn(dark bool, sprites ...picture.Image) picture.Image {
	return picture.Overlay(append(sprites, looks(dark).lawn[0][3])...)
}

func legend(dark bool) []game.LegendEntry {
	look := looks(dark)
	return []game.LegendEntry{
		{Name: "Robot", Help: "The arrow is its front", Picture: onLawn(dark, robot())},
		{Name: "Flag", Help: "End here", Picture: onLawn(dark, art.Flag())},
		{Name: "Seeds", Help: "Gather those in a ring", Picture: onLawn(dark, countBadge(2), piles()[2], look.wantedSeeds[0])},
		{Name: "Bed", Help: "Put this many seeds here", Picture: onLawn(dark, wantedBadge(2, dark), look.wantedSeeds[2])},
		{Name: "Paint", Help: "Each colour has a sign", Picture: onLawn(dark, paints()[Red])},
		{Name: "To paint", Help: "Paint it this colour", Picture: onLawn(dark, look.wantedPaint[Red])},
		{Name: "Fence", Help: "Blocks, like the edge", Picture: onLawn(dark, fencePost(), fenceRail())},
		{Name: "Gap", Help: "Face it and build a fence", Picture: onLawn(dark, look.wantedFence)},
	}
}
