package editor

import (
	"encoding/json"
	"sync/atomic"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/firegrid"
)

// A verdict can take seconds, so the editor only asks questions, and the page
// carries them to two workers. One takes a quick look at each change. The other
// is thorough, with what that left open and with the other boards of the list.
const (
	quickTime    = 40 * time.Millisecond
	thoroughTime = 8 * time.Second
)

// drawings numbers the judgements of all editors, so that a late answer never lands on another pack.
var drawings atomic.Int32

// judgement is what is known about one drawing. Copies of a board share it until its cells change.
type judgement struct {
	id      int
	verdict *Verdict
	settled bool // no question is left to ask
}

// Question is work for a worker.
type Question struct {
	ID       int             `json:"id"`
	Thorough bool            `json:"thorough"`
	Game     string          `json:"game"`
	World    json.RawMessage `json:"world"`
}

// Answer is the verdict on a Question.
type Answer struct {
	ID       int     `json:"id"`
	Thorough bool    `json:"thorough"`
	Verdict  Verdict `json:"verdict"`
}

// Answer does the work.
func (q Question) Answer() (Answer, error) {
	load, limit := crystals.Game.Load, quickTime
	if q.Game == firegrid.Game.ID {
		load = firegrid.Game.Load
	}
	if q.Thorough {
		limit = thoroughTime
	}
	w, err := load(q.World)
	if err != nil {
		return Answer{}, err
	}
	return Answer{q.ID, q.Thorough, Judge(w, limit)}, nil
}

func judgementOf(b *Board) *judgement {
	if b.judgement == nil {
		b.judgement = &judgement{}
	}
	if b.judgement.id == 0 {
		b.judgement.id = int(drawings.Add(1))
	}
	return b.judgement
}

// showing returns the board in the picture.
func (e *Editor) showing() *Board {
	if e.stroke != nil {
		return &e.stroke.board
	}
	return e.draft.Boards[e.draft.Current]
}

// wanted returns the board to ask a worker about, or nil.
func (e *Editor) wanted(thorough bool) *Board {
	current := judgementOf(e.showing())
	switch {
	case !thorough && current.verdict == nil:
		return e.showing()
	case !thorough || current.verdict == nil || e.stroke != nil:
		return nil
	case !current.settled:
		return e.showing()
	}
	first, end := e.listed()
	for _, b := range e.draft.Boards[first:end] {
		if judgementOf(b).verdict == nil {
			return b
		}
	}
	return nil
}

func (e *Editor) wantedID(thorough bool) int {
	if b := e.wanted(thorough); b != nil {
		return b.judgement.id
	}
	return 0
}

// Question returns the current question for one of the workers, or nil.
func (e *Editor) Question(thorough bool) *Question {
	b := e.wanted(thorough)
	if b == nil {
		return nil
	}
	e.asked[b.judgement.id] = b.judgement
	world, _ := json.Marshal(b.World()) // a world always encodes
	return &Question{b.judgement.id, thorough, b.Game().ID, world}
}

// Hear takes in an answer.
func (e *Editor) Hear(a Answer) {
	if j := e.asked[a.ID]; j != nil && !j.settled {
		j.verdict, j.settled = &a.Verdict, a.Verdict.Final || a.Thorough
		if j.settled {
			delete(e.asked, a.ID)
		}
	}
}

// verdict returns the verdict to show. Until a change is judged, the one before it stays, so that nothing flickers.
func (e *Editor) verdict() Verdict {
	if v := judgementOf(e.showing()).verdict; v != nil {
		e.lastVerdict = *v
	}
	return e.lastVerdict
}
