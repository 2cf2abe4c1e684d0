package vary

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// repeat is a rule by which some bands all have the same number of copies.
type repeat struct {
	times         Range
	columns, rows bool // it has bands of these
}

// band is neighbouring columns, or rows, that are copied together.
type band struct {
	lines  Range
	times  Range
	repeat int // its index among the plan's repeats
}

// axis is the columns of the drawing, or its rows.
type axis struct {
	noun  string
	size  int
	bands []band // in order
}

func (p *Plan) addRepeat(r Rule, moved []*game.Sort) error {
	if len(r.Columns)+len(r.Rows) == 0 {
		return errors.New(`say what repeats, like "columns": [1, 2] or "rows": [0]`)
	}
	number := len(p.repeats)
	p.repeats = append(p.repeats, repeat{*r.Repeat, len(r.Columns) > 0, len(r.Rows) > 0})
	if err := cmp.Or(p.columns.add(r.Columns, *r.Repeat, number), p.rows.add(r.Rows, *r.Repeat, number)); err != nil {
		return err
	}
	for _, thing := range p.drawn.Things {
		if thing.Sort.Single && !slices.Contains(moved, thing.Sort) && p.mayVanish(thing.At) {
			return fmt.Errorf("the %s at %v would be lost with 0 copies: repeat at least once, or move it", thing.Sort.Name, thing.At)
		}
	}
	return nil
}

// mayVanish reports whether some worlds have no copy of a cell.
func (p *Plan) mayVanish(cell grid.Point) bool {
	return p.columns.mayVanish(cell.X) || p.rows.mayVanish(cell.Y)
}

func (a *axis) mayVanish(line int) bool {
	b, ok := a.bandOf(line)
	return ok && b.times.Least == 0
}

func (a *axis) bandOf(line int) (band, bool) {
	i, _ := slices.BinarySearchFunc(a.bands, line, func(b band, line int) int { return b.lines.Most - line })
	if i == len(a.bands) || !a.bands[i].lines.has(line) {
		return band{}, false
	}
	return a.bands[i], true
}

// add makes a band of each run of neighbours among lines.
func (a *axis) add(lines []int, times Range, repeat int) error {
	var added []band
	for _, line := range slices.Compact(slices.Sorted(slices.Values(lines))) {
		_, taken := a.bandOf(line)
		last := len(added) - 1
		switch {
		case line < 0 || line >= a.size:
			return fmt.Errorf("there is no %s %d: they go from 0 to %d", a.noun, line, a.size-1)
		case taken:
			return fmt.Errorf("%s %d already repeats by another rule", a.noun, line)
		case last >= 0 && added[last].lines.Most == line-1:
			added[last].lines.Most = line
		default:
			added = append(added, band{Range{line, line}, times, repeat})
		}
	}
	a.bands = append(a.bands, added...)
	slices.SortFunc(a.bands, func(first, second band) int { return first.lines.Least - second.lines.Least })
	if len(added) > 0 && (times.Most > grid.MaxSide || a.most() > grid.MaxSide) {
		return fmt.Errorf("with %d copies of %s %d the world would pass the limit of %d %ss", times.Most, a.noun, added[0].lines.Least, grid.MaxSide, a.noun)
	}
	return nil
}

// most returns the greatest size that the axis can have.
func (a *axis) most() int {
	size := a.size
	for _, b := range a.bands {
		size += b.lines.len() * (b.times.Most - 1)
	}
	return size
}

// spread lists the lines of one world, each as the line of the drawing that it copies.
func (a *axis) spread(copies []int) []int {
	lines, next := make([]int, 0, a.most()), 0
	for _, b := range a.bands {
		lines = appendLines(lines, Range{next, b.lines.Least - 1})
		for range copies[b.repeat] {
			lines = appendLines(lines, b.lines)
		}
		next = b.lines.Most + 1
	}
	return appendLines(lines, Range{next, a.size - 1})
}

func appendLines(lines []int, r Range) []int {
	for line := r.Least; line <= r.Most; line++ {
		lines = append(lines, line)
	}
	return lines
}

// copied begins a world: the drawing with its bands repeated. Its things are listed cell by cell.
func (p *Plan) copied(dice dice) *draft {
	d := &draft{Layout: p.drawn, dice: dice}
	copies := make([]int, len(p.repeats))
	for i, r := range p.repeats {
		copies[i] = d.copies(r)
	}
	d.columns, d.rows = p.columns.spread(copies), p.rows.spread(copies)
	d.Width, d.Height = len(d.columns), len(d.rows)
	d.Held, d.Things = slices.Clone(d.Held), make([]game.Thing, 0, 2*len(d.Things))
	for y, row := range d.rows {
		for x, column := range d.columns {
			for _, thing := range p.onCell[grid.Point{X: column, Y: row}] {
				thing.At = grid.Point{X: x, Y: y}
				if !thing.Sort.Single || d.keepsSingle(thing) {
					d.Things = append(d.Things, thing)
				}
			}
		}
	}
	return d
}

// keepsSingle reports whether a thing that is never copied stays on its cell.
// A goal goes to the last copy, and anything else to the first.
func (d *draft) keepsSingle(thing game.Thing) bool {
	x, y := thing.At.X, thing.At.Y
	if thing.Sort.Goal {
		return !slices.Contains(d.columns[x+1:], d.columns[x]) && !slices.Contains(d.rows[y+1:], d.rows[y])
	}
	return slices.Index(d.columns, d.columns[x]) == x && slices.Index(d.rows, d.rows[y]) == y
}

// stretches returns where the copies of some drawn lines are. Lines within a band have
// one stretch in each copy; lines that take in a whole band grow with it.
func stretches(lines []int, drawn Range) []Range {
	var found []Range
	for i, line := range lines {
		last := len(found) - 1
		switch {
		case !drawn.has(line):
		case last >= 0 && found[last].Most == i-1:
			found[last].Most = i
		default:
			found = append(found, Range{i, i})
		}
	}
	return found
}
