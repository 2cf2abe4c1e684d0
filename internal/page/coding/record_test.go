package coding_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/kindling/game"
	"example.com/kindling/world"
)

func TestARecordingOutlivesItsWin(t *testing.T) {
	for name, again := range map[string]func(*page){
		"Enter":      func(p *page) { p.session.Press(world.KeyEnter, false) },
		"Restart":    func(p *page) { p.session.Click("restart") },
		"Play again": func(p *page) { p.session.Click("next") },
		"New game":   func(p *page) { p.session.Click("new") },
		"restart()":  func(p *page) { _, _ = p.session.Call("restart", nil) },
		"newGame()":  func(p *page) { _, _ = p.session.Call("newGame", nil) },
	} {
		p := newPage()
		const start = `{"game": "firegrid", "width": 3, "height": 1, "player": [0, 0], "facing": "east", "object": null, "fires": [[2, 0]]}`
		if _, err := p.session.Call("loadGame", []json.RawMessage{[]byte(start)}); err != nil {
			t.Fatal(err)
		}
		p.do("record")
		p.session.Press(world.KeyUp, false)
		p.session.Press(world.KeySpace, false)
		p.do("follow", false)
		if p.session.World().Outcome() != game.Won {
			t.Fatal("the recording did not win")
		}
		again(p)
		p.do("follow", false)
		p.do("stop")
		if p.code != "moveForward();\ndrop();\n" {
			t.Errorf("after %s the program is %q", name, p.code)
		}
	}
}

func TestRecordShowsTheKeysAndTheGoal(t *testing.T) {
	for exercise, want := range map[string]string{"": "ball on each fire.", "first-steps": "marked on the board"} {
		p := newPage()
		p.do("choose", exercise)
		result := p.do("record").Result
		goal := p.session.Frame(0).Note
		var keys []world.Key
		for _, control := range result.Keys {
			keys = append(keys, control.Key)
		}
		if !strings.Contains(goal, want) || !slices.Contains(keys, world.KeyUp) || slices.Contains(keys, world.KeyEnter) {
			t.Errorf("in %q it says %q, with the keys %q", exercise, goal, keys)
		}
	}
}
