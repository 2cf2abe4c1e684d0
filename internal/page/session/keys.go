package session

import (
	"errors"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/grid"
	"example.com/kindling/world"
)

// KeyEvent is a key going down or up, with the fields of a browser's KeyboardEvent.
type KeyEvent struct {
	Code    string `json:"code"` // the key's place on the keyboard, such as "KeyW"
	Key     string `json:"key"`  // what is printed on it
	Up      bool   `json:"up"`
	Repeat  bool   `json:"repeat"`
	Command bool   `json:"command"` // Ctrl or Cmd is held
	Alt     bool   `json:"alt"`
	Shift   bool   `json:"shift"`
}

// names returns the key by its place, as on a US keyboard, and by its label.
func (e KeyEvent) names() (place, label world.Key) {
	name := func(s, prefix string) world.Key {
		return world.Key(strings.ToLower(strings.TrimPrefix(strings.TrimPrefix(s, prefix), "Arrow")))
	}
	place, label = name(e.Code, "Key"), name(e.Key, "")
	if label == " " {
		label = world.KeySpace
	} else if label == "" || label[0] > '~' { // another alphabet
		label = place
	}
	return place, label
}

// scrollKeys would scroll the page from under the player, whether or not the game uses them.
var scrollKeys = []world.Key{world.KeyUp, world.KeyDown, world.KeyLeft, world.KeyRight, world.KeySpace}

// goesOn reports whether a key ends a wait. All do but those that lead somewhere else in the browser.
func goesOn(label world.Key) bool {
	isFunctionKey := len(label) > 1 && label[0] == 'f'
	return !isFunctionKey && label != "tab" && label != "shift"
}

// Key acts on a key, and reports whether the browser should keep from acting on it too.
func (s *Session) Key(e KeyEvent) bool {
	place, label := e.names()
	control, isControl := s.control(place)
	if isControl {
		s.shadowed[label] = true
	} else {
		control, isControl = s.control(label)
	}
	switch {
	case e.Up:
		if isControl {
			s.Release(control.Key)
		}
		return false
	case e.Alt || e.Command && (label != "z" || e.Shift):
		return false
	case s.preview != nil:
	case e.Command:
		s.Undo()
		return true
	case isControl:
		s.Press(control.Key, e.Repeat)
		return true
	case label == world.KeyEnter:
		s.Press(label, e.Repeat)
		return true
	case s.pause == waiting && goesOn(label):
		s.pause = running
		if label != "p" { // which has done its job
			s.shortcut(label, e.Repeat)
		}
		return true
	case s.shortcut(label, e.Repeat):
		return true
	}
	return slices.Contains(scrollKeys, label)
}

func (s *Session) control(key world.Key) (game.Control, bool) {
	for _, c := range s.game.Controls {
		if c.Key == key || slices.Contains(c.Also, key) {
			return c, true
		}
	}
	return game.Control{}, false
}

// Press presses one of the game's keys, or Enter. A repeat counts only for a key
// that is meant to repeat and went down in this level.
func (s *Session) Press(key world.Key, repeat bool) {
	control, _ := s.control(key)
	if s.preview != nil || repeat && (!control.Repeats || !s.held[key]) {
		return
	}
	s.held[key] = true
	s.takeOver()
	if s.pause == waiting {
		s.pause = running
	}
	switch {
	case key == world.KeyEnter:
		s.enter()
	case s.game.Tick != nil:
		s.send(world.Event{Kind: world.Press, Key: key})
		s.announce("")
	case s.now.world.Outcome() == game.Playing:
		s.stage.hurry()
		before := s.now
		s.apply(game.Pressed(s.now.world, key))
		if s.now == before {
			s.refusal = control.Refusal
		}
	}
}

// Release lets go of a key.
func (s *Session) Release(key world.Key) {
	delete(s.held, key)
	if s.game.Tick != nil {
		s.send(world.Event{Kind: world.Release, Key: key})
	}
}

// ReleaseKeys lets go of every key, for when the page will not hear them come up.
func (s *Session) ReleaseKeys() {
	for _, c := range s.game.Controls {
		s.Release(c.Key)
	}
}

// Swipe acts on a swipe over the board.
func (s *Session) Swipe(d grid.Direction) {
	key := game.Arrow(d)
	if s.game.Swipe != nil {
		key = s.game.Swipe(s.now.world, d)
	}
	s.Press(key, false)
	s.Release(key)
}

// Tap acts on a tap on the board: it goes on after a pause or the end of a game.
func (s *Session) Tap() {
	if s.game.Prompt == nil {
		s.Press(world.KeyEnter, false)
	}
}

// enter asks the game's question, or presses the banner's first button.
func (s *Session) enter() {
	if s.game.Prompt != nil && s.now.world.Outcome() == game.Playing {
		s.prompting = true
	} else if banner := s.banner(); banner != nil && len(banner.Buttons) > 0 {
		s.Click(banner.Buttons[0].ID)
	}
}

// Reply answers the game's question. After an error it is still being asked.
func (s *Session) Reply(answer string) error {
	if !s.prompting {
		return errors.New("nothing was asked")
	}
	args, err := s.game.Prompt.Parse(answer)
	if err != nil {
		return err
	}
	command, _ := s.game.Commands.Find(s.game.Prompt.Command)
	result, err := command.Run(s.now.world, args)
	if err == nil {
		s.apply(result)
		s.prompting = false
	}
	return err
}

// CancelPrompt takes the question away.
func (s *Session) CancelPrompt() { s.prompting = false }
