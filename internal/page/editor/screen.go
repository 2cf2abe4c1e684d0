package editor

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/games"
)

// listLength keeps the list quick on a pack of thousands.
const listLength = 50

// Screen is everything that the editor shows, apart from the picture.
type Screen struct {
	Title  string `json:"title"`
	Name   string `json:"name"`
	Note   string `json:"note"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cell   string `json:"cell"` // what is under the cursor

	Settings []Pair `json:"settings"` // labels and values

	Brushes []Pair   `json:"brushes"` // names and chosen options
	Brush   string   `json:"brush"`
	Options []string `json:"options"` // of that brush
	Edges   bool     `json:"edges"`   // it paints edges
	Goal    bool     `json:"goal"`    // it paints the goal
	Tool    Tool     `json:"tool"`
	// Can says which of the actions that are not always possible are possible now.
	Can map[string]bool `json:"can"`

	Status   game.Status `json:"status"`
	Headline string      `json:"headline"`
	Detail   string      `json:"detail"`
	Quick    int         `json:"quick"` // the ID of each worker's Question; 0 for none
	Thorough int         `json:"thorough"`

	Number    int     `json:"number"` // of the current board, from 1
	Count     int     `json:"count"`
	List      []Entry `json:"list"`
	Exercises int     `json:"exercises"`
	Writing   bool    `json:"writing"` // the exercises show, in place of the levels
	Games     []Pair  `json:"games"`   // the IDs and titles of those that can be added
}

// Pair is a name and what goes with it.
type Pair struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Entry is a line in the list of boards.
type Entry struct {
	Number   int         `json:"number"`
	Name     string      `json:"name"`
	Status   game.Status `json:"status"`
	Headline string      `json:"headline"`
}

// Screen returns what to show.
func (e *Editor) Screen() Screen {
	d, b, v := e.draft, e.showing(), e.verdict()
	brush := e.chosenBrush()
	s := Screen{
		Title: d.Rest.Title, Name: b.Name, Note: b.Note,
		Cell: e.describeAim(), Brush: brush.Name, Options: brush.Options, Edges: brush.Paints == game.OnEdges, Goal: e.paintsGoal(), Tool: e.Tool(),
		Can: map[string]bool{
			"undo": e.CanUndo(), "redo": e.canRedo(), "earlier": d.canMove(-1), "later": d.canMove(1), "scroll": e.scrolls(), "goal": e.hasGoal(),
		},
		Status: v.Status, Headline: cmp.Or(v.Headline, "Checking…"), Detail: v.Detail, Quick: e.wantedID(false), Thorough: e.wantedID(true),
		Number: d.Current + 1, Count: len(d.Boards), Exercises: len(d.Rest.Exercises), Writing: d.Place.Writing,
	}
	if s.Tool == Mark {
		s.Brush, s.Options = "", nil
	}
	s.Width, s.Height = b.drawing.Size()
	for _, setting := range e.editing().Settings {
		s.Settings = append(s.Settings, Pair{setting.Label, setting.Get(b.drawing)})
	}
	for _, each := range e.Brushes() {
		s.Brushes = append(s.Brushes, Pair{each.Name, e.optionOf(each)})
	}
	for _, g := range games.Shared() {
		if g.Editing != nil {
			s.Games = append(s.Games, Pair{g.ID, g.Title})
		}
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

// describeAim says what the cursor is on, for example "3,4, start, key" or "3,4, east side, open".
func (e *Editor) describeAim() string {
	parts := []string{e.cursor.String()}
	if e.drawsOnEdges() {
		parts = append(parts, e.side.String()+" side")
	}
	ground, things := "the rim", []string(nil)
	if e.contains(e.aim()) {
		ground, things = e.showing().drawing.At(e.aim())
	}
	return strings.Join(append(append(parts, things...), cmp.Or(ground, "open")), ", ")
}

// listed returns the part of the pack that the list shows.
func (e *Editor) listed() (first, end int) {
	first = e.draft.Current / listLength * listLength
	return first, min(first+listLength, len(e.draft.Boards))
}
