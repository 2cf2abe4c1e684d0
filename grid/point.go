// Package grid has the geometry that board games share: points, the four
// directions, and an immutable rectangle of cells.
//
// X is the column and Y the row, both counted from 0 at the top left.
package grid

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
)

// Point is the place of a cell. In JSON it is the array [x, y].
type Point struct{ X, Y int }

// Step returns the neighbour of p in direction d.
func (p Point) Step(d Direction) Point {
	return Point{p.X + steps[d].X, p.Y + steps[d].Y}
}

// String writes p as "3,4".
func (p Point) String() string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// MarshalJSON writes p as [x,y].
func (p Point) MarshalJSON() ([]byte, error) { return []byte("[" + p.String() + "]"), nil }

// UnmarshalJSON reads [x, y] and refuses anything but two whole numbers.
func (p *Point) UnmarshalJSON(data []byte) error {
	var pair []*float64
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 || !whole(pair[0]) || !whole(pair[1]) {
		return fmt.Errorf("a position is two whole numbers like [3, 4], not %.40s", data)
	}
	*p = Point{int(*pair[0]), int(*pair[1])}
	return nil
}

func whole(n *float64) bool {
	return n != nil && *n == math.Trunc(*n) && math.Abs(*n) <= math.MaxInt32
}
