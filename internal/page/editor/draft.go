package editor

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games"
	"example.com/kindling/internal/pack"
)

// Draft is a pack being made. It is a value: an edit makes a new one, which shares the other boards.
type Draft struct {
	// Rest is the pack without its boards. It has the worlds that cannot be edited.
	Rest    pack.Pack
	Boards  []*Board // levels, then worlds; never empty
	Current int
	Place   Place
}

// Blank returns a draft with an empty level, which gives way to the first board that is added.
func Blank(id string) Draft { return Draft{Rest: pack.Pack{ID: id}}.withBoards(nil, 0) }

// Open returns a pack as a draft, or says which of its worlds is wrong. The pack's
// identity so far becomes its ID, so that pupils keep their work when it is renamed.
func Open(p pack.Pack) (Draft, error) {
	d := Draft{Rest: pack.Pack{ID: p.Identity(), Title: p.Title, Units: p.Units, Exercises: p.Exercises}}
	for _, l := range p.Levels {
		d.Boards = append(d.Boards, levelBoard(l))
	}
	var worlds []*Board
	for i, source := range p.Worlds {
		b, err := worldBoard(source)
		switch {
		case err != nil:
			return Draft{}, fmt.Errorf("world %d: %w", i+1, err)
		case b == nil:
			d.Rest.Worlds = append(d.Rest.Worlds, source)
		case b.isLevel():
			d.Boards = append(d.Boards, b)
		default:
			worlds = append(worlds, b)
		}
	}
	d = d.withBoards(append(d.Boards, worlds...), 0)
	if p.Len() == 1 && len(p.Levels) == 1 && d.Board().isBlank() { // as a draft with only a title is saved
		d = d.withBoards(nil, 0)
	}
	return d, nil
}

// Pack returns the draft as a file holds it.
func (d Draft) Pack() pack.Pack {
	if d.Boards[0].placeholder && d.Rest.Len() > 0 {
		return d.Rest
	}
	return d.Playable().Join(d.Rest)
}

// Playable returns the draft's boards as a pack, even one that only holds the place.
func (d Draft) Playable() pack.Pack {
	p := pack.Pack{ID: d.Rest.ID, Title: d.Rest.Title}
	for _, b := range d.Boards {
		if l, ok := b.drawing.(pack.Level); ok {
			p.Levels = append(p.Levels, l.WithLabels(b.Name, b.Note))
		} else {
			p.Worlds = append(p.Worlds, b.source)
		}
	}
	return p
}

// NumberInGame returns the current board's place among those of its game, from 1.
func (d Draft) NumberInGame() (number int) {
	for _, b := range d.Boards[:d.Current+1] {
		if b.game.ID == d.Board().game.ID {
			number++
		}
	}
	return number
}

// Board returns the board being edited.
func (d Draft) Board() Board { return *d.Boards[d.Current] }

// Summary is what a list of drafts shows.
type Summary struct {
	Title     string `json:"title"`
	Count     int    `json:"count"` // of its boards
	Exercises int    `json:"exercises,omitempty"`
}

// Summary returns the draft's title and its size.
func (d Draft) Summary() Summary {
	s := Summary{d.Rest.Title, len(d.Boards), len(d.Rest.Exercises)}
	if d.Boards[0].placeholder && s.Exercises > 0 {
		s.Count = 0
	}
	return s
}

// String writes, for example, "Week 3 (2 levels, 5 exercises)".
func (s Summary) String() string {
	var sizes []string
	if s.Count > 0 {
		sizes = append(sizes, game.Count(s.Count, "level"))
	}
	if s.Exercises > 0 {
		sizes = append(sizes, game.Count(s.Exercises, "exercise"))
	}
	return cmp.Or(s.Title, "Untitled") + " (" + strings.Join(sizes, ", ") + ")"
}

// Saved is a Draft in storage. Text is the shortest of the file formats.
type Saved struct {
	Summary
	Pack string `json:"pack"`
	// Private keeps a teacher's exercises, with their answers, out of the class pages that share the browser.
	Private bool `json:"private,omitempty"`
}

// Saved returns the draft for storage.
func (d Draft) Saved() Saved { return Saved{Summary: d.Summary(), Pack: string(d.Pack().Text())} }

// UnmarshalJSON reads a Saved draft.
func (d *Draft) UnmarshalJSON(data []byte) (err error) {
	var saved Saved
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	*d, err = readDraft(saved.Pack)
	return err
}

func readDraft(text string) (Draft, error) {
	p, err := games.ReadPack("", []byte(text))
	if err != nil {
		return Draft{}, err
	}
	return Open(p)
}

func (d Draft) withBoards(boards []*Board, current int) Draft {
	if len(boards) == 0 {
		blank, _ := NewBoard(games.LevelGame, nil, "", "")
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

// withAdded puts a board after the current one, or as near as its kind's part of the list allows.
func (d Draft) withAdded(b Board) Draft {
	b.placeholder = false
	if first := *d.Boards[0]; first.placeholder {
		if !b.shows(first.drawing) {
			return d.withBoards([]*Board{&b}, 0)
		}
		d = d.withBoard(first.withLabels("", "")) // the author wants a second empty room
	}
	place := d.Current + 1
	switch {
	case b.isLevel() == d.Board().isLevel():
	case b.isLevel():
		place = slices.IndexFunc(d.Boards, func(other *Board) bool { return !other.isLevel() })
	default:
		place = len(d.Boards)
	}
	return d.withBoards(slices.Insert(slices.Clone(d.Boards), place, &b), place)
}

// canMove reports whether the current board can swap with the one so many places on.
func (d Draft) canMove(by int) bool {
	to := d.Current + by
	return to >= 0 && to < len(d.Boards) && d.Boards[to].isLevel() == d.Board().isLevel()
}
