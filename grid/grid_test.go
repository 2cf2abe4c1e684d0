package grid_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/kindling/grid"
)

func TestWithChangesOneCellOfACopy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 90).Draw(t, "width"), rapid.IntRange(1, 90).Draw(t, "height")
		before := grid.New(width, height, func(p grid.Point) int { return p.Y*100 + p.X })
		rows := before.Rows()
		p := grid.Point{X: rapid.IntRange(0, width-1).Draw(t, "x"), Y: rapid.IntRange(0, height-1).Draw(t, "y")}
		after := before.With(p, -1)
		if !reflect.DeepEqual(before.Rows(), rows) || before.At(p) != p.Y*100+p.X {
			t.Fatal("the original changed")
		}
		rows[p.Y][p.X] = -1
		if !reflect.DeepEqual(after.Rows(), rows) || after.Equal(before) {
			t.Fatal("the copy is wrong")
		}
	})
}

func TestOutsideTheGrid(t *testing.T) {
	g := grid.New(2, 1, func(grid.Point) int { return 7 })
	for _, p := range []grid.Point{{X: -1}, {X: 2}, {Y: 1}, {Y: -1}} {
		if g.Contains(p) || g.At(p) != 0 || !g.With(p, 1).Equal(g) {
			t.Errorf("%v is treated as a cell", p)
		}
	}
}

func TestPointInJSON(t *testing.T) {
	var p grid.Point
	if err := json.Unmarshal([]byte("[3, 4.0]"), &p); err != nil || p != (grid.Point{X: 3, Y: 4}) {
		t.Errorf("got %v, %v", p, err)
	}
	for _, bad := range []string{`[1]`, `[1,2,3]`, `[1.5,2]`, `["1",2]`, `[null,2]`, `[1e99,2]`, `{}`} {
		if err := json.Unmarshal([]byte(bad), &p); err == nil || !strings.Contains(err.Error(), "two whole numbers") {
			t.Errorf("%s: %v", bad, err)
		}
	}
}
