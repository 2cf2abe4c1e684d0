// Package vary makes many worlds from one, by rules that need no programming. It
// knows no game: it takes a world apart into a game.Layout, changes that, and has
// the game put it together again.
//
// Whatever their order in a file, the rules act in four rounds: columns and rows
// repeat; chances, piles and heights change what is in each copy; mazes are built;
// and things are placed. Seeds are stored, so neither that order nor any use of
// the dice may ever change.
package vary

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// mostRules bounds the rules of one world.
const mostRules = 100

// Plan is a world and its rules, known to give only worlds that can be played.
// Any number of goroutines may share it.
type Plan struct {
	world         game.Varying
	drawn         game.Layout
	onCell        map[grid.Point][]game.Thing
	columns, rows axis

	repeats []repeat
	changes []change
	mazes   []Area
	places  []placing
	facings []grid.Direction
}

// RuleError says what is wrong with one rule.
type RuleError struct {
	Index int
	Err   error
}

// Error names the rule, counting from 1.
func (e *RuleError) Error() string { return fmt.Sprintf("rule %d: %v", e.Index+1, e.Err) }

// Read reads a JSON list of rules for a world that already knows its goal. An error names the rule and the place.
func Read(w game.World, rulesJSON []byte) (*Plan, error) {
	varying, ok := w.(game.Varying)
	if !ok {
		return nil, errors.New(`"vary" needs a game on a grid`)
	}
	var sources []json.RawMessage
	if json.Unmarshal(rulesJSON, &sources) != nil {
		return nil, errors.New(`"vary" must be a list of rules, like [{"chance": 50, "at": [2, 0]}]`)
	}
	if len(sources) > mostRules {
		return nil, fmt.Errorf(`"vary" has %d rules, but the limit is %d`, len(sources), mostRules)
	}
	p := newPlan(varying)
	if err := p.addAll(sources); err != nil {
		return nil, fmt.Errorf(`"vary", %w`, err)
	}
	return p, nil
}

func newPlan(w game.Varying) *Plan {
	p := &Plan{world: w, drawn: w.Layout(), onCell: map[grid.Point][]game.Thing{}}
	p.columns, p.rows = axis{noun: "column", size: p.drawn.Width}, axis{noun: "row", size: p.drawn.Height}
	for _, thing := range p.drawn.Things {
		p.onCell[thing.At] = append(p.onCell[thing.At], thing)
	}
	return p
}

// addAll adds the rules round by round, since whether one is safe depends on those of earlier rounds.
func (p *Plan) addAll(sources []json.RawMessage) error {
	rules, kinds := make([]Rule, len(sources)), make([]string, len(sources))
	for i, source := range sources {
		var err error
		rules[i], kinds[i], err = readRule(source)
		if err != nil {
			return &RuleError{i, err}
		}
	}
	moved := p.placedSorts(rules)
	rounds := []map[string]func(Rule) error{
		{"repeat": func(r Rule) error { return p.addRepeat(r, moved) }},
		{"chance": p.addChance, "pile": p.addPile, "height": p.addHeight, "facing": p.addFacing},
		{"maze": func(r Rule) error { return p.addMaze(r, moved) }},
		{"place": func(r Rule) error { return p.addPlace(r, moved) }},
	}
	for _, round := range rounds {
		for i, rule := range rules {
			add, ok := round[kinds[i]]
			if !ok {
				continue
			}
			if err := add(rule); err != nil {
				return &RuleError{i, err}
			}
		}
	}
	return nil
}

// area returns the cells that a rule is about.
func (p *Plan) area(r Rule) (Area, error) {
	board := Area{Range{0, p.drawn.Width - 1}, Range{0, p.drawn.Height - 1}}
	if r.At == nil {
		return board, nil
	}
	if !board.Columns.covers(r.At.Columns) || !board.Rows.covers(r.At.Rows) {
		return board, fmt.Errorf("%v is not within the world, which goes from %v", r.At, board)
	}
	return *r.At, nil
}

// missing says that a rule names something that is not there, and lists what is.
func (p *Plan) missing(name string, area Area) error {
	var names []string
	for _, thing := range p.drawn.Things {
		if area.Contains(thing.At) && !slices.Contains(names, thing.Sort.Name) {
			names = append(names, thing.Sort.Name)
		}
	}
	if names == nil {
		return fmt.Errorf("nothing is drawn at %v: draw what should vary", area)
	}
	return fmt.Errorf("there is no %.30s to vary at %v, only %s: draw what should vary", name, area, quoted(names))
}

// MostCells returns the number of cells in the largest world.
func (p *Plan) MostCells() int { return p.columns.most() * p.rows.most() }

// World returns world i of a series, counted from 0. The first is a typical one; the next Fewest-1 are extreme.
func (p *Plan) World(i int, seed uint64) game.World {
	d := p.copied(newDice(i, seed))
	for _, c := range p.changes {
		c(d)
	}
	for _, area := range p.mazes {
		d.buildMazes(area)
	}
	for _, place := range p.places {
		d.place(place)
	}
	if p.facings != nil {
		d.Facing = &p.facings[d.choose(len(p.facings))]
	}
	return p.world.Rearranged(d.Layout)
}

// draft is one world in the making.
type draft struct {
	game.Layout
	dice
	// columns and rows tell of which one in the drawing each is a copy.
	columns, rows []int
	used          []grid.Point // the cells on which things have been placed
}

// original returns the cell of the drawing of which p is a copy.
func (d *draft) original(p grid.Point) grid.Point {
	return grid.Point{X: d.columns[p.X], Y: d.rows[p.Y]}
}
