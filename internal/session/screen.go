package session

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/kindling/internal/game"
	"example.com/kindling/world"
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
	Address  Address        `json:"address"`
	Preview  bool           `json:"preview"`

	// These numbers change when there is something for the page to do.
	Moment    int           `json:"moment"`    // the position changed
	Settled   int           `json:"settled"`   // it is time to save
	Origin    int           `json:"origin"`    // another level or world began
	Picker    int           `json:"picker"`    // open the level picker, unless it is 0
	Questions map[Topic]int `json:"questions"` // fetch the Question with this ID; 0 for none

	Moving bool     `json:"moving"` // the picture differs from frame to frame
	Wake   *float64 `json:"wake"`   // milliseconds until the next Frame is due; null for never
}

// Message is a few words, and what the player can do about them.
type Message struct {
	Kind    string   `json:"kind"`
	Title   string   `json:"title"`
	Text    string   `json:"text"`
	Buttons []Button `json:"buttons,omitempty"`
}

// Frame lets time pass until now, on any steady clock, and returns what the page should show.
func (s *Session) Frame(now time.Duration) Screen {
	s.pass(now)
	_, cheering := s.cheer()
	sleep, wakes := s.wake()
	if wait := s.settle(now); wait > 0 && (!wakes || wait < sleep) {
		sleep, wakes = wait, true
	}
	screen := Screen{
		Game: s.game.ID, Counters: s.stage.shown.Counters(), Buttons: s.buttons(), Said: s.said, Address: s.address(),
		Moment: s.now.id, Origin: s.now.origin.first.id, Picker: s.picker, Settled: s.rest.settled, Questions: s.rest.questions,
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

func (s *Session) banner() *Message {
	switch s.stage.shown.Outcome() {
	case game.Won:
		return s.winBanner()
	case game.Dead:
		return &Message{"dead", "Ouch!", "That step was the end of you.", []Button{{ID: "rewind", Label: "Undo"}, {ID: "restart", Label: "Restart"}}}
	}
	if s.pause == waiting {
		return &Message{"paused", "Paused", "Press a key or tap to go on.", []Button{{ID: "pause", Label: "Resume"}}}
	}
	return nil
}

func (s *Session) winBanner() *Message {
	banner := &Message{Kind: "won", Title: "You won!", Text: s.result()}
	left, counting := s.countdown()
	switch o := s.now.origin; {
	case counting && s.game.Prompt != nil: // Enter is one of this game's actions, and they are refused now
		banner.Text += fmt.Sprintf(" New game in %d…", (left+time.Second-1)/time.Second)
	case s.hasNext() && s.levelCount() > 0:
		banner.Buttons = []Button{{ID: "next", Label: "Next level"}}
	case s.hasNext():
		banner.Buttons = []Button{{ID: "next", Label: "Play again"}}
	case o.level > 0:
		banner.Title = "The end. You won!"
		banner.Text += " That was the last level."
		banner.Buttons = []Button{{ID: "endless", Label: "Play endless levels"}, {ID: "levels", Label: "Levels"}}
	default:
		banner.Buttons = []Button{{ID: "restart", Label: "Play it again"}}
	}
	return banner
}

// result sets the steps of a win against par.
func (s *Session) result() string {
	steps, par := s.stage.shown.Steps(), s.now.origin.par()
	taken := game.Count(steps, s.game.Unit)
	switch {
	case s.game.Tick != nil:
		return "It took " + game.Count(steps/world.DefaultRate, "second") + "."
	case par == 0:
		return taken + "."
	case steps == par:
		return fmt.Sprintf("%s, par %d. Perfect!", taken, par)
	}
	return fmt.Sprintf("%s, par %d.", taken, par)
}

func (s *Session) notice() *Message {
	m := s.now
	switch {
	case m.world.Outcome() != game.Playing:
		return nil
	case m.loss != nil && m.loss.LastWinnable < 0:
		return &Message{Kind: "lost", Title: "This cannot be won.", Text: game.Sentence(m.loss.Reason)}
	case m.loss != nil:
		return &Message{"lost", "You can no longer win.", game.Sentence(m.loss.Reason), []Button{{ID: "rewind", Label: "Undo to where I could"}}}
	case m.advice == nil && (m.hinted || s.auto && s.script == nil && s.game.Advise != nil):
		return &Message{Kind: "hint", Text: "Thinking…"}
	case m.hinted && s.hint() == "":
		return &Message{Kind: "hint", Text: "No route was found in time."}
	case m.hinted:
		return s.hintNotice()
	case s.refusal != "":
		return &Message{Kind: "hint", Text: s.refusal}
	case s.pause == paused:
		return &Message{Kind: "paused", Title: "Paused.", Text: "Keys still work, and Step lets one tick pass."}
	}
	return nil
}

func (s *Session) hintNotice() *Message {
	control, _ := s.control(s.hint())
	left := game.Count(len(s.now.advice.Keys), s.game.Unit)
	notice := &Message{Kind: "hint", Title: "Hint: " + strings.ToLower(control.Label) + ".", Text: "The shortest win from here takes " + left + "."}
	if !s.now.advice.Proved {
		notice.Text = "This way wins in " + left + "; there may be a shorter one."
	}
	return notice
}
