package author

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/internal/draw/art"
	"example.com/kindling/internal/learn/vary"
	"example.com/kindling/internal/page/editor"
	"example.com/kindling/picture"
)

// ruleColors tell the rules of a world apart, as their numbers also do. White can be read on each.
var ruleColors = []int{0x7a35c9, 0xb01372, 0x00707a, 0x9a4a00, 0x2f4fd0}

// Variation is a rule of variation as its card shows it.
type Variation struct {
	Title    string   `json:"title"`
	Color    string   `json:"color"`
	Subjects []Choice `json:"subjects,omitempty"`
	Numbers  []int    `json:"numbers,omitempty"` // a chance, or the least and the most
	Measure  string   `json:"measure"`           // what they count
	Ways     []Choice `json:"ways,omitempty"`

	Where    string `json:"where"`    // "" if it has no cells to mark
	CanWiden bool   `json:"canWiden"` // to the whole board
	Marking  string `json:"marking"`  // what to do with the Mark tool, while that is in hand for it
	Problem  string `json:"problem"`
}

func (d *Desk) variations() []Variation {
	w, views := d.world(), []Variation{}
	for i, r := range w.rules {
		v := w.describe(r)
		v.Color, v.CanWiden = fmt.Sprintf("#%06x", ruleColors[i%len(ruleColors)]), r.At != nil || r.Among != nil
		if numbers := rangeOf(r); numbers != nil {
			v.Numbers = []int{numbers.Least, numbers.Most}
		}
		if w.hasCells(r) {
			v.Where = whereOf(r)
		}
		if i != d.marked() {
			v.Marking = ""
		}
		if w.problem != nil && w.problem.Index == i {
			v.Problem = plain(w.problem.Err.Error())
		}
		views = append(views, v)
	}
	return views
}

func (w *world) describe(r vary.Rule) Variation {
	const drag = "Press a cell, or drag over an area."
	copied := func(sort *game.Sort, _ int) bool { return !sort.Single }
	switch {
	case r.Repeat != nil:
		subjects := choicesOf([]string{columns, rows, both}, []string{whatRepeats(r)})
		return Variation{Title: "Repeat", Measure: "times", Subjects: subjects, Marking: "Drag over the " + whatRepeats(r) + " that repeat."}
	case r.Pile != nil:
		piled := func(sort *game.Sort, _ int) bool { return sort.Pile > 0 }
		return Variation{Title: "Pile", Measure: "each", Subjects: w.subjects(r.Of, true, piled), Marking: drag}
	case r.Height != nil:
		return Variation{Title: "Height", Measure: "cells", Subjects: w.subjects(r.Of, true, copied), Marking: drag}
	case r.Place != "":
		once := func(sort *game.Sort, count int) bool { return count == 1 && !isHeld(w.layout, sort.Name) }
		return Variation{Title: "Move", Subjects: w.subjects(r.Place, false, once), Marking: "Press each cell that it may be on, or drag over an area."}
	case r.Facing != nil:
		return Variation{Title: "Facing", Ways: choicesOf(wordsOf(grid.Directions[:]), wordsOf(r.Facing))}
	case r.Maze:
		return Variation{Title: "Maze", Marking: "Drag over the area."}
	}
	fixed := func(sort *game.Sort, count int) bool { return copied(sort, count) && !isHeld(w.layout, sort.Name) }
	return Variation{Title: "Chance", Numbers: []int{int(r.Chance)}, Measure: "per cent", Subjects: w.subjects(r.Of, true, fixed), Marking: drag}
}

func wordsOf(ways []grid.Direction) (words []string) {
	for _, way := range ways {
		words = append(words, way.String())
	}
	return words
}

func whatRepeats(r vary.Rule) string {
	switch {
	case r.Rows == nil:
		return columns
	case r.Columns == nil:
		return rows
	}
	return both
}

// subjects lists the sorts of thing in the world that suit a rule, given how many there are of each.
func (w *world) subjects(chosen string, orAll bool, suits func(sort *game.Sort, count int) bool) []Choice {
	things, counts := slices.Concat(w.layout.Things, w.layout.Held), map[string]int{}
	for _, thing := range things {
		counts[thing.Sort.Name]++
	}
	var names []string
	if orAll {
		names = []string{""}
	}
	for _, thing := range things {
		if name := thing.Sort.Name; !slices.Contains(names, name) && suits(thing.Sort, counts[name]) {
			names = append(names, name)
		}
	}
	choices := choicesOf(names, []string{chosen})
	if orAll {
		choices[0].Label = "all on a cell"
	}
	return choices
}

func whereOf(r vary.Rule) string {
	switch {
	case r.Repeat != nil:
		return strings.Join(slices.Concat(namedRuns("Column", r.Columns), namedRuns("Row", r.Rows)), ", ")
	case len(r.Among) == 1:
		return "At " + r.Among[0].String()
	case r.Among != nil:
		return "One of " + game.Count(len(r.Among), "cell")
	case r.At != nil:
		return "At " + r.At.String()
	}
	return "Whole board"
}

func namedRuns(noun string, lines []int) (names []string) {
	for _, run := range runsOf(lines) {
		name := fmt.Sprintf("%ss %d to %d", noun, run.Least, run.Most)
		if run.Least == run.Most {
			name = fmt.Sprint(noun, " ", run.Least)
		}
		names = append(names, name)
	}
	return names
}

// runsOf joins the neighbours among some columns or rows.
func runsOf(lines []int) (runs []vary.Range) {
	for _, line := range slices.Sorted(slices.Values(lines)) {
		if last := len(runs) - 1; last >= 0 && line <= runs[last].Most+1 {
			runs[last].Most = line
		} else {
			runs = append(runs, vary.Range{Least: line, Most: line})
		}
	}
	return runs
}

// areasOf returns the cells to ring for a rule. One that is about the player rings the start.
func (w *world) areasOf(r vary.Rule) (areas []vary.Area) {
	whole := vary.Between(grid.Point{}, grid.Point{X: w.layout.Width - 1, Y: w.layout.Height - 1})
	cells := r.Among
	if !w.hasCells(r) {
		cells = w.layout.Cells(game.StartSort)
	}
	for _, cell := range cells {
		areas = append(areas, vary.Between(cell, cell))
	}
	for _, run := range runsOf(r.Columns) {
		areas = append(areas, vary.Area{Columns: run, Rows: whole.Rows})
	}
	for _, run := range runsOf(r.Rows) {
		areas = append(areas, vary.Area{Columns: whole.Columns, Rows: run})
	}
	switch {
	case r.At != nil:
		return []vary.Area{*r.At}
	case areas == nil:
		return []vary.Area{whole}
	}
	return areas
}

// Decorate rings the cells of each rule, and numbers them. Rings and numbers on one cell stand aside for each other.
func (d *Desk) Decorate(layout art.Board, scene picture.Image) picture.Image {
	const badge = 16
	w, badges := d.world(), map[grid.Point]float64{}
	for i, r := range w.rules {
		color := picture.Hex(ruleColors[i%len(ruleColors)])
		number := picture.Overlay(picture.Text(strconv.Itoa(i+1), 12, picture.White), picture.RoundedRectangle(badge, badge, 5, picture.Solid, color))
		for _, area := range w.areasOf(r) {
			first, last := area.Corners()
			scene = editor.DrawArea(layout, first, last, color, float64(2+i%3)*layout.Cell/18, scene)
			at, inset := layout.Centre(art.Spot(first)), (badge-layout.Cell)/2
			scene = picture.PlaceImage(number, at.X+inset+badge*badges[first], at.Y+inset, scene)
			badges[first]++
		}
	}
	return scene
}
