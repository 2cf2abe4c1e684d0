// Package game is what a game gives to the rest of Kindling: its worlds, its
// controls, and one table of commands. The page, the exercises and the grader
// know a game only through this package.
package game

import (
	"time"

	"example.com/kindling/grid"
	"example.com/kindling/picture"
	"example.com/kindling/sound"
	"example.com/kindling/world"
)

// Game describes one game. The fields after Load may be left out.
type Game struct {
	ID    string // the name in links and in the "game" field of a state
	Title string
	Unit  string   // what a World's Steps counts, such as "move"
	Goal  []string // paragraphs that say how to win

	Controls []Control
	Commands Table
	New      func(seed uint64) World
	Load     func(stateJSON []byte) (World, error)

	// Functions need no world, so they work whichever game is showing.
	Functions Table
	// Tick makes the game run by the clock instead of by turns.
	Tick func(World) World
	// Pilot chooses the key to press before the next tick, or none.
	Pilot func(World) world.Key
	// Levels is the campaign. After its end, New makes endless levels.
	Levels *Campaign
	// AfterWin is the pause before the next game. Zero waits for the player.
	AfterWin time.Duration
	// Advise looks for the shortest win, for at most the time given.
	Advise func(World, time.Duration) Advice
	// Lost explains why a world can no longer be won, or returns "".
	Lost func(World) string
	// Prompt is a question that Enter asks.
	Prompt *Prompt
	// Swipe chooses the key for a swipe over the board. Without it, that is the arrow key.
	Swipe func(World, grid.Direction) world.Key
	// Sound chooses what to play between two worlds. Winning and dying have their own sounds.
	Sound func(before, after World) sound.Sound
	// Legend names the things on the board.
	Legend func(dark bool) []LegendEntry
	// Editing lets the editor make worlds of the game.
	Editing *Editing
	// Form is a kind of file that the game reads by itself.
	Form *Form
	// ShortLink makes links shorter than they are with a world's JSON.
	ShortLink *ShortLink
	// Notes stand under the board.
	Notes *Notes
	// Teaching is what exercises need.
	Teaching Teaching
}

// World is one moment of a game. It is immutable, and encoding/json writes it
// in the form that its game's Load reads.
type World interface {
	// Outcome says whether the game goes on.
	Outcome() Outcome
	// Steps counts the moves, actions or ticks so far.
	Steps() int
	// Press returns the world after a key, and whether the key did anything.
	Press(world.Key) (World, bool)
	// Counters returns the figures to show above the board.
	Counters() []Counter
	// Describe says in one line where the player is, for a screen reader.
	Describe() string
	// Text returns the whole board as lines of text.
	Text() string
	// Picture draws the world.
	Picture(View) picture.Image
}

// Outcome says whether a game goes on, and if not, how it ended.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Dead    Outcome = "dead"
)

// View says how to draw a world. The zero View draws a still, light picture of natural size.
type View struct {
	Width, Height float64 // the room there is, in pixels
	Dark          bool
	Thumbnail     bool           // as small as it takes to show the whole board, without coordinates
	From          World          // the world that the picture is moving away from, or nil
	Progress      float64        // how far it has moved, from 0 to 1
	Hint          world.Key      // a key to point out, or ""
	Marks         Marks          // what went wrong in an exercise
	Focus         *picture.Point // the place, in cells, that a large board scrolls to; nil follows the player
}

// Arrow returns the arrow key that points in direction d.
func Arrow(d grid.Direction) world.Key {
	return [...]world.Key{world.KeyUp, world.KeyRight, world.KeyDown, world.KeyLeft}[d]
}

// Control is a key that a game uses: an arrow, Space or a letter. The page makes a touch button and a line of help from it.
type Control struct {
	Key     world.Key   `json:"key"`
	Also    []world.Key `json:"also,omitempty"` // other keys that do the same
	Label   string      `json:"label"`
	Help    string      `json:"help"`
	Repeats bool        `json:"-"` // acts again while it is held
	Refusal string      `json:"-"` // shown when it does nothing, if the board does not make plain why
	// Call returns the call that does what the key would do in a world.
	Call func(World) Call `json:"-"`
}

// Always is a Control's Call for a key that does the same in every world.
func Always(name string, args ...any) func(World) Call {
	return func(World) Call { return Call{name, args} }
}

// Counter is a figure shown above the board.
type Counter struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Campaign is a game's levels, in order.
type Campaign struct {
	Title  string
	Levels []Level
	// Number returns the level that a loaded world is part of, from 1, or 0 for none. It may be nil.
	Number func(World) int
}

// Level is one entry of a Campaign.
type Level struct {
	ID         string // the same whenever the map is, so that a best score can outlive a renaming
	Name, Note string
	// Begin makes the level's first world, so that a large pack costs little until it is played.
	Begin func() World
}

// Advice is the result of a search for the shortest win.
type Advice struct {
	Keys   []world.Key `json:"keys"`   // a way to win, or none if none was found
	Proved bool        `json:"proved"` // no shorter way exists
}

// Prompt is a question whose answer becomes the arguments of a command.
type Prompt struct {
	Question string                             `json:"question"`
	Example  string                             `json:"example"`
	Command  string                             `json:"-"`
	Parse    func(answer string) ([]any, error) `json:"-"`
}

// LegendEntry names one thing on the board.
type LegendEntry struct {
	Name, Help string
	Picture    picture.Image
}

// Notes is a titled, numbered list.
type Notes struct {
	Title string   `json:"title"`
	Items []string `json:"items"`
}
