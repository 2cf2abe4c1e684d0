package session

import (
	"slices"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

// Button is something that the player can click.
type Button struct {
	ID       string    `json:"id"`
	Label    string    `json:"label"`
	Key      world.Key `json:"key,omitempty"` // its shortcut
	Disabled bool      `json:"disabled,omitempty"`
}

// buttons returns the row under the board.
func (s *Session) buttons() []Button {
	if s.preview != nil {
		return []Button{{ID: "back", Label: "Back to my game"}}
	}
	over := s.now.world.Outcome() != game.Playing
	buttons := []Button{{"undo", "Undo", "z", len(s.past) == 0}}
	if !s.bare() {
		buttons = append(buttons, Button{"restart", "Restart", "r", false})
	}
	if s.game.Tick != nil {
		buttons = append(buttons, Button{"pause", choose(s.pause == running, "Pause", "Resume"), "p", over}, Button{"step", "Step", ".", over})
	}
	if s.bare() {
		return buttons
	}
	if s.game.Advise != nil {
		hopeless := over || s.now.loss != nil
		buttons = append(buttons, Button{"hint", "Hint", "h", hopeless}, Button{"auto", choose(s.auto, "Stop", "Show me"), "m", hopeless && !s.auto})
	}
	if s.game.Pilot != nil {
		buttons = append(buttons, Button{"auto", choose(s.auto, "Stop", "Autopilot"), "m", over})
	}
	if len(s.levels()) > 0 {
		buttons = append(buttons, Button{"levels", "Levels", "l", false})
	}
	if s.loan == nil && len(s.levels()) == 0 || s.now.origin.seed != nil {
		buttons = append(buttons, Button{"new", "New game", "n", false})
	}
	return buttons
}

// labelled returns the buttons with the shortcuts that are true on this keyboard. Some have Z
// where others have W, and a game's keys go by their place, so Undo shows the key that always works.
func (s *Session) labelled(buttons []Button) []Button {
	for i, b := range buttons {
		if b.ID == "undo" {
			buttons[i].Key = "control+z"
		} else if s.shadowed[b.Key] {
			buttons[i].Key = ""
		}
	}
	return buttons
}

func choose(on bool, yes, no string) string {
	if on {
		return yes
	}
	return no
}

// shortcut clicks the button for a key, and reports whether there is one.
func (s *Session) shortcut(key world.Key, repeat bool) bool {
	for _, b := range s.buttons() {
		if b.Key == key {
			if !repeat || b.ID == "undo" || b.ID == "step" {
				s.Click(b.ID)
			}
			return true
		}
	}
	return false
}

// Click presses the button with an ID from a Screen.
func (s *Session) Click(id string) {
	if slices.ContainsFunc(s.buttons(), func(b Button) bool { return b.ID == id && b.Disabled }) {
		return
	}
	switch id {
	case "undo":
		s.Undo()
	case "restart":
		s.Restart()
	case "rewind":
		s.rewind()
	case "new":
		s.NewGame()
	case "next":
		if s.hasNext() {
			s.next()
		}
	case "endless":
		s.endless()
	case "levels":
		if len(s.levels()) > 0 { // the click may come just after a change of game
			s.serial++
			s.picker = s.serial
		}
	case "hint":
		s.now.hinted = true
	case "auto":
		s.toggleAuto()
	case "pause":
		s.setPaused(s.pause == running)
	case "step":
		s.stepOnce()
	case "back":
		s.EndPreview()
	case "home":
		s.GiveBack()
	case "replaced":
		_ = s.Continue(s.replaced) // if another tab has taken it up, there is nothing to bring back
	}
}

func (t *table) setPaused(on bool) {
	t.pause = running
	if on {
		t.pause = paused
	}
}

func (s *Session) stepOnce() {
	if s.game.Tick != nil {
		s.setPaused(true)
		s.tick()
		s.announce("")
	}
}
