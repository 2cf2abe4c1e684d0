package coding

import (
	"example.com/kindling/games/crystals"
	"example.com/kindling/grid"
	"example.com/kindling/internal/learn"
)

// walkLevel has every tile, and open edges to walk off.
const walkLevel = `{"start": [1, 2], "grid": [
	[0, 0, 4, 1, 2, 0, 1, 6, 0],
	[0, 1, 0, 1, 0, 0, 1, 0, 0],
	[0, 0, 0, 3, 0, 0, 0, 0, 1],
	[1, 1, 0, 1, 5, 5, 5, 5, 5],
	[2, 0, 0, 1, 7, 0, 0, 0, 2]]}`

// mostQueued bounds the keys that wait while the worker answers an earlier one.
const mostQueued = 16

// walk is play in which the learner's function makes each move.
type walk struct {
	world crystals.World
	queue []grid.Direction
}

func (p *Panel) startWalk() {
	if p.walk != nil || p.task.exercise == nil || !p.task.exercise.Walkable() {
		p.stop()
		return
	}
	p.halt()
	p.walk = &walk{}
	_ = p.walk.world.UnmarshalJSON([]byte(walkLevel)) // A test plays it.
	p.result = &Result{Kind: "note", Text: "Press w, a, s or d. Your function decides what happens."}
	p.preview(p.walk.world, false)
}

func (p *Panel) walkKey(letter string) error {
	d, err := crystals.ParseMove(letter)
	if err != nil || p.walk == nil || len(p.walk.queue) == mostQueued {
		return err
	}
	if p.walk.queue = append(p.walk.queue, d); p.work != nil {
		return nil
	}
	return p.askMove()
}

func (p *Panel) askMove() error {
	move, err := p.task.exercise.Walk(p.walk.world, p.walk.queue[0])
	if err == nil {
		p.walk.queue = p.walk.queue[1:]
		p.setOutput("")
		p.startWork(work{exercise: move})
	}
	return err
}

// walked shows the move that the learner's function made, right or wrong.
func (p *Panel) walked(v learn.Verdict) error {
	if after, ok := p.task.exercise.Shown(p.walk.world, v.Returned); ok {
		p.walk.world = after.(crystals.World)
		p.preview(after, true)
	}
	switch {
	case v.Status != learn.Passed:
		p.result, p.walk.queue = &Result{Kind: "failed", Title: "That breaks the rules.", Text: v.Message, Line: v.Line}, nil
	case p.walk.world.Status == crystals.Won:
		p.result = &Result{Kind: "passed", Title: "You won, by your own rules!"}
	case p.walk.world.Status == crystals.Dead:
		p.result = &Result{Kind: "note", Title: "Lava! Your rules got that right."}
	default:
		p.result = &Result{Kind: "note", Text: "Now at " + p.walk.world.Describe() + "."}
	}
	if len(p.walk.queue) > 0 {
		return p.askMove()
	}
	return nil
}
