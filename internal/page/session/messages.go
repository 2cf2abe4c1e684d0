package session

import (
	"fmt"
	"strings"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// Message is a few words, and what the player can do about them.
type Message struct {
	Kind    string   `json:"kind"`
	Title   string   `json:"title"`
	Text    string   `json:"text"`
	Buttons []Button `json:"buttons,omitempty"`
}

// banner returns the message over the board, or nil.
func (s *Session) banner() *Message {
	switch s.stage.shown.Outcome() {
	case game.Won:
		return s.winBanner()
	case game.Dead:
		buttons := []Button{{ID: "undo", Label: "Undo"}}
		if !s.bare() {
			buttons = append(buttons, Button{ID: "restart", Label: "Restart"})
		}
		return &Message{"dead", "Ouch!", "That step was the end of you.", buttons}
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
	case s.bare():
	case counting && s.game.Prompt != nil: // Enter is one of this game's actions, and they are refused now
		banner.Text += fmt.Sprintf(" New game in %d…", (left+time.Second-1)/time.Second)
	case s.hasNext() && len(s.levels()) > 0:
		banner.Buttons = []Button{{ID: "next", Label: "Next level"}}
	case s.hasNext():
		banner.Buttons = []Button{{ID: "next", Label: "Play again"}}
	case o.level > 0:
		banner.Title = "The end. You won!"
		banner.Text += " That was the last level."
		banner.Buttons = []Button{{ID: "endless", Label: "Play endless levels"}, {ID: "levels", Label: "Levels"}}
	default:
		banner.Buttons = []Button{{ID: "restart", Label: "Play again"}}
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
	case par > 0:
		taken += fmt.Sprintf(", par %d", par)
	}
	switch {
	case s.now.helped && s.Lent() != replayLoan:
		return taken + ". The computer helped, so this sets no best score."
	case steps == par:
		return taken + ". Perfect!"
	}
	return taken + "."
}

// notice returns the message under the board, or nil.
func (s *Session) notice() *Message {
	m := s.now
	switch {
	case m.world.Outcome() != game.Playing:
	case m.loss != nil && m.loss.LastWinnable < 0:
		return &Message{Kind: "lost", Title: "This cannot be won.", Text: game.Sentence(m.loss.Reason)}
	case m.loss != nil:
		undo := "Undo " + game.Count(m.trail.length()-m.loss.LastWinnable, s.game.Unit)
		return &Message{"lost", "You can no longer win.", game.Sentence(m.loss.Reason), []Button{{ID: "rewind", Label: undo}}}
	case m.hinted && s.noWorkers:
		return &Message{Kind: "hint", Text: "This site does not let the page work out hints. Open the page in a tab of its own."}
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
	return s.wayBack()
}

// wayBack says how to return to a game that this one has taken the board from, or is nil.
func (s *Session) wayBack() *Message {
	home := []Button{{ID: "home", Label: "Back to my game"}}
	switch {
	case s.Lent() == replayLoan || s.Lent() == consoleLoan:
		return &Message{Kind: "away", Text: "Moves here are not saved.", Buttons: home}
	case s.away:
		return &Message{Kind: "away", Text: "Your own game is waiting.", Buttons: home}
	case s.replaced != "" && len(s.past) == 0:
		return &Message{Kind: "away", Text: "Your last game is kept.", Buttons: []Button{{ID: "replaced", Label: "Bring it back"}}}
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
