package keep_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"example.com/kindling/keep"
)

func TestAKeptPartComesBackAndTheOldWorldStays(t *testing.T) {
	type World struct {
		Lives int
		best  map[string]int
	}
	keeper := keep.Field(func(w *World) *map[string]int { return &w.best })
	played, start := World{1, map[string]int{"two\nlines": 7}}, World{3, map[string]int{}}
	text := keeper.Save(played)
	if got := keeper.Load(start, text); got.Lives != 3 || !maps.Equal(got.best, played.best) || len(start.best) > 0 || strings.Contains(text, "\n") {
		t.Errorf("%q gave %v, and the start is now %v", text, got, start)
	}
}

func TestAFieldThatWouldBeLostIsRefused(t *testing.T) {
	type entry struct{ score int } //nolint:unused // only its name matters
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "the field score of keep_test.entry cannot be kept") {
			t.Error(got)
		}
	}()
	keep.Field(func(w *[]entry) *[]entry { return w })
}
