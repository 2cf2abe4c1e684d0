package coding

import (
	"errors"
	"fmt"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/world"
)

const recordingTitle = "Recording"

// recording is play by hand that becomes the program.
type recording struct {
	game   game.Game
	start  game.World
	before session.Position // the player's own game, to go back to
	shown  string           // the game that was showing
	kept   *Result          // says where the program that it replaced has gone
	begun  bool
}

// record lets the learner play the world that Run would start from.
func (p *Panel) record() error {
	if p.recording != nil {
		p.stop()
		return nil
	}
	p.halt()
	r := &recording{shown: p.session.Game().ID}
	if err := p.session.Select(p.task.game); err != nil {
		return err
	}
	r.game, r.start, r.before = p.session.Game(), p.session.World(), p.session.Position()
	if p.task.suite != nil {
		r.start = p.task.suite.Case(p.shown).World
	}
	if r.start.Outcome() != game.Playing {
		return errors.New("this game is over: restart it or start a new one, then record")
	}
	p.recording, p.result = r, &Result{Kind: "note", Text: "Play by hand, and each move becomes code.", Offer: &Offer{Label: "Done", take: p.record}}
	return p.session.Play(r.game.ID, r.start, recordingTitle)
}

// followRecording rewrites the program from the moves so far, so that undo takes a line back.
func (p *Panel) followRecording() {
	r := p.recording
	if !p.noteMoves() {
		p.halt()
	} else if r.game.Tick != nil && p.session.World().Outcome() != game.Playing {
		p.stop()
	}
}

// noteMoves reports whether the recorded game is still the one being played.
func (p *Panel) noteMoves() bool {
	r, now := p.recording, p.session.Position()
	if now.Game != r.game.ID || now.Title != recordingTitle {
		return false
	}
	keys, _ := session.Keys(now.Moves) // The session wrote them.
	if !r.begun && len(keys) > 0 {
		r.begun, r.kept = true, p.setAside()
	}
	if code := program(r.game, r.start, keys); r.begun && code != p.code {
		p.save(code)
		p.pending.Code = &code
	}
	return true
}

func (p *Panel) endRecording() {
	r := p.recording
	if r == nil {
		return
	}
	onBoard := p.noteMoves()
	if onBoard || p.session.Game().ID != r.game.ID {
		_ = p.session.Restore(r.before) // The session gave out both the position and the game.
	}
	if onBoard {
		_ = p.session.Select(r.shown)
		p.showStart()
	}
	p.recording, p.result = nil, r.kept
	p.describe()
}

// loopFrom is the number of equal calls in a row that are written as a loop.
const loopFrom = 4

// program writes the calls that do what keys did.
func program(g game.Game, w game.World, keys []world.Key) string {
	var code strings.Builder
	call, count := "", 0
	flush := func() {
		switch {
		case count == 0:
		case call == "":
			fmt.Fprintf(&code, "tick(%d);\n", count)
		case count >= loopFrom:
			fmt.Fprintf(&code, "for (let i = 0; i < %d; i++) {\n  %s;\n}\n", count, call)
		default:
			code.WriteString(strings.Repeat(call+";\n", count))
		}
	}
	for _, key := range keys {
		next := "" // a tick; no call depends on what ticks do
		for _, control := range g.Controls {
			if control.Key == key && control.Call != nil {
				next = control.Call(w)
				w, _ = w.Press(key)
			}
		}
		if next != call {
			flush()
			call, count = next, 0
		}
		count++
	}
	flush()
	return code.String()
}
