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
	Game     string         `json:"game"`
	Title    string         `json:"title"`
	Note     string         `json:"note"`
	Counters []game.Counter `json:"counters"`
	Buttons  []Button       `json:"buttons"`
	Banner   *Message       `json:"banner"` // over the board
	Notice   *Message       `json:"notice"` // quietly, under it
	Prompt   *game.Prompt   `json:"prompt"`
	Said     Announcement   `json:"said"`
	Sound    string         `json:"sound"` // to play now, as play/sound.js reads it
	Preview  bool           `json:"preview"`
	Loan     string         `json:"loan"` // the purpose for which the board is lent, or ""

	// These numbers change when there is something for the page to do.
	Origin    int           `json:"origin"`    // another level or world began
	Rated     int           `json:"rated"`     // a best score got its par
	Moment    int           `json:"moment"`    // the position changed
	Settled   int           `json:"settled"`   // it is time to save
	Picker    int           `json:"picker"`    // open the level picker, unless it is 0
	Questions map[Topic]int `json:"questions"` // fetch the Question with this ID; 0 for none

	Moving bool     `json:"moving"` // the picture differs from frame to frame
	Wake   *float64 `json:"wake"`   // milliseconds until the next Frame is due; null for never
}

// Origin changes when another level or world begins, and with it the Address. No time passes.
func (s *Session) Origin() int { return s.now.origin.first.id }

// Frame lets time pass until now, on any steady clock, and returns what the page should show.
func (s *Session) Frame(now time.Duration) Screen {
	s.pass(now)
	_, cheering := s.cheer()
	sleep, wakes := s.wake()
	wait := s.settle(now)
	if wait > 0 && (!wakes || wait < sleep) {
		sleep, wakes = wait, true
	}
	screen := Screen{
		Game: s.game.ID, Counters: s.stage.shown.Counters(), Buttons: s.labelled(s.buttons()), Said: s.said, Loan: s.Lent(),
		Origin: s.Origin(), Rated: s.rated, Moment: s.now.id, Picker: s.picker, Settled: s.rest.settled, Questions: s.rest.questions,
		Moving: s.stage.busy() || cheering, Sound: s.listen().String(),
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
		return s.levels()[o.level-1].Name, s.levels()[o.level-1].Note
	}
	return o.title, o.note
}

func (s *Session) heading() (title, note string) {
	switch o := s.now.origin; {
	case o.title != "":
		return o.title, o.note
	case o.level > 0:
		return s.levelTitle(o.level), s.levels()[o.level-1].Note
	case o.seed != nil && len(s.levels()) > 0:
		return fmt.Sprintf("Endless · seed %d", *o.seed), "A new level each time, proved to have a way out."
	}
	firstSentence, _, _ := strings.Cut(s.game.Goal[0], ".")
	return s.game.Title, firstSentence + "."
}

func (t *table) levelTitle(number int) string {
	return strings.TrimSuffix(fmt.Sprintf("Level %d · %s", number, t.levels()[number-1].Name), " · ")
}

func (s *Session) parText() string {
	if par := s.now.origin.par(); par > 0 {
		return strconv.Itoa(par)
	}
	return "–"
}
