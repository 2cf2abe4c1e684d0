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

// notice returns the message under the board, or nil.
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
