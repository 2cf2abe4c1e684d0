package editor

import (
	"cmp"
	"strconv"

	"example.com/kindling/games/crystals/solver"
)

// listLength keeps the list quick on a pack of thousands.
const listLength = 50

// Screen is everything that the editor shows, apart from the picture.
type Screen struct {
	Title  string `json:"title"`
	Game   string `json:"game"`
	Name   string `json:"name"`
	Note   string `json:"note"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cell   string `json:"cell"` // what is under the cursor

	Brushes []Brush `json:"brushes"`
	Brush   Brush   `json:"brush"`
	Tool    Tool    `json:"tool"`
	// Can says which of the actions that are not always possible are possible now.
	Can map[string]bool `json:"can"`

	Status   solver.Status `json:"status"`
	Headline string        `json:"headline"`
	Detail   string        `json:"detail"`
	Quick    int           `json:"quick"` // the ID of each worker's Question; 0 for none
	Thorough int           `json:"thorough"`

	Number    int     `json:"number"` // of the current board, from 1
	Count     int     `json:"count"`
	List      []Entry `json:"list"`
	Exercises int     `json:"exercises"`
}

// Entry is a line in the list of boards.
type Entry struct {
	Number   int           `json:"number"`
	Name     string        `json:"name"`
	Status   solver.Status `json:"status"`
	Headline string        `json:"headline"`
}

// Screen returns what to show.
func (e *Editor) Screen() Screen {
	d, b, v := e.draft, e.showing(), e.verdict()
	s := Screen{
		Title: d.Title, Game: b.Game().ID, Name: b.Name, Note: b.Note, Width: b.Tiles.Width(), Height: b.Tiles.Height(),
		Cell: b.Describe(e.Cursor), Brushes: b.Brushes(), Brush: e.Brush(), Tool: e.Tool(),
		Can: map[string]bool{
			"undo": e.CanUndo(), "redo": e.canRedo(), "earlier": d.canMove(-1), "later": d.canMove(1), "scroll": e.scrolls(),
		},
		Status: v.Status, Headline: cmp.Or(v.Headline, "Checking…"), Detail: v.Detail, Quick: e.wantedID(false), Thorough: e.wantedID(true),
		Number: d.Current + 1, Count: len(d.Boards), Exercises: len(d.Exercises),
	}
	first, end := e.listed()
	for i := first; i < end; i++ {
		board := d.Boards[i]
		entry := Entry{Number: i + 1, Name: cmp.Or(board.Name, board.Game().Title+" "+strconv.Itoa(i+1))}
		if i == d.Current {
			entry.Status, entry.Headline = v.Status, v.Headline
		} else if known := judgementOf(board).verdict; known != nil {
			entry.Status, entry.Headline = known.Status, known.Headline
		}
		s.List = append(s.List, entry)
	}
	return s
}

// listed returns the part of the pack that the list shows.
func (e *Editor) listed() (first, end int) {
	first = e.draft.Current / listLength * listLength
	return first, min(first+listLength, len(e.draft.Boards))
}
