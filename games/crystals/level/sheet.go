package level

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// sheet is the rows of a spreadsheet from the first filled row of its grid to the
// last. Its methods find where in them the grid lies, or say why that is in doubt.
type sheet []sheetRow

// sheetRow is a row of cells, with its number in the spreadsheet.
type sheetRow struct {
	number   int
	cells    []string
	afterGap bool // the line before it has no cells at all
}

func (row sheetRow) cell(column int) string {
	if column >= len(row.cells) {
		return ""
	}
	return row.cells[column]
}

// span returns the cells from one column up to another.
func (row sheetRow) span(left, right int) []string {
	var cells []string
	for column := left; column < right; column++ {
		cells = append(cells, row.cell(column))
	}
	return cells
}

// firstFilled returns the column of the first filled cell, or -1.
func (row sheetRow) firstFilled() int { return slices.IndexFunc(row.cells, isFilled) }

// errorAt makes an error about a cell, named as a spreadsheet names it.
func (row sheetRow) errorAt(column int, err error) error {
	letters := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	return fmt.Errorf("cell %s%d: %w", letters, row.number, err)
}

func isFilled(cell string) bool { return cell != "" }

func (s sheet) column(x int) []string {
	cells := make([]string, len(s))
	for y, row := range s {
		cells[y] = row.cell(x)
	}
	return cells
}

// belowTop returns the sheet from its second filled row on.
func (s sheet) belowTop() sheet {
	for s = s[1:]; len(s) > 0 && s[0].firstFilled() < 0; {
		s = s[1:]
	}
	return s
}

// isWall reports whether a line of cells has nothing that the player could walk through.
func isWall(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		tile, _, _ := readCell(cell)
		return tile != Wall && tile != Exit
	})
}

// opensWithWall reports whether the top row is a wall, and long enough to be meant as one.
func (s sheet) opensWithWall(left, right int) bool {
	return len(s) > 0 && right-left >= 3 && isWall(s[0].span(left, right))
}

// countsUp reports whether three cells or more count up from 0 or from 1.
func countsUp(cells []string) bool {
	if len(cells) < 3 {
		return false
	}
	first := 0
	if cells[0] == "1" {
		first = 1
	}
	for i, cell := range cells {
		if cell != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

// area is the part of a sheet that is the grid.
type area struct {
	sheet
	left, right int // the first column, and the one after the last
	typesFloor  bool
}

// filled returns the least area that holds the filled cells from one column on.
func (s sheet) filled(from int) area {
	a := area{sheet: s, left: maxColumns}
	for _, row := range s {
		for column, cell := range row.cells {
			if column >= from && cell != "" {
				tile, start, ok := readCell(cell)
				a.left, a.right = min(a.left, column), max(a.right, column+1)
				a.typesFloor = a.typesFloor || ok && tile == Floor && !start
			}
		}
	}
	return a
}

// withoutNumbering leaves out a top row and a left column that only number the
// cells. Since 0,1,2 are tiles too, the two must meet in a corner that is no
// tile, or else the one must lie outside a wall.
func (a area) withoutNumbering() (_ area, numbered bool) {
	top, below := a.sheet[0], a.belowTop()
	_, _, cornerIsTile := readCell(top.cell(a.left))
	switch {
	case !cornerIsTile && countsUp(top.span(a.left+1, a.right)) && countsUp(below.column(a.left)):
		return area{sheet: below, left: a.left + 1, right: a.right}, true
	case countsUp(top.span(a.left, a.right)) && below.opensWithWall(a.left, a.right):
		return below.filled(0), true
	case countsUp(a.column(a.left)) && isWall(a.column(a.left+1)):
		return a.filled(a.left + 1), true
	}
	return a, false
}

// withOpenSides takes in the empty columns beside the filled ones. They are a
// margin if the author types 0 for floor or has walled that side. Otherwise they
// are floor, like any other empty cell.
func (a area) withOpenSides() area {
	if !a.typesFloor && !isWall(a.column(a.left)) {
		a.left = 0
	}
	if !a.typesFloor && !isWall(a.column(a.right-1)) {
		for _, row := range a.sheet {
			a.right = max(a.right, len(row.cells))
		}
	}
	return a
}

// checkTop refuses a lone tile outside the top wall, which may well be the level's number.
func (a area) checkTop() error {
	top := a.sheet[0]
	column := top.firstFilled()
	tile, start, ok := readCell(top.cell(column))
	if ok && !start && tile != Floor && !slices.ContainsFunc(top.cells[column+1:], isFilled) && a.belowTop().opensWithWall(a.left, a.right) {
		return top.errorAt(column, fmt.Errorf(`%q could be a name or a tile; write "name: %[1]s", or type 0 beside it`, top.cell(column)))
	}
	return nil
}

// checkGaps refuses an empty line where it could be a row of floor that has lost
// its separators, as when an editor trims tabs. Double spacing is no such doubt.
func (a area) checkGaps() error {
	var gap sheetRow
	gaps := 0
	for _, row := range a.sheet[1:] {
		if row.afterGap {
			gap.number, gaps = row.number-1, gaps+1
		}
	}
	doubleSpaced := gaps > 1 && gaps == len(a.sheet)-1
	if gaps == 0 || doubleSpaced || a.typesFloor || isWall(a.column(a.left)) || isWall(a.column(a.right-1)) {
		return nil
	}
	return gap.errorAt(0, errors.New("an empty line could be a row of floor; delete it, or type 0 in each of its cells"))
}
