package author

import (
	"encoding/json"
	"fmt"
	"time"

	"example.com/kindling/game"
	"example.com/kindling/internal/learn"
)

// parTime is how long an edit may wait for the proof of its par.
const parTime = 300 * time.Millisecond

// par returns the fewest actions as the world states them, or 0.
func (w *world) par() (actions int) {
	_ = json.Unmarshal(w.fields["par"], &actions)
	return actions
}

func (d *Desk) setPar(typed float64) {
	d.changeWorld(changes{"par": unlessZero(wholeNumber(typed))})
}

// provedPar returns the fewest actions that reach a goal, or 0 if the game cannot prove that at once.
func (s *sheet) provedPar(state object, g goal) int {
	start, err := s.game.Load(state.with(nil))
	teaching := s.game.Teaching
	switch {
	case err != nil || len(g.left) > 0:
	case len(g.drawn) == 0 && s.game.Advise != nil:
		if advice := s.game.Advise(start, parTime); advice.Proved {
			return len(advice.Keys)
		}
	case teaching.Par != nil && teaching.Aim != nil:
		return teaching.Par(teaching.Aim(start, g.drawn), g.drawn)
	}
	return 0
}

// parNote points out an answer that takes more or fewer actions than par, since one of the two may be wrong.
func parNote(answer learn.Report) string {
	actions, par := answer.Score()
	if actions == par {
		return ""
	}
	return fmt.Sprintf(" Your answer takes %s, and par is %d.", game.Count(actions, "action"), par)
}
