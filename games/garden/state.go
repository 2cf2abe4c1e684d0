package garden

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

const id = "garden"

// state is a World as it is read from JSON.
type state struct {
	listing
	Width, Height int
	Karel         string // the text of a world file, in place of all else but the goal
	Bag           bag
	Goal          json.RawMessage
	AtEnd         bool `json:"judged_at_end"`
	Actions       int
	Won           bool
}

// bag is a number of seeds, or "endless".
type bag int

const endlessWord = `"endless"`

// MarshalJSON writes the number or the word.
func (b bag) MarshalJSON() ([]byte, error) {
	if b == Endless {
		return []byte(endlessWord), nil
	}
	return json.Marshal(int(b))
}

// UnmarshalJSON reads the number or the word.
func (b *bag) UnmarshalJSON(data []byte) error {
	if string(data) == endlessWord {
		*b = Endless
		return nil
	}
	seeds, err := strconv.Atoi(string(data))
	if err != nil || seeds < 0 || seeds > MostSeeds {
		return fmt.Errorf(`"bag" must be a whole number from 0 to %d, or %s, not %.40s`, MostSeeds, endlessWord, data)
	}
	*b = bag(seeds)
	return nil
}

// MarshalJSON writes w as gameState() returns it.
func (w World) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Game    string          `json:"game"`
		Width   int             `json:"width"`
		Height  int             `json:"height"`
		Player  grid.Point      `json:"player"`
		Facing  grid.Direction  `json:"facing"`
		Seeds   json.RawMessage `json:"seeds"`
		Paint   json.RawMessage `json:"paint"`
		Fences  json.RawMessage `json:"fences"`
		Bag     bag             `json:"bag"`
		Goal    game.Goal       `json:"goal,omitzero"`
		AtEnd   bool            `json:"judged_at_end,omitzero"`
		Actions int             `json:"actions"`
		Won     bool            `json:"won"`
	}{
		id, w.Width(), w.Height(), w.Player, w.Facing, list(w.cells, seedsPart), list(w.cells, paintPart), list(w.cells, fencesPart),
		bag(w.Bag), w.goal.fields(), w.goal.atEnd, w.Actions, w.Won,
	})
}

// UnmarshalJSON reads a state, in which a map may stand for the lists. It refuses one that the rules could not hold.
func (w *World) UnmarshalJSON(data []byte) error {
	var s state
	if err := game.Decode(data, &s); err != nil {
		return err
	}
	loaded, err := s.world()
	if err != nil {
		return err
	}
	if loaded.Won && !loaded.MeetsGoal() {
		return errors.New(`"won" is true, but the goal is not met`)
	}
	*w = loaded
	return nil
}

func (s state) world() (World, error) {
	w, err := s.land()
	if err != nil {
		return w, err
	}
	w.Actions, w.Won, w.goal.atEnd = s.Actions, s.Won, s.AtEnd
	if w.Actions < 0 {
		return w, fmt.Errorf(`"actions" is %d, but cannot be negative`, w.Actions)
	}
	fields, err := goalFields(s.Goal)
	if err != nil {
		return w, err
	}
	return w.addGoal(fields)
}

// land returns the world that s lays out, with no goal but the flag on its map.
func (s state) land() (World, error) {
	if s.Karel != "" {
		return ReadKarel(s.Karel)
	}
	d, err := s.draw(s.Width, s.Height)
	switch {
	case s.Map == nil && s.Width == 0 && s.Height == 0:
		return World{}, errors.New(`give a "map", like ["> . F"], or a "width" and a "height"`)
	case err != nil:
		return World{}, err
	case cmp.Or(s.Width, d.width) != d.width || cmp.Or(s.Height, d.height) != d.height:
		return World{}, fmt.Errorf(`the map is %d by %d, which "width" and "height" do not say: leave them out`, d.width, d.height)
	case d.player == nil:
		return World{}, errors.New(`the robot is missing: draw > on the map, or give "player", like [0, 0]`)
	}
	w := World{cells: d.grid(), Player: *d.player, Facing: d.facing, Bag: int(s.Bag)}
	if d.flag != nil {
		w.goal.names, w.goal.player = playerPart, *d.flag
	}
	return w, nil
}
