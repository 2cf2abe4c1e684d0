package vary

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// Rule is one way in which a world varies. It has one of the first seven fields, and those
// of the others that go with it. Its cells, columns and rows are those of the world as drawn.
type Rule struct {
	Chance float64          `json:"chance,omitzero"` // that a thing is there, in per cent
	Pile   *Range           `json:"pile,omitzero"`   // the size of each pile
	Height *Range           `json:"height,omitzero"` // how many cells of each column, from the bottom, keep their things
	Place  string           `json:"place,omitzero"`  // the thing that moves, such as "start"
	Facing []grid.Direction `json:"facing,omitzero"`
	Repeat *Range           `json:"repeat,omitzero"` // the number of copies of Columns and Rows
	Maze   bool             `json:"maze,omitzero"`

	Of      string       `json:"of,omitzero"` // the one sort of thing that varies; "" for all on a cell, with its goal marks
	At      *Area        `json:"at,omitzero"` // nil for the whole board
	Among   []grid.Point `json:"among,omitzero"`
	Columns []int        `json:"columns,omitzero"` // neighbours are copied together
	Rows    []int        `json:"rows,omitzero"`
}

// companions lists the fields that may go with each kind of rule.
var companions = map[string][]string{
	"chance": {"of", "at"},
	"pile":   {"of", "at"},
	"height": {"of", "at"},
	"place":  {"among", "at"},
	"facing": {},
	"repeat": {"columns", "rows"},
	"maze":   {"at"},
}

// readRule decodes a rule, and returns the name of its kind.
func readRule(data []byte) (r Rule, kind string, err error) {
	var fields map[string]json.RawMessage
	if err := cmp.Or(game.Decode(data, &fields), game.Decode(data, &r)); err != nil {
		return r, "", err
	}
	names := slices.Sorted(maps.Keys(fields))
	i := slices.IndexFunc(names, func(name string) bool { return companions[name] != nil })
	if i < 0 {
		return r, "", fmt.Errorf("a rule needs one of %s", quoted(slices.Sorted(maps.Keys(companions))))
	}
	kind = names[i]
	for _, name := range names {
		if string(fields[name]) == "null" {
			return r, "", fmt.Errorf("%.30q has no value", name)
		}
		if name != kind && !slices.Contains(companions[kind], name) {
			return r, "", fmt.Errorf("%.30q does not belong in a rule of this kind, which can have %s", name, quoted(append([]string{kind}, companions[kind]...)))
		}
	}
	return r, kind, nil
}

func quoted(names []string) string { return `"` + strings.Join(names, `", "`) + `"` }

// Range is the whole numbers from Least to Most. In JSON it is [least, most].
type Range struct{ Least, Most int }

// MarshalJSON writes [least, most].
func (r Range) MarshalJSON() ([]byte, error) { return json.Marshal([]int{r.Least, r.Most}) }

// UnmarshalJSON reads [least, most].
func (r *Range) UnmarshalJSON(data []byte) error {
	var pair grid.Point
	if pair.UnmarshalJSON(data) != nil || pair.X < 0 || pair.X > pair.Y {
		return fmt.Errorf("give the least and the most, from 0 up, like [1, 4], not %.40s", data)
	}
	*r = Range{pair.X, pair.Y}
	return nil
}

func (r Range) len() int { return r.Most - r.Least + 1 }

func (r Range) has(n int) bool { return n >= r.Least && n <= r.Most }

func (r Range) covers(other Range) bool { return r.has(other.Least) && r.has(other.Most) }

func (r Range) overlaps(other Range) bool { return r.Least <= other.Most && other.Least <= r.Most }

// Area is a rectangle of cells. In JSON it is one cell, [x, y], or two opposite corners.
type Area struct{ Columns, Rows Range }

// Between returns the area with two opposite corners.
func Between(a, b grid.Point) Area {
	return Area{Range{min(a.X, b.X), max(a.X, b.X)}, Range{min(a.Y, b.Y), max(a.Y, b.Y)}}
}

// Contains reports whether p is a cell of a.
func (a Area) Contains(p grid.Point) bool { return a.Columns.has(p.X) && a.Rows.has(p.Y) }

// Corners returns the top left cell and the bottom right one.
func (a Area) Corners() (first, last grid.Point) {
	return grid.Point{X: a.Columns.Least, Y: a.Rows.Least}, grid.Point{X: a.Columns.Most, Y: a.Rows.Most}
}

// String writes "2,1", or "2,1 to 4,3".
func (a Area) String() string {
	first, last := a.Corners()
	if first == last {
		return first.String()
	}
	return first.String() + " to " + last.String()
}

// MarshalJSON writes the shorter form.
func (a Area) MarshalJSON() ([]byte, error) {
	first, last := a.Corners()
	if first == last {
		return first.MarshalJSON()
	}
	return json.Marshal([]grid.Point{first, last})
}

// UnmarshalJSON reads either form.
func (a *Area) UnmarshalJSON(data []byte) error {
	var cell grid.Point
	var corners []grid.Point
	switch {
	case cell.UnmarshalJSON(data) == nil:
		*a = Between(cell, cell)
	case json.Unmarshal(data, &corners) == nil && len(corners) == 2:
		*a = Between(corners[0], corners[1])
	default:
		return errors.New(`"at" must be a cell, like [2, 1], or two corners, like [[2, 1], [4, 3]]`)
	}
	return nil
}
