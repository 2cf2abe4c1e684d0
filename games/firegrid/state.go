package firegrid

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/grid"
)

// state is a World as JSON. "object" is null while carried, and left out if there is none.
type state struct {
	Game    string          `json:"game"`
	Width   int             `json:"width"`
	Height  int             `json:"height"`
	Player  *grid.Point     `json:"player"`
	Facing  grid.Direction  `json:"facing"`
	Object  json.RawMessage `json:"object,omitempty"`
	Fires   []grid.Point    `json:"fires"`
	Walls   []grid.Point    `json:"walls"`
	Actions int             `json:"actions"`
	Won     bool            `json:"won"`
	Goal    json.RawMessage `json:"goal,omitempty"`
}

const (
	id      = "firegrid"
	carried = "null"
)

// MarshalJSON writes w as gameState() returns it.
func (w World) MarshalJSON() ([]byte, error) {
	s := state{
		Game: id, Width: w.Walls.Width(), Height: w.Walls.Height(), Player: &w.Player, Facing: w.Facing,
		Fires: w.firePositions(), Walls: w.Walls.Find(true), Actions: w.Actions, Won: w.Won,
	}
	if len(w.Goal) > 0 {
		s.Goal = []byte(game.JSON(w.Goal))
	}
	if w.Object.Carried {
		s.Object = []byte(carried)
	} else if w.Object.Lying {
		s.Object, _ = w.Object.At.MarshalJSON()
	}
	return json.Marshal(s)
}

// firePositions is never nil, so that JSON shows no fires as [].
func (w World) firePositions() []grid.Point { return append([]grid.Point{}, w.Fires...) }

// UnmarshalJSON reads a state and refuses one that the rules could not hold.
func (w *World) UnmarshalJSON(data []byte) error {
	s := state{Width: side, Height: side}
	if err := game.Decode(data, &s); err != nil {
		return err
	}
	if err := grid.CheckSize(s.Width, s.Height); err != nil {
		return err
	}
	if s.Player == nil {
		return errors.New(`"player" is missing: give its cell, like [9, 9]`)
	}
	loaded := World{Walls: noWalls(s.Width, s.Height), Player: *s.Player, Facing: s.Facing, Actions: s.Actions, Won: s.Won}
	_ = json.Unmarshal(s.Goal, &loaded.Goal) // Any other goal, such as "win", leaves no mark.
	loaded.Fires = append(loaded.Fires, s.Fires...)
	walls := make([]bool, s.Width*s.Height)
	for _, p := range s.Walls {
		if err := loaded.checkOpen("the wall", p); err != nil {
			return err
		}
		walls[p.Y*s.Width+p.X] = true
	}
	loaded.Walls = grid.New(s.Width, s.Height, func(p grid.Point) bool { return walls[p.Y*s.Width+p.X] })
	if string(s.Object) == carried {
		loaded.Object.Carried = true
	} else if s.Object != nil {
		loaded.Object.Lying = true
		if err := loaded.Object.At.UnmarshalJSON(s.Object); err != nil {
			return fmt.Errorf(`"object": %w`, err)
		}
	}
	if err := loaded.Check(); err != nil {
		return err
	}
	*w = loaded
	return nil
}

// Check says why w is not a possible world, or returns nil.
func (w World) Check() error {
	if err := w.checkOpen("the player", w.Player); err != nil {
		return err
	}
	if w.Object.Lying {
		if err := w.checkOpen("the object", w.Object.At); err != nil {
			return err
		}
	}
	seen := make(map[grid.Point]bool, len(w.Fires))
	for _, fire := range w.Fires {
		if err := w.checkOpen("the fire", fire); err != nil {
			return err
		}
		if seen[fire] {
			return fmt.Errorf("the fire at %v is listed twice", fire)
		}
		if w.Object == LyingAt(fire) {
			return fmt.Errorf("the object at %v lies on a burning fire", fire)
		}
		seen[fire] = true
	}
	if w.Actions < 0 {
		return fmt.Errorf(`"actions" is %d, but cannot be negative`, w.Actions)
	}
	if w.Won && len(w.Fires) > 0 {
		return fmt.Errorf(`"won" is true, but a fire still burns at %v`, w.Fires[0])
	}
	return nil
}

func (w World) checkOpen(what string, p grid.Point) error {
	if !w.Walls.Contains(p) {
		return fmt.Errorf("%s at %v is outside the grid: x goes from 0 to %d and y from 0 to %d", what, p, w.Walls.Width()-1, w.Walls.Height()-1)
	}
	if w.Walls.At(p) {
		return fmt.Errorf("%s at %v is in a wall", what, p)
	}
	return nil
}
