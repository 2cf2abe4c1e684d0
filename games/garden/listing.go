package garden

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"

	"example.com/kindling/grid"
)

// listing is what a state and a goal have in common, as it is read. A nil field is not named.
type listing struct {
	Map    []string
	Player *grid.Point
	Facing *grid.Direction
	Seeds  []entry[int]
	Paint  []entry[string]
	Fences []entry[grid.Direction]
}

// entry is something on a cell. In JSON it is [x, y, value].
type entry[T any] struct {
	at    grid.Point
	value T
}

// UnmarshalJSON reads [x, y, value].
func (e *entry[T]) UnmarshalJSON(data []byte) error {
	parts := []any{&e.at.X, &e.at.Y, &e.value}
	err := json.Unmarshal(data, &parts)
	if err != nil || len(parts) != 3 || parts[0] == nil || parts[1] == nil || parts[2] == nil {
		return fmt.Errorf(`seeds are listed like [2, 0, 5], paint like [2, 0, "red"] and a fence like [2, 0, "east"], not %.40s`, data)
	}
	return nil
}

// list writes one part of some cells as JSON. It does so directly, since an exercise lists a thousand goals at once.
func list(cells grid.Grid[Cell], of part) json.RawMessage {
	text := []byte("[")
	add := func(p grid.Point, value string) {
		text = append(text, "["+p.String()+","+value+"],"...)
	}
	for p, cell := range cells.All() {
		switch {
		case of == seedsPart && cell.Seeds > 0:
			add(p, strconv.Itoa(cell.Seeds))
		case of == paintPart && cell.Color != Bare:
			add(p, strconv.Quote(cell.Color.String()))
		case of == fencesPart:
			for _, side := range fenceSides {
				if cell.hasFence(side) {
					add(p, strconv.Quote(side.String()))
				}
			}
		}
	}
	return append(bytes.TrimSuffix(text, []byte(",")), ']')
}

// draw returns the listing's map, or else bare land of the size given, with all that is listed added to it.
func (l listing) draw(width, height int) (chart, error) {
	d, err := l.ground(width, height)
	if err != nil {
		return d, err
	}
	d.player = cmp.Or(l.Player, d.player)
	if l.Facing != nil {
		d.facing = *l.Facing
	}
	if d.player != nil {
		err = d.check("the player", *d.player)
	}
	return d, cmp.Or(err, l.addSeeds(d.plot), l.addPaint(d.plot), l.addFences(d.plot))
}

func (l listing) ground(width, height int) (chart, error) {
	if l.Map != nil {
		return readMap(l.Map)
	}
	if err := grid.CheckSize(width, height); err != nil {
		return chart{}, err
	}
	return chart{plot: newPlot(width, height), facing: grid.East}, nil
}

func (l listing) addSeeds(land plot) error {
	for _, pile := range l.Seeds {
		if err := land.check("the pile", pile.at); err != nil {
			return err
		}
		if pile.value < 0 || pile.value > MostSeeds {
			return fmt.Errorf("the pile at %v has %d seeds, but %w", pile.at, pile.value, errTooManySeeds)
		}
		if land.at(pile.at).Seeds > 0 {
			return fmt.Errorf("the pile at %v is given twice", pile.at)
		}
		land.at(pile.at).Seeds = pile.value
	}
	return nil
}

func (l listing) addPaint(land plot) error {
	for _, paint := range l.Paint {
		if err := land.check("the paint", paint.at); err != nil {
			return err
		}
		color, err := parseColor(paint.value)
		if err != nil {
			return fmt.Errorf("the paint at %v: %w", paint.at, err)
		}
		if land.at(paint.at).Color != Bare {
			return fmt.Errorf("the paint at %v is given twice", paint.at)
		}
		land.at(paint.at).Color = color
	}
	return nil
}

func (l listing) addFences(land plot) error {
	for _, fence := range l.Fences {
		if err := land.check("the fence", fence.at); err != nil {
			return err
		}
		land.fence(fence.at, fence.value)
	}
	return nil
}
