package editor

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/kindling/games"
	"example.com/kindling/games/crystals/level"
	"example.com/kindling/internal/pack"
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

// Blank returns a draft with an empty room, which gives way to the first board that is added.
func Blank() Draft { return Draft{}.withBoards(nil, 0) }

// Open returns a pack as a draft, or says which of its worlds is wrong.
func Open(p pack.Pack) (Draft, error) {
	d := Draft{Title: p.Title, Exercises: p.Exercises}
	for _, l := range level.In(p) {
		d.Boards = append(d.Boards, &Board{Level: l})
	}
	for i, source := range p.Worlds {
		b, err := readWorld(source)
		if err != nil {
			return Draft{}, fmt.Errorf("world %d: %w", i+1, err)
		}
		d.Boards = append(d.Boards, &b)
	}
	return d.withBoards(d.Boards, 0), nil
}

// Pack returns the draft as a file holds it.
func (d Draft) Pack() pack.Pack {
	p := pack.Pack{Title: d.Title, Exercises: d.Exercises}
	for _, b := range d.Boards {
		switch {
		case b.placeholder && len(d.Exercises) > 0:
		case b.Robot == nil:
			p.Levels = append(p.Levels, b.Level)
		default:
			p.Worlds = append(p.Worlds, b.worldJSON())
		}
	}
	return p
}

// Playable returns the draft's boards as a pack, even one that only holds the place.
func (d Draft) Playable() pack.Pack {
	d.Exercises = nil
	return d.Pack()
}

// NumberInGame returns the current board's place among those of its game, from 1.
func (d Draft) NumberInGame() int {
	if d.Board().Robot != nil {
		return d.Current - d.levelCount() + 1
	}
	return d.Current + 1
}

func (d Draft) levelCount() int {
	if i := slices.IndexFunc(d.Boards, func(b *Board) bool { return b.Robot != nil }); i >= 0 {
		return i
	}
	return len(d.Boards)
}

// Board returns the board being edited.
func (d Draft) Board() Board { return *d.Boards[d.Current] }

// Summary is what a list of drafts shows. It can be decoded from a stored Draft.
type Summary struct {
	Title string `json:"title"`
	Count int    `json:"count"`
}

// Summary returns the draft's title and its number of boards.
func (d Draft) Summary() Summary { return Summary{d.Title, len(d.Boards)} }

// savedDraft is a Draft in storage. Text is the shortest of the file formats.
type savedDraft struct {
	Summary
	Pack string `json:"pack"`
}

// MarshalJSON writes the draft for storage.
func (d Draft) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedDraft{d.Summary(), string(d.Pack().Text())})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (d *Draft) UnmarshalJSON(data []byte) error {
	var saved savedDraft
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	pack, err := games.ReadPack("", []byte(saved.Pack))
	if err != nil {
		return err
	}
	*d, err = Open(pack)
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
	b.placeholder = false
	if first := *d.Boards[0]; first.placeholder {
		if b.Robot != nil || !b.equal(first) {
			return d.withBoards([]*Board{&b}, 0)
		}
		d = d.withBoard(first.touched()) // the author wants a second empty room
	}
	levels := d.levelCount()
	place := min(d.Current+1, levels)
	if b.Robot != nil && d.Current < levels {
		place = len(d.Boards)
	} else if b.Robot != nil {
		place = d.Current + 1
	}
	return d.withBoards(slices.Insert(slices.Clone(d.Boards), place, &b), place)
}

// canMove reports whether the current board can swap with the one so many places on.
func (d Draft) canMove(by int) bool {
	to := d.Current + by
	return to >= 0 && to < len(d.Boards) && d.Boards[to].Game() == d.Board().Game()
}
