package coding

import (
	"errors"
	"fmt"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
)

// run starts the program on the chosen case, or in free play on the player's world.
func (p *Panel) run(playing bool) error {
	p.halt()
	suite := p.task.suite
	if suite == nil {
		if p.session.World().Outcome() != game.Playing {
			return errors.New("this game is over: restart it or start a new one, then run the program")
		}
		suite = learn.Free(p.session.Game().ID, p.session.World()).Suite(0)
	}
	p.result, p.playback = nil, newPlayback(suite.Exercise, suite.Case(p.shown), playing)
	p.startWork(work{suite: suite, index: p.shown})
	return nil
}

// step shows one more step, and first runs the program if need be.
func (p *Panel) step() error {
	if p.playback == nil {
		if err := p.run(false); err != nil {
			return err
		}
	}
	p.playback.stepOn()
	return nil
}

// showCase puts a case on the board. If there has been a Check, it is replayed.
func (p *Panel) showCase(index int) error {
	if p.task.suite == nil || index < 0 || index >= p.task.suite.Len() {
		return fmt.Errorf("there is no case %d", index+1)
	}
	p.halt()
	p.shown = index
	p.showStart()
	if p.report == nil {
		return nil
	}
	if err := p.run(true); err != nil {
		return err
	}
	p.playback.revealed = true
	return nil
}

// check tries the program on every case.
func (p *Panel) check() {
	p.halt()
	if p.task.suite == nil {
		return
	}
	p.result = &Result{Kind: note, Title: "Checking…"}
	p.setOutput("")
	p.startWork(work{suite: p.task.suite, checking: true})
}

// illustrate runs the chosen case, to go with the result of a check: from its start, or else to show its end.
func (p *Panel) illustrate(fromStart bool) error {
	result := p.result
	if err := p.run(fromStart); err != nil {
		return err
	}
	p.result, p.playback.revealed, p.playback.illustrates = result, true, true
	p.playback.brief = fromStart
	if !fromStart {
		p.playback.seek(mostMoments)
	}
	return nil
}
