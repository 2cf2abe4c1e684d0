package editor

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/kindling/games/crystals/level"
)

// Draft is a pack being made. It is a value: an edit makes a new one, which shares the other boards.
type Draft struct {
	Title     string
	Boards    []*Board // Crystals levels, then Fire Grid worlds; never empty
	Current   int
	Exercises []json.RawMessage // carried along untouched
}

// NewDraft returns a draft of one board.
func NewDraft(b Board) Draft { return Draft{Boards: []*Board{&b}} }

// Open returns a pack as a draft, or says which of its worlds is wrong.
func Open(pack level.Pack) (Draft, error) {
	d := Draft{Title: pack.Title, Exercises: pack.Exercises}
	for _, l := range pack.Levels {
		d.Boards = append(d.Boards, &Board{Level: l})
	}
	for i, source := range pack.Worlds {
		b, err := readWorld(source)
		if err != nil {
			return Draft{}, fmt.Errorf("world %d: %w", i+1, err)
		}
		d.Boards = append(d.Boards, &b)
	}
	return d.withBoards(d.Boards, 0), nil
}

// Pack returns the draft as a file holds it.
func (d Draft) Pack() level.Pack {
	pack := level.Pack{Title: d.Title, Exercises: d.Exercises}
	for _, b := range d.Boards {
		switch {
		case b.placeholder && len(d.Exercises) > 0:
		case b.Robot == nil:
			pack.Levels = append(pack.Levels, b.Level)
		default:
			pack.Worlds = append(pack.Worlds, b.worldJSON())
		}
	}
	return pack
}

// Board returns the board being edited.
func (d Draft) Board() Board { return *d.Boards[d.Current] }

// savedDraft is a Draft in storage. Text is the shortest of the file formats.
type savedDraft struct {
	Pack    string `json:"pack"`
	Current int    `json:"current"`
}

// MarshalJSON writes the draft for storage.
func (d Draft) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedDraft{string(d.Pack().Text()), d.Current})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (d *Draft) UnmarshalJSON(data []byte) error {
	var saved savedDraft
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	pack, err := level.Read("", []byte(saved.Pack))
	if err != nil {
		return err
	}
	opened, err := Open(pack)
	*d = opened.withBoards(opened.Boards, saved.Current)
	return err
}

func (d Draft) withBoards(boards []*Board, current int) Draft {
	if len(boards) == 0 {
		blank := NewLevel()
		blank.placeholder = true
		boards = []*Board{&blank}
	}
	d.Boards, d.Current = boards, min(max(current, 0), len(boards)-1)
	return d
}

func (d Draft) withBoard(b Board) Draft {
	d.Boards = slices.Clone(d.Boards)
	d.Boards[d.Current] = &b
	return d
}

// withAdded puts a board after the current one, or as near as its game's part of the list allows.
func (d Draft) withAdded(b Board) Draft {
	if d.Boards[0].placeholder {
		return d.withBoards([]*Board{&b}, 0)
	}
	levels := 0
	for levels < len(d.Boards) && d.Boards[levels].Robot == nil {
		levels++
	}
	place := min(d.Current+1, levels)
	if b.Robot != nil && d.Current < levels {
		place = len(d.Boards)
	} else if b.Robot != nil {
		place = d.Current + 1
	}
	return d.withBoards(slices.Insert(slices.Clone(d.Boards), place, &b), place)
}

// CanMove reports whether the current board can swap with the one so many places on.
func (d Draft) CanMove(by int) bool {
	to := d.Current + by
	return to >= 0 && to < len(d.Boards) && d.Boards[to].Game() == d.Board().Game()
}
