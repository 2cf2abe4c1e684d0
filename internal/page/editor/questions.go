package editor

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"example.com/kindling/game"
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
	verdict *game.Verdict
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
	Verdict game.Verdict `json:"verdict"`
}

// Answer does the work.
func (q Question) Answer() (Answer, error) {
	g := editableGame(q.Game)
	w, err := g.Load(q.World)
	if err != nil {
		return Answer{}, err
	}
	return Answer{q.Effort, g.Editing.Judge(w, q.Search, q.Remarks)}, nil
}

func (j *judgement) hasPar() bool { return j.verdict != nil && j.verdict.Status == game.Optimal }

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
	if e.isLent() {
		return e.Guest.Board()
	}
	return e.draft.Boards[e.draft.Current]
}

// wanted returns the board to ask a worker about, or nil.
func (e *Editor) wanted(thorough bool) *Board {
	current := judgementOf(e.showing())
	switch {
	case e.draft.Place.Writing:
		return nil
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
	if !j.hasPar() || a.Verdict.Status == game.Optimal {
		j.verdict, j.spent = &a.Verdict, a.Search
	}
	j.settled = a.Verdict.Final || a.Remarks == longestTime || a.Search == longestTime && !j.hasPar()
	if j.settled {
		delete(e.asked, a.ID)
	}
}

// Warning tells an author who hands the pack out which boards cannot be won, or returns "".
// It takes a quick look at those that have no verdict yet, for as long as an author will wait.
func (e *Editor) Warning() string {
	const patience, mostNamed = 2 * time.Second, 8
	began, unsure := time.Now(), 0
	var names, sentences []string
	for i, b := range e.draft.Boards {
		j := judgementOf(b)
		if j.verdict == nil && time.Since(began) < patience {
			j.verdict = new(b.game.Editing.Judge(b.World(), quickTime, 0))
		}
		switch {
		case b.placeholder && e.draft.Rest.Len() > 0: // it is not handed out
		case j.verdict == nil || j.verdict.Status == game.Unknown && !j.verdict.Final:
			unsure++
		case j.verdict.Status == game.Unsolvable:
			names = append(names, strings.TrimSuffix(fmt.Sprintf("%d (%.40s)", i+1, b.Name), " ()"))
		}
	}
	if count := len(names); count > 0 {
		if count > mostNamed {
			names = append(names[:mostNamed], "and more")
		}
		sentences = append(sentences, fmt.Sprintf("%s cannot be won: level %s.", game.Count(count, "level"), strings.Join(names, ", ")))
	}
	if unsure > 0 {
		sentences = append(sentences, fmt.Sprintf("No way to win is known yet for %s.", game.Count(unsure, "level")))
	}
	return strings.Join(sentences, " ")
}

// verdict returns the verdict to show. Until a change is judged, the one before it stays, so that nothing flickers.
func (e *Editor) verdict() game.Verdict {
	if e.isLent() {
		return game.Verdict{}
	}
	if v := judgementOf(e.showing()).verdict; v != nil {
		e.lastVerdict = *v
	}
	return e.lastVerdict
}
