package art

import (
	"iter"
	"math"
	"strconv"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/picture"
)

// Sizes in pixels.
const (
	largestCell   = 64
	smallestCell  = 12   // a board that would need smaller cells scrolls instead
	scrollingCell = 28   // with cells of this size
	thumbnailCell = 3    // a thumbnail shows only a part rather than go smaller
	naturalSide   = 4096 // the most that a board takes when the view gives no room
	labelSize     = 12
)

// Board lays out a grid of cells in the room of a view.
type Board struct {
	Cell float64 // the side of a cell, in pixels

	columns, rows int
	width, height float64       // of the part that shows
	scroll        picture.Point // the pixel of the whole grid that is at the top left
	margin        float64       // for the coordinates
	dark          bool
	marks         game.Marks
}

// NewBoard fits a grid into a view. If it is too large, it scrolls to keep the player in the middle.
func NewBoard(columns, rows int, player picture.Point, view game.View) Board {
	b := Board{columns: columns, rows: rows, dark: view.Dark, marks: view.Marks}
	across, down := float64(columns), float64(rows)
	if !view.Thumbnail {
		b.margin = 14 + 6*float64(len(strconv.Itoa(rows-1)))
	}
	b.width, b.height = max(view.Width-2*b.margin, Size), max(view.Height-2*b.margin, Size)
	b.Cell = min(math.Floor(min(b.width/across, b.height/down)), largestCell)
	switch {
	case view.Width == 0:
		b.Cell, b.width, b.height = min(Size, math.Floor(naturalSide/max(across, down))), naturalSide, naturalSide
	case view.Thumbnail:
		b.Cell = max(b.Cell, thumbnailCell)
	case b.Cell < smallestCell:
		b.Cell = scrollingCell
	}
	b.width, b.height = min(math.Floor(b.width), across*b.Cell), min(math.Floor(b.height), down*b.Cell)
	if view.Focus != nil {
		player = *view.Focus
	}
	b.scroll.X = math.Round(min(max((player.X+0.5)*b.Cell-b.width/2, 0), across*b.Cell-b.width))
	b.scroll.Y = math.Round(min(max((player.Y+0.5)*b.Cell-b.height/2, 0), down*b.Cell-b.height))
	return b
}

// Spot returns a cell as a place on the board. Places between cells are for things that move.
func Spot(p grid.Point) picture.Point { return picture.Point{X: float64(p.X), Y: float64(p.Y)} }

// Moving returns the world that a view moves from and how far it has come. A still view has come all the way from w.
func Moving[W game.World](w W, view game.View) (from W, progress float64) {
	if from, moving := view.From.(W); moving {
		return from, view.Progress
	}
	return w, 1
}

// Slide returns the place part of the way from one cell to its neighbour. Any longer move is a jump.
func Slide(from, to grid.Point, progress float64) picture.Point {
	if math.Abs(float64(to.X-from.X))+math.Abs(float64(to.Y-from.Y)) != 1 {
		return Spot(to)
	}
	return between(Spot(from), Spot(to), progress)
}

// Cells visits the cells that show, row by row.
func (b Board) Cells() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		first, last := b.corners()
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if !yield(grid.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func (b Board) corners() (first, last grid.Point) {
	return b.CellAt(b.margin, b.margin), b.CellAt(b.margin+b.width-1, b.margin+b.height-1)
}

// Shows reports whether any of a cell shows.
func (b Board) Shows(p grid.Point) bool {
	first, last := b.corners()
	return p.X >= first.X && p.X <= last.X && p.Y >= first.Y && p.Y <= last.Y
}

// CellAt returns the cell under a pixel of the finished picture. It may be outside the grid.
func (b Board) CellAt(x, y float64) grid.Point {
	return grid.Point{X: int(math.Floor((x - b.margin + b.scroll.X) / b.Cell)), Y: int(math.Floor((y - b.margin + b.scroll.Y) / b.Cell))}
}

// PlaceAt is CellAt without rounding: the middle of a cell is its Spot.
func (b Board) PlaceAt(x, y float64) picture.Point {
	return picture.Point{X: (x-b.margin+b.scroll.X)/b.Cell - 0.5, Y: (y-b.margin+b.scroll.Y)/b.Cell - 0.5}
}

// Blank returns the scene to Place things on.
func (b Board) Blank() picture.Image { return picture.Scene(b.width, b.height, picture.Transparent) }

// Centre returns the pixel of that scene in the middle of a place.
func (b Board) Centre(at picture.Point) picture.Point {
	return picture.Point{X: (at.X+0.5)*b.Cell - b.scroll.X, Y: (at.Y+0.5)*b.Cell - b.scroll.Y}
}

// Place puts a sketch on the scene, scaled to a cell.
func (b Board) Place(sketch picture.Image, at picture.Point, scene picture.Image) picture.Image {
	centre := b.Centre(at)
	return picture.PlaceImage(picture.Scale(b.Cell/Size, sketch), centre.X, centre.Y, scene)
}

// Finish puts the scene in a frame with the coordinates on all four sides.
func (b Board) Finish(scene picture.Image) picture.Image {
	scene = b.drawMarks(scene)
	if b.margin == 0 {
		return scene
	}
	paper, ink := picture.Hex(0xe9dfcc), picture.Hex(0x5c5142)
	if b.dark {
		paper, ink = picture.Hex(0x232838), picture.Hex(0xaab2c8)
	}
	width, height := b.width+2*b.margin, b.height+2*b.margin
	image := picture.Overlay(scene, picture.RoundedRectangle(width, height, 12, picture.Solid, paper))
	label := func(number int, x1, y1, x2, y2 float64) {
		text := picture.Text(strconv.Itoa(number), labelSize, ink)
		image = picture.PlaceImage(text, x1, y1, picture.PlaceImage(text, x2, y2, image))
	}
	first, last := b.corners()
	columnStep := int(math.Ceil((picture.Text(strconv.Itoa(last.X), labelSize, ink).Width() + 2) / b.Cell))
	for column := first.X; column <= last.X; column++ {
		if x := b.Centre(picture.Point{X: float64(column)}).X; column%columnStep == 0 && x >= 0 && x <= b.width {
			label(column, b.margin+x, b.margin/2, b.margin+x, height-b.margin/2)
		}
	}
	rowStep := int(math.Ceil(labelSize / b.Cell))
	for row := first.Y; row <= last.Y; row++ {
		if y := b.Centre(picture.Point{Y: float64(row)}).Y; row%rowStep == 0 && y >= 0 && y <= b.height {
			label(row, b.margin/2, b.margin+y, width-b.margin/2, b.margin+y)
		}
	}
	return image
}
