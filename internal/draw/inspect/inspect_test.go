package inspect_test

import (
	"strings"
	"testing"
	"time"

	"example.com/kindling/internal/draw/inspect"
	"example.com/kindling/picture"
)

type cell struct{ x, y int }

type link struct{ left, right *link }

func TestText(t *testing.T) {
	type World struct {
		day    time.Weekday
		Speed  float64
		sprite picture.Image
		walls  map[cell]bool
		Extra  any
		act    func()
		Snake  []cell
	}
	got := inspect.Text(World{
		time.Friday, 0.30000000000000004, picture.EmptyScene(3, 4), map[cell]bool{{10, 0}: true, {9, 5}: true},
		&cell{1, 2}, nil, []cell{{1, 1}, {1, 2}, {1, 3}, {2, 3}},
	})
	const want = `World{
  day: Friday,
  Speed: 0.3,
  sprite: picture 3 by 4,
  walls: {{x: 9, y: 5}: true, {x: 10, y: 0}: true},
  Extra: &cell{x: 1, y: 2},
  act: func,
  Snake: [
    {x: 1, y: 1}, {x: 1, y: 2}, {x: 1, y: 3},
    {x: 2, y: 3},
  ],
}`
	if got != want {
		t.Error(got)
	}
}

func TestVastWorldsAreCutShort(t *testing.T) {
	knot := &link{}
	knot.left, knot.right = knot, knot
	for _, value := range []any{knot, make([][300][300]int, 50), strings.Repeat("é", 1e6)} {
		if text := inspect.Text(value); len(text) > 100_000 || !strings.Contains(text, "…") {
			t.Errorf("a %T takes %d bytes", value, len(text))
		}
	}
}

func TestSizeCountsSharedMemoryOnce(t *testing.T) {
	row := make([]int64, 1000)
	var chain *link
	for range 500 {
		chain = &link{chain, chain}
	}
	for _, value := range []any{[][]int64{row, row}, map[int]any{1: row}, chain} {
		if size := new(inspect.Meter).Add(value); size < 4000 || size > 8500 {
			t.Errorf("a %T measures %d", value, size)
		}
	}
}

func TestAnUnchangedValueIsItsOwnPast(t *testing.T) {
	type ring struct {
		Next  *ring
		Mixed map[string]any
	}
	r := &ring{Mixed: map[string]any{"number": 1.5, "list": []any{"a", [1][]int{{1}}}}}
	r.Next = r
	backup := inspect.BackUp(r, inspect.Backup{})
	if inspect.AsItWas(r, backup) != r {
		t.Error("it was copied")
	}
	innermost := func(r *ring) []int { return r.Mixed["list"].([]any)[1].([1][]int)[0] }
	innermost(r)[0] = 2
	if past := inspect.AsItWas(r, backup); past.Next != past || innermost(past)[0] != 1 || innermost(r)[0] != 2 {
		t.Errorf("its past is %s, and it is %s", inspect.Text(past), inspect.Text(r))
	}
}
