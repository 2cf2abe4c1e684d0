package author

import (
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/learn/vary"
)

// resizing is how the columns of a world, or its rows, have changed in number.
type resizing struct {
	from, to int
	rim      int // 1 if a wall all round the world has moved along, and else 0
}

// stretch fits a range to the new size. One that went from side to side still does. It reports whether any of it is left.
func (z resizing) stretch(r vary.Range) (vary.Range, bool) {
	last := z.to - 1
	if r.Most < z.from-z.rim {
		last -= z.rim
	}
	if r.Least <= z.rim && r.Most >= z.from-1-z.rim && r.Least < r.Most {
		r.Most = last
	}
	r.Most = min(r.Most, last)
	return r, r.Least <= r.Most
}

func (z resizing) isCut(line int) bool {
	_, left := z.stretch(vary.Range{Least: line, Most: line})
	return !left
}

func (z resizing) crop(lines []int) []int {
	return unlessEmpty(slices.DeleteFunc(slices.Clone(lines), z.isCut))
}

// refitted returns the rules of a world after an edit that may have changed its size. A rule goes when all its cells have.
func refitted(rules []vary.Rule, before, after game.Layout) (kept []vary.Rule) {
	if before.Width == after.Width && before.Height == after.Height {
		return rules
	}
	rim := min(rimOf(before), rimOf(after))
	across, down := resizing{before.Width, after.Width, rim}, resizing{before.Height, after.Height, rim}
	for _, r := range rules {
		if r, left := refit(r, across, down); left {
			kept = append(kept, r)
		}
	}
	return kept
}

func refit(r vary.Rule, across, down resizing) (fitted vary.Rule, left bool) {
	tallBefore, tall := down.from, down.to
	switch {
	case r.Repeat != nil:
		r.Columns, r.Rows = across.crop(r.Columns), down.crop(r.Rows)
		return r, len(r.Columns)+len(r.Rows) > 0
	case r.Among != nil:
		r.Among = slices.DeleteFunc(slices.Clone(r.Among), func(p grid.Point) bool { return across.isCut(p.X) || down.isCut(p.Y) })
		return r, len(r.Among) > 0
	case r.At != nil:
		wide, hasColumns := across.stretch(r.At.Columns)
		high, hasRows := down.stretch(r.At.Rows)
		if !hasColumns || !hasRows {
			return r, false
		}
		tallBefore, tall = r.At.Rows.Most-r.At.Rows.Least+1, high.Most-high.Least+1
		r.At = &vary.Area{Columns: wide, Rows: high}
	}
	if r.Height != nil && tall < tallBefore {
		r.Height = &vary.Range{Least: min(r.Height.Least, tall), Most: min(r.Height.Most, tall)}
	}
	return r, true
}

// rimOf returns 1 if a wall goes all round a world, and else 0.
func rimOf(l game.Layout) int {
	onRim := 0
	for _, p := range l.Cells(l.Wall) {
		if p.X == 0 || p.Y == 0 || p.X == l.Width-1 || p.Y == l.Height-1 {
			onRim++
		}
	}
	if min(l.Width, l.Height) > 2 && onRim == 2*(l.Width+l.Height-2) {
		return 1
	}
	return 0
}
