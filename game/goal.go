package game

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"

	"example.com/kindling/grid"
)

// Goal holds fields that the final state must have. A nil Goal asks for a win, and an empty one for nothing.
type Goal map[string]json.RawMessage

// GoalAt returns the goal that one field holds a cell.
func GoalAt(field string, cell grid.Point) Goal { return Goal{field: json.RawMessage(JSON(cell))} }

// Get decodes a field, and reports whether the goal has it in that form.
func (g Goal) Get(field string, into any) bool { return json.Unmarshal(g[field], into) == nil }

// Cell returns the cell that a field holds, or nil.
func (g Goal) Cell(field string) *grid.Point {
	var cell *grid.Point
	if !g.Get(field, &cell) {
		return nil
	}
	return cell
}

// With returns the goal with one field set.
func (g Goal) With(field string, value any) Goal {
	more := Goal{}
	maps.Copy(more, g)
	more[field] = json.RawMessage(JSON(value))
	return more
}

// Without returns the goal less some fields.
func (g Goal) Without(fields ...string) Goal {
	rest := maps.Clone(g)
	for _, field := range fields {
		delete(rest, field)
	}
	return rest
}

// Unlike compares two sets of cells. It returns those that only got has, and those that only want has.
func Unlike(got, want []grid.Point) (extra, missing []grid.Point) {
	return outside(got, want), outside(want, got)
}

func outside(cells, others []grid.Point) (found []grid.Point) {
	seen := make(map[grid.Point]bool, len(others))
	for _, p := range others {
		seen[p] = true
	}
	for _, p := range cells {
		if !seen[p] {
			found = append(found, p)
		}
		seen[p] = true
	}
	return found
}

// MissedCell is the Miss of a thing that ended on got, if the goal's field puts it elsewhere.
func MissedCell(goal Goal, field, thing string, got grid.Point) Miss {
	want := goal.Cell(field)
	if want == nil || *want == got {
		return Miss{}
	}
	why := fmt.Sprintf("At the end the %s is on %s, but should be on %s.", thing, JSON(got), JSON(want))
	return Miss{Why: why, Cells: []grid.Point{*want}}
}

// Misses joins some: the first reason, and all the cells.
func Misses(misses ...Miss) (all Miss) {
	for _, miss := range misses {
		all.Why = cmp.Or(all.Why, miss.Why)
		all.Cells = append(all.Cells, miss.Cells...)
	}
	return all
}
