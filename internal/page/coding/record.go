package coding

import (
	"errors"
	"slices"
	"strings"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn/lang"
	"example.com/kindling/internal/page/session"
	"example.com/kindling/world"
)

// recordingLoan is the purpose for which a recording borrows the board.
const recordingLoan = "recording"

// recording is play by hand that becomes the program.
type recording struct {
	game  game.Game
	start game.World
	kept  *Result // says where the program that it replaced has gone
	begun bool
}

// record lets the learner play the world that Run would start from.
func (p *Panel) record() error {
	if p.recording != nil {
		p.stop()
		return nil
	}
	p.halt()
	r := &recording{start: p.session.World()}
	if p.task.suite != nil {
		r.start = p.task.suite.Case(p.shown).World
	}
	if r.start.Outcome() != game.Playing {
		return errors.New("this game is over: restart it or start a new one, then record")
	}
	loan := session.Loan{Purpose: recordingLoan, Game: p.task.game, World: r.start, Title: "Recording", Note: p.goal(), Bare: true}
	if err := p.session.Lend(loan); err != nil {
		return err
	}
	r.game = p.session.Game()
	p.setOutput("")
	p.recording, p.result = r, p.recordingHelp(r)
	return nil
}

// goal says in a sentence what the learner is to achieve.
func (p *Panel) goal() string {
	if p.task.exercise != nil && p.task.suite.Case(p.shown).Goal != nil {
		return "Do what the task asks. Its goal is marked on the board."
	}
	help, _ := p.session.Help(p.task.game) // The task's game exists.
	return strings.SplitAfter(strings.Join(help.Goal, " "), ".")[0]
}

// recordingHelp gives the keys that stand for commands which the program may call.
func (p *Panel) recordingHelp(r *recording) *Result {
	help := &Result{Kind: note, Text: "Play by hand, and each move becomes code.", Offer: &Offer{Label: "Done", take: p.record}}
	for _, control := range r.game.Controls {
		if control.Call != nil && slices.Contains(p.commands().Names(), control.Call(r.start).Name) {
			help.Keys = append(help.Keys, control)
		}
	}
	return help
}

// followRecording rewrites the program from the moves so far, so that undo takes a line back.
func (p *Panel) followRecording() {
	onBoard := p.noteMoves()
	if !onBoard {
		p.halt()
	} else if p.recording.game.Tick != nil && p.session.World().Outcome() != game.Playing {
		p.stop()
	}
}

// noteMoves reports whether the recorded game is still the one being played.
func (p *Panel) noteMoves() bool {
	if p.session.Lent() != recordingLoan {
		return false
	}
	r, now := p.recording, p.session.Position()
	keys, _ := session.Keys(now.Moves) // The session wrote them.
	if !r.begun && len(keys) > 0 {
		r.begun, r.kept = true, p.setAside("before recording")
	}
	if code := p.language.Write(callsOf(r.game, r.start, keys)); r.begun && code != p.code {
		p.rewrite(code)
	}
	return true
}

func (p *Panel) endRecording() {
	r := p.recording
	if r == nil {
		return
	}
	onBoard := p.noteMoves()
	if onBoard {
		p.session.GiveBack()
		p.showStart()
	}
	p.recording, p.result = nil, r.kept
	p.describe()
}

// callsOf returns the calls that do what keys did.
func callsOf(g game.Game, w game.World, keys []world.Key) (calls []lang.Repeat) {
	for _, key := range keys {
		call := game.Call{Name: string(game.TickKey)} // No call depends on what ticks do.
		for _, control := range g.Controls {
			if control.Key == key && control.Call != nil {
				call = control.Call(w)
				w, _ = w.Press(key)
			}
		}
		if last := len(calls) - 1; last >= 0 && calls[last].String() == call.String() {
			calls[last].Times++
		} else {
			calls = append(calls, lang.Repeat{Call: call, Times: 1})
		}
	}
	for i, call := range calls {
		if call.Name == string(game.TickKey) {
			calls[i] = lang.Repeat{Call: game.Call{Name: call.Name, Args: []any{call.Times}}, Times: 1}
		}
	}
	return calls
}
