package coding

import (
	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
	"example.com/kindling/world"
)

// mostQueued bounds the keys that wait while the worker answers an earlier one.
const mostQueued = 16

// walk is play in which the learner's function makes each move.
type walk struct {
	*game.Walk
	world game.World
	queue []world.Key
}

func (p *Panel) startWalk() {
	if p.walk != nil || p.task.exercise == nil || p.task.exercise.Walk() == nil {
		p.stop()
		return
	}
	p.halt()
	rules := p.task.exercise.Walk()
	p.walk = &walk{Walk: rules, world: rules.Start()}
	p.result = &Result{Kind: note, Text: rules.Help}
	p.preview(p.walk.world, false)
}

func (p *Panel) walkKey(key string) error {
	if p.walk == nil || len(p.walk.queue) == mostQueued {
		return nil
	}
	p.walk.queue = append(p.walk.queue, world.Key(key))
	if p.work != nil {
		return nil
	}
	return p.askMove()
}

// askMove gives the learner's function the next key that makes a move.
func (p *Panel) askMove() error {
	for len(p.walk.queue) > 0 {
		call, moves := p.walk.Ask(p.walk.world, p.walk.queue[0])
		p.walk.queue = p.walk.queue[1:]
		if !moves {
			continue
		}
		move, err := p.task.exercise.Ask(call)
		if err == nil {
			p.setOutput("")
			p.startWork(work{suite: move.Suite(0)})
		}
		return err
	}
	return nil
}

// walked shows the move that the learner's function made, right or wrong.
func (p *Panel) walked(v learn.Verdict) error {
	if after, ok := p.walk.Show(p.walk.world, v.Returned); ok {
		p.walk.world = after
		p.preview(after, true)
	}
	switch {
	case v.Status != learn.Passed:
		p.result, p.walk.queue = &Result{Kind: failed, Title: "That breaks the rules.", Text: v.Message, Line: v.Line}, nil
	case p.walk.world.Outcome() == game.Won:
		p.result = &Result{Kind: passed, Title: "You won, by your own rules!"}
	case p.walk.world.Outcome() == game.Dead:
		p.result = &Result{Kind: note, Title: p.walk.Death}
	default:
		p.result = &Result{Kind: note, Text: "Now at " + p.walk.world.Describe() + "."}
	}
	return p.askMove()
}
