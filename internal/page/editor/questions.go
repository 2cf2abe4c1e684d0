package editor

import (
	"encoding/json"
	"sync/atomic"
	"time"

	"example.com/kindling/games/crystals"
	"example.com/kindling/games/crystals/solver"
	"example.com/kindling/games/firegrid"
)

// A verdict can take seconds, so the editor only asks questions, and the page
// carries them to two workers. One takes a quick look at each change. The other
// is thorough, with what that left open and with the other boards of the list.
// Its time grows from round to round, so that par is shown soon after it is found.
const (
	quickTime   = 40 * time.Millisecond
	secondTime  = time.Second
	longestTime = 8 * time.Second
)

// drawings numbers the judgements of all editors, so that a late answer never lands on another pack.
var drawings atomic.Int32

// judgement is what is known about one drawing. Copies of a board share it until its cells change.
type judgement struct {
	id      int
	verdict *Verdict
	spent   time.Duration // the limit of the last search
	settled bool          // no question is left to ask
}

// Question is work for a worker.
type Question struct {
	Effort
	Game  string          `json:"game"`
	World json.RawMessage `json:"world"`
}

// Effort says which drawing to judge, and for how long.
type Effort struct {
	ID      int           `json:"id"`
	Search  time.Duration `json:"search"`  // for the shortest win
	Remarks time.Duration `json:"remarks"` // for what makes no difference to it
}

// Answer is the verdict on a Question.
type Answer struct {
	Effort
	Verdict Verdict `json:"verdict"`
}

// Answer does the work.
func (q Question) Answer() (Answer, error) {
	load := crystals.Game.Load
	if q.Game == firegrid.Game.ID {
		load = firegrid.Game.Load
	}
	w, err := load(q.World)
	if err != nil {
		return Answer{}, err
	}
	return Answer{q.Effort, Judge(w, q.Search, q.Remarks)}, nil
}

func (j *judgement) hasPar() bool { return j.verdict != nil && j.verdict.Status == solver.Optimal }

func (j *judgement) nextEffort(thorough bool) Effort {
	switch {
	case !thorough:
		return Effort{j.id, quickTime, quickTime / 4}
	case j.hasPar():
		return Effort{j.id, longestTime, longestTime}
	case j.spent < secondTime:
		return Effort{j.id, secondTime, quickTime}
	}
	return Effort{j.id, longestTime, quickTime}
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
	return &Question{b.judgement.nextEffort(thorough), b.Game().ID, world}
}

// Hear takes in an answer.
func (e *Editor) Hear(a Answer) {
	j := e.asked[a.ID]
	if j == nil {
		return
	}
	if !j.hasPar() || a.Verdict.Status == solver.Optimal {
		j.verdict, j.spent = &a.Verdict, a.Search
	}
	if j.settled = a.Verdict.Final || a.Remarks == longestTime || a.Search == longestTime && !j.hasPar(); j.settled {
		delete(e.asked, a.ID)
	}
}

// verdict returns the verdict to show. Until a change is judged, the one before it stays, so that nothing flickers.
func (e *Editor) verdict() Verdict {
	if v := judgementOf(e.showing()).verdict; v != nil {
		e.lastVerdict = *v
	}
	return e.lastVerdict
}
