package session

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/kindling/game"
)

// Screen is everything on the page that changes, apart from the picture.
type Screen struct {
	Place
	Game     string         `json:"game"`
	Title    string         `json:"title"`
	Note     string         `json:"note"`
	Counters []game.Counter `json:"counters"`
	Buttons  []Button       `json:"buttons"`
	Banner   *Message       `json:"banner"` // over the board
	Notice   *Message       `json:"notice"` // quietly, under it
	Prompt   *game.Prompt   `json:"prompt"`
	Said     Announcement   `json:"said"`
	Preview  bool           `json:"preview"`

	// These numbers change when there is something for the page to do.
	Moment    int           `json:"moment"`    // the position changed
	Settled   int           `json:"settled"`   // it is time to save
	Picker    int           `json:"picker"`    // open the level picker, unless it is 0
	Questions map[Topic]int `json:"questions"` // fetch the Question with this ID; 0 for none

	Moving bool     `json:"moving"` // the picture differs from frame to frame
	Wake   *float64 `json:"wake"`   // milliseconds until the next Frame is due; null for never
}

// Place says where the player is.
type Place struct {
	Address Address `json:"address"`
	Origin  int     `json:"origin"` // changes when another level or world begins
}

// Place returns where the player is, without letting time pass.
func (s *Session) Place() Place { return Place{s.address(), s.now.origin.first.id} }

// Frame lets time pass until now, on any steady clock, and returns what the page should show.
func (s *Session) Frame(now time.Duration) Screen {
	s.pass(now)
	_, cheering := s.cheer()
	sleep, wakes := s.wake()
	if wait := s.settle(now); wait > 0 && (!wakes || wait < sleep) {
		sleep, wakes = wait, true
	}
	screen := Screen{
		Game: s.game.ID, Counters: s.stage.shown.Counters(), Buttons: s.buttons(), Said: s.said, Place: s.Place(),
		Moment: s.now.id, Picker: s.picker, Settled: s.rest.settled, Questions: s.rest.questions,
		Moving: s.stage.busy() || cheering,
	}
	if wakes {
		screen.Wake = new(sleep.Seconds() * 1000)
	}
	if s.preview != nil {
		screen.Game, screen.Title, screen.Preview = s.preview.game.ID, s.preview.title, true
		return screen
	}
	screen.Title, screen.Note = s.heading()
	screen.Banner, screen.Notice = s.banner(), s.notice()
	if s.game.Advise != nil {
		screen.Counters = append(screen.Counters, game.Counter{Label: "Par", Value: s.parText()})
	}
	if s.prompting {
		screen.Prompt = s.game.Prompt
	}
	return screen
}

// Text returns the board that is showing, as text.
func (s *Session) Text() string { return s.stage.shown.Text() }

// LevelName returns the name and note of the level being played, if it has them.
func (s *Session) LevelName() (name, note string) {
	o := s.now.origin
	if o.title == "" && o.level > 0 {
		return s.game.Levels.Levels[o.level-1].Name, s.game.Levels.Levels[o.level-1].Note
	}
	return o.title, o.note
}

func (s *Session) heading() (title, note string) {
	switch o := s.now.origin; {
	case o.title != "":
		return o.title, o.note
	case o.level > 0:
		level := s.game.Levels.Levels[o.level-1]
		return strings.TrimSuffix(fmt.Sprintf("Level %d · %s", o.level, level.Name), " · "), level.Note
	case o.seed != nil && s.levelCount() > 0:
		return fmt.Sprintf("Endless · seed %d", *o.seed), "A new level each time, proved to have a way out."
	}
	firstSentence, _, _ := strings.Cut(s.game.Goal[0], ".")
	return s.game.Title, firstSentence + "."
}

func (s *Session) parText() string {
	if par := s.now.origin.par(); par > 0 {
		return strconv.Itoa(par)
	}
	return "–"
}
